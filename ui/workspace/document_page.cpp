#include "ui/workspace/document_page.h"

#include "ui/document/messages.h"
#include "ui/editor/grid_view.h"
#include "ui/editor/preferences.h"
#include "ui/editor/workbench.h"
#include "ui/panels/answer_panel.h"
#include "ui/panels/board_list.h"
#include "ui/panels/caption_label.h"
#include "ui/panels/text_panel.h"
#include "ui/teach/practice_panel.h"
#include "ui/teach/review_panel.h"
#include "ui/teach/step_panel.h"
#include "ui/teach/tutor.h"
#include "ui/workspace/palette.h"

#include <QBoxLayout>
#include <QScreen>
#include <QSplitter>
#include <QStackedLayout>

namespace gridwright {

namespace {

constexpr int usualSideWidth = 310;

} // namespace

DocumentPage::DocumentPage(std::unique_ptr<Document> document, Preferences& preferences,
                           const QList<QAction*>& paletteActions)
    : m_document(std::move(document)),
      m_preferences(preferences),
      m_bench(std::make_unique<Workbench>(*m_document, preferences, this)),
      m_tutor(std::make_unique<Tutor>(*m_bench)),
      m_banner(new Notice(Notice::Form::Banner)),
      m_view(new GridView(*m_bench, m_pointing)),
      m_textPanel(new TextPanel(*m_document, m_pointing, preferences)),
      m_boardList(new BoardList(*m_document, preferences, this)),
      m_answerPanel(new AnswerPanel(*m_bench, m_pointing)),
      m_views(new QStackedLayout),
      m_side(new QSplitter(Qt::Vertical)),
      m_splitter(new QSplitter)
{
    layOut(paletteActions);
    connect(m_tutor.get(), &Tutor::aboutToChange, this, &DocumentPage::takeDownTeaching);
    connect(m_tutor.get(), &Tutor::changed, this, &DocumentPage::setUpTeaching);
    connect(&preferences, &Preferences::changed, this, &DocumentPage::arrange);
    connect(m_document.get(), &Document::spliced, this, &DocumentPage::arrange);
    connect(m_document.get(), &Document::stateChanged, this, &DocumentPage::stateChanged);
    connect(m_document.get(), &Document::boardChanged, this, &DocumentPage::stateChanged);
    connect(m_view, &GridView::hintChanged, this, &DocumentPage::viewChanged);

    connect(m_textPanel, &TextPanel::copyRequested, this, &DocumentPage::copyTextRequested);
    connect(m_textPanel, &TextPanel::pasteRequested, this, &DocumentPage::pasteRequested);
    connect(m_answerPanel, &AnswerPanel::copyRequested, this, &DocumentPage::copyAnswerRequested);
    connect(m_answerPanel, &AnswerPanel::commandRequested, this,
            [this](const QString& id) { m_view->run(m_bench->kit().command(id)); });
    connect(m_bench.get(), &Workbench::announced, this, &DocumentPage::announced);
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
    disconnect();
    // The views go first, because they refer to the members.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

Workbench& DocumentPage::bench() const
{
    return m_attemptView ? m_tutor->practice()->bench() : *m_bench;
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
    column->addWidget(new Palette(paletteActions, centre));
    m_views->addWidget(m_view);

    m_side->setAutoFillBackground(true);
    m_side->setChildrenCollapsible(false);
    m_side->addWidget(m_textPanel);
    m_side->addWidget(m_answerPanel);
    m_side->setSizes({3700, 6300});

    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(centre);
    m_splitter->addWidget(m_side);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setSizes({700, usualSideWidth});
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(m_boardList);
    whole->addWidget(m_splitter);
    setFocusProxy(m_view);
    arrange();
}

void DocumentPage::takeDownTeaching()
{
    setFocusProxy(m_view);
    m_pointing.pointAt({});
    delete std::exchange(m_attemptView, nullptr);
    delete std::exchange(m_teachingPanel, nullptr);
}

void DocumentPage::setUpTeaching()
{
    if (Playback* playback = m_tutor->playback()) {
        auto* panel = new StepPanel(*playback, m_preferences);
        connect(panel, &StepPanel::closeRequested, m_tutor.get(), &Tutor::stop, Qt::QueuedConnection);
        m_teachingPanel = panel;
    } else if (Review* review = m_tutor->review()) {
        auto* panel = new ReviewPanel(*review);
        connect(panel, &ReviewPanel::closeRequested, m_tutor.get(), &Tutor::stop, Qt::QueuedConnection);
        connect(panel, &ReviewPanel::copyRequested, this, &DocumentPage::copyFindingsRequested);
        m_teachingPanel = panel;
    } else if (Practice* practice = m_tutor->practice()) {
        auto* panel = new PracticePanel(*practice);
        connect(panel, &PracticePanel::closeRequested, m_tutor.get(), &Tutor::stop, Qt::QueuedConnection);
        m_teachingPanel = panel;
        m_attemptView = new GridView(practice->bench(), m_pointing);
        m_views->setCurrentIndex(m_views->addWidget(m_attemptView));
        connect(m_attemptView, &GridView::hintChanged, this, &DocumentPage::viewChanged);
        connect(&practice->bench(), &Workbench::announced, this, &DocumentPage::announced);
        connect(&practice->bench().document(), &Document::stateChanged, this, &DocumentPage::stateChanged);
    }
    if (m_teachingPanel)
        m_side->addWidget(m_teachingPanel);
    arrange();
    m_side->setSizes(m_tutor->playback() || m_tutor->review() ? QList{2500, 0, 7500}
                                                              : QList{4000, 6000, 6000});
    setFocusProxy(&view());
    if (m_tutor->review())
        m_teachingPanel->setFocus();
    // Not from the text, where an edit starts a practice afresh.
    else if (!m_textPanel->isAncestorOf(focusWidget()) || m_textPanel->isHidden())
        setFocus();
    Q_EMIT stateChanged();
    Q_EMIT viewChanged();
}

void DocumentPage::arrange()
{
    const bool isPresenting = m_preferences.values().isPresenting;
    const bool isStepping = m_tutor->playback() != nullptr;
    // A thumbnail would give away a maze that is to be drawn.
    m_boardList->setHidden(m_document->count() < 2 || isPresenting || m_teachingPanel);
    m_textPanel->setHidden(isPresenting && isStepping);
    m_answerPanel->setHidden(m_teachingPanel != nullptr);

    const int usualShare = isPresenting ? 34 : 0;
    const int listingShare = isPresenting ? 47 : 36;
    const int share = isStepping ? listingShare : usualShare;
    if (std::exchange(m_sideShare, share) != share) {
        const int whole = isPresenting ? screen()->size().width() : width();
        const int side = share > 0 ? whole * share / 100 : usualSideWidth;
        m_splitter->setSizes({std::max(m_splitter->width() - side, 1), side});
    }
}

void DocumentPage::reportDraft(const QString& text)
{
    m_draftReport = text;
    m_banner->say(Notice::Tone::Trouble, text);
    m_textPanel->goToProblem();
}

void DocumentPage::report(const QString& what, const Diagnostic& error, const QList<Notice::Choice>& choices)
{
    if (error.topic == Diagnostic::Topic::Cancelled)
        Q_EMIT announced(tr("Cancelled."));
    else
        m_banner->say(Notice::Tone::Trouble, what + ' ' + toSentence(error), choices);
}

} // namespace gridwright
