#include "ui/editor/tab_page.h"

#include "core/support/messages.h"
#include "ui/editor/board/grid_view.h"
#include "ui/editor/board/tool_palette.h"
#include "ui/editor/panels/board_list.h"
#include "ui/editor/panels/caption_label.h"
#include "ui/editor/panels/side_panel.h"
#include "ui/editor/panels/text_panel.h"

#include <QBoxLayout>
#include <QScreen>
#include <QSplitter>
#include <QTimer>

namespace gridwright {

TabPage::TabPage(TabModel& tab, const QList<QAction*>& paletteActions)
    : m_tab(tab),
      m_banner(new Notice(Notice::Form::Banner)),
      m_view(new GridView(tab, m_highlight)),
      m_boardList(new BoardList(tab.document(), tab.preferences(), this)),
      m_side(new SidePanel(tab, m_highlight)),
      m_splitter(new QSplitter)
{
    layOut(paletteActions);
    connect(&tab, &TabModel::changed, this, &TabPage::followTab);
    connect(&tab, &TabModel::activityChanged, this, &TabPage::followActivity);
    connect(m_splitter, &QSplitter::splitterMoved, this, &TabPage::rememberSideWidth);
    connect(&document(), &Document::editRefused, this, [this](const Diagnostic& why) {
        report(tr("That edit was refused, because the document could no longer be saved."), why);
    });
    connect(&document(), &Document::draftReplaced, this,
            [this] { announce(tr("The board's text replaced the unfinished one. Undo brings it back.")); });
    connect(&document(), &Document::stateChanged, this, [this] {
        if (!document().entry().draft && m_banner->text() == m_draftReport)
            m_banner->dismiss();
    });
    followTab();
    // An activity that outlives a change of language needs a share of a width that is not known yet.
    if (m_side->neededShare() > 0)
        QTimer::singleShot(0, this, [this] {
            m_sizedFor = {};
            followTab();
        });
}

TabPage::~TabPage()
{
    m_tab.disconnect(this);
    m_tab.editor().cancelGesture();
    // The views go first, because they refer to the members.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void TabPage::layOut(const QList<QAction*>& paletteActions)
{
    m_banner->setObjectName("banner");
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(new CaptionLabel(document(), centre));
    column->addWidget(m_view, 1);
    auto* palette = new ToolPalette(paletteActions, centre);
    column->addWidget(palette);
    connect(palette, &ToolPalette::dropped, m_view, &GridView::applyToolAt);

    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(centre);
    m_splitter->addWidget(m_side);
    m_splitter->setStretchFactor(0, 1);
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(m_boardList);
    whole->addWidget(m_splitter);
}

TextPanel& TabPage::textPanel() const
{
    return m_side->text();
}

DocumentPanel* TabPage::documentPanel() const
{
    return m_side->documentPanel();
}

void TabPage::setDocumentPanel(DocumentPanel* panel)
{
    m_side->setDocumentPanel(panel);
    m_boardList->takeThumbnailsFrom(panel);
}

Notice::Choice TabPage::choice(const QString& text, const std::function<void()>& command)
{
    return {text, [this, command] { m_tab.commands().post(this, command); }};
}

void TabPage::focusMainPart()
{
    (m_tab.activity().panelNeeds().takesKeyboard ? m_side->inputField() : m_view)->setFocus();
}

void TabPage::followActivity()
{
    m_highlight.set({});
    if (isVisible())
        (m_side->inputField() ? m_side->inputField() : m_view)->setFocus();
}

void TabPage::followTab()
{
    m_view->setAccessibleDescription(m_side->description());
    const bool isPresenting = m_tab.preferences().values().isPresenting;
    // A thumbnail would give away a maze that is to be drawn.
    m_boardList->setHidden(document().count() < 2 || isPresenting
                           || (m_side->hasActivityPanel() && !m_tab.activity().needsWallsView()));
    m_side->setVisible(m_tab.preferences().values().showsSide || m_side->hasActivityPanel()
                       || document().entry().draft || m_tab.activity().endsOnToolChoice());

    const std::pair wanted(m_side->neededShare(), m_tab.preferences().values().panels.sideWidth);
    if (std::exchange(m_sizedFor, wanted) != wanted) {
        const auto [share, chosenWidth] = wanted;
        const int whole = isPresenting ? screen()->size().width() : width();
        setSideWidth(share > 0 ? whole * share / 100 : chosenWidth);
    }
}

void TabPage::setSideWidth(int pixels)
{
    m_splitter->setSizes({std::max(m_splitter->width() - m_splitter->handleWidth() - pixels, 1), pixels});
}

void TabPage::widenSide(int pixels)
{
    setSideWidth(m_side->width() + pixels);
    rememberSideWidth();
}

void TabPage::rememberSideWidth()
{
    if (m_side->neededShare() == 0)
        m_tab.preferences().change(
            [this](Preferences::Values& values) { values.panels.sideWidth = m_side->width(); });
}

void TabPage::reportDraft(const QString& text, const QList<Notice::Choice>& choices)
{
    m_draftReport = text;
    m_banner->say(Notice::Tone::Trouble, text, choices);
    textPanel().goToProblem();
}

void TabPage::report(const QString& what, const Diagnostic& error, const QList<Notice::Choice>& choices)
{
    if (error.topic == Diagnostic::Topic::Cancelled) {
        announce(tr("Cancelled."));
        return;
    }
    m_report = what + ' ' + toSentence(error);
    m_banner->say(Notice::Tone::Trouble, m_report, choices);
    Q_EMIT reported();
}

void TabPage::withdrawReport()
{
    if (m_banner->text() == m_report)
        m_banner->dismiss();
}

} // namespace gridwright
