#include "ui/workspace/document_page.h"

#include "ui/editor/board_editor.h"
#include "ui/editor/grid_view.h"
#include "ui/model/preferences.h"
#include "ui/panels/answer_panel.h"
#include "ui/panels/board_list.h"
#include "ui/panels/caption_label.h"
#include "ui/panels/text_panel.h"
#include "ui/support/messages.h"
#include "ui/teach/tutor.h"
#include "ui/workspace/side_panel.h"
#include "ui/workspace/tool_palette.h"

#include <QBoxLayout>
#include <QScreen>
#include <QSplitter>
#include <QStackedLayout>

namespace gridwright {

DocumentPage::DocumentPage(std::unique_ptr<Document> document, Preferences& preferences,
                           const QList<QAction*>& paletteActions)
    : m_document(std::move(document)),
      m_preferences(preferences),
      m_editor(std::make_unique<BoardEditor>(*m_document, preferences, this)),
      m_tutor(std::make_unique<Tutor>(*m_editor)),
      m_banner(new Notice(Notice::Form::Banner)),
      m_view(new GridView(*m_editor, m_highlight)),
      m_boardList(new BoardList(*m_document, preferences, this)),
      m_views(new QStackedLayout),
      m_side(new SidePanel(*m_editor, *m_tutor, m_highlight)),
      m_splitter(new QSplitter)
{
    layOut(paletteActions);
    connect(m_tutor.get(), &Tutor::aboutToChange, this, &DocumentPage::takeDownAttempt);
    connect(m_tutor.get(), &Tutor::changed, this, &DocumentPage::followTutor);
    connect(m_splitter, &QSplitter::splitterMoved, this, &DocumentPage::rememberSideWidth);
    connect(m_side, &SidePanel::copyFindingsRequested, this, &DocumentPage::copyFindingsRequested);
    m_view->setAccessibleDescription(m_side->answer().accessibleDescription());
    connect(&m_side->answer(), &AnswerPanel::reworded, m_view, &QWidget::setAccessibleDescription);
    connect(&preferences, &Preferences::changed, this, &DocumentPage::arrange);
    connect(m_document.get(), &Document::spliced, this, &DocumentPage::arrange);
    connect(m_document.get(), &Document::stateChanged, this, &DocumentPage::stateChanged);
    connect(m_document.get(), &Document::boardChanged, this, &DocumentPage::stateChanged);
    connect(m_view, &GridView::hintChanged, this, &DocumentPage::viewChanged);

    connect(&textPanel(), &TextPanel::copyRequested, this, &DocumentPage::copyTextRequested);
    connect(&textPanel(), &TextPanel::pasteRequested, this, &DocumentPage::pasteRequested);
    connect(&m_side->answer(), &AnswerPanel::copyRequested, this, &DocumentPage::copyAnswerRequested);
    connect(&m_side->answer(), &AnswerPanel::commandRequested, this,
            [this](const QString& id) { m_view->run(m_editor->toolset().command(id)); });
    connect(m_editor.get(), &BoardEditor::announced, this, &DocumentPage::announced);
    connect(m_document.get(), &Document::editRefused, this, [this](const Diagnostic& why) {
        report(tr("That edit was refused, because the document could no longer be saved."), why);
    });
    connect(m_document.get(), &Document::draftReplaced, this, [this] {
        Q_EMIT announced(tr("The board's text replaced the unfinished one. Undo brings it back."));
    });
    connect(m_document.get(), &Document::stateChanged, this, [this] {
        if (!m_document->entry().draft && m_banner->text() == m_draftReport)
            m_banner->dismiss();
    });
}

DocumentPage::~DocumentPage()
{
    blockSignals(true);
    // The views go first, because they refer to the members.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

BoardEditor& DocumentPage::editor() const
{
    return m_attemptView ? m_tutor->practice()->editor() : *m_editor;
}

void DocumentPage::layOut(const QList<QAction*>& paletteActions)
{
    m_banner->setObjectName("banner");
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(new CaptionLabel(*m_document, centre));
    column->addLayout(m_views, 1);
    column->addWidget(new ToolPalette(paletteActions, centre));
    m_views->addWidget(m_view);

    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(centre);
    m_splitter->addWidget(m_side);
    m_splitter->setStretchFactor(0, 1);
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(m_boardList);
    whole->addWidget(m_splitter);
    arrange();
}

TextPanel& DocumentPage::textPanel() const
{
    return m_side->text();
}

void DocumentPage::takeDownAttempt()
{
    m_highlight.set({});
    delete std::exchange(m_attemptView, nullptr);
}

void DocumentPage::followTutor()
{
    if (Practice* practice = m_tutor->practice()) {
        m_attemptView = new GridView(practice->editor(), m_highlight);
        m_attemptView->setAccessibleDescription(practice->instruction());
        m_views->setCurrentIndex(m_views->addWidget(m_attemptView));
        connect(m_attemptView, &GridView::hintChanged, this, &DocumentPage::viewChanged);
        connect(&practice->editor(), &BoardEditor::announced, this, &DocumentPage::announced);
        connect(&practice->editor().document(), &Document::stateChanged, this, &DocumentPage::stateChanged);
    }
    arrange();
    // Not from the text, where an edit starts a practice afresh.
    if (!m_tutor->review() && (!textPanel().isAncestorOf(focusWidget()) || textPanel().isHidden()))
        view().setFocus();
    Q_EMIT stateChanged();
    Q_EMIT viewChanged();
}

void DocumentPage::arrange()
{
    const bool isPresenting = m_preferences.values().isPresenting;
    // A thumbnail would give away a maze that is to be drawn.
    m_boardList->setHidden(m_document->count() < 2 || isPresenting || m_side->isTeaching());

    const std::pair wanted(m_side->neededShare(), m_preferences.values().panels.sideWidth);
    if (std::exchange(m_sizedFor, wanted) != wanted) {
        const auto [share, chosenWidth] = wanted;
        const int whole = isPresenting ? screen()->size().width() : width();
        setSideWidth(share > 0 ? whole * share / 100 : chosenWidth);
    }
}

void DocumentPage::setSideWidth(int pixels)
{
    m_splitter->setSizes({std::max(m_splitter->width() - m_splitter->handleWidth() - pixels, 1), pixels});
}

void DocumentPage::widenSide(int pixels)
{
    setSideWidth(m_side->width() + pixels);
    rememberSideWidth();
}

void DocumentPage::rememberSideWidth()
{
    if (m_side->neededShare() == 0)
        m_preferences.change(
            [this](Preferences::Values& values) { values.panels.sideWidth = m_side->width(); });
}

void DocumentPage::reportDraft(const QString& text)
{
    m_draftReport = text;
    m_banner->say(Notice::Tone::Trouble, text);
    textPanel().goToProblem();
}

void DocumentPage::report(const QString& what, const Diagnostic& error, const QList<Notice::Choice>& choices)
{
    if (error.topic == Diagnostic::Topic::Cancelled) {
        Q_EMIT announced(tr("Cancelled."));
        return;
    }
    m_report = what + ' ' + toSentence(error);
    m_banner->say(Notice::Tone::Trouble, m_report, choices);
}

void DocumentPage::withdrawReport()
{
    if (m_banner->text() == m_report)
        m_banner->dismiss();
}

} // namespace gridwright
