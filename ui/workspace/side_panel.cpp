#include "ui/workspace/side_panel.h"

#include "ui/model/preferences.h"
#include "ui/panels/answer_panel.h"
#include "ui/panels/text_panel.h"
#include "ui/teach/practice_panel.h"
#include "ui/teach/review_panel.h"
#include "ui/teach/step_panel.h"
#include "ui/teach/tutor.h"

namespace gridwright {

SidePanel::SidePanel(BoardEditor& editor, Tutor& tutor, SharedHighlight& highlight)
    : QSplitter(Qt::Vertical),
      m_preferences(editor.preferences()),
      m_tutor(tutor),
      m_text(new TextPanel(editor.document(), highlight, m_preferences)),
      m_answer(new AnswerPanel(editor, highlight))
{
    setAutoFillBackground(true);
    setChildrenCollapsible(false);
    addWidget(m_text);
    addWidget(m_answer);
    connect(&tutor, &Tutor::aboutToChange, this, [this] { delete std::exchange(m_teaching, nullptr); });
    connect(&tutor, &Tutor::changed, this, &SidePanel::followTutor);
    connect(&m_preferences, &Preferences::changed, this, &SidePanel::arrange);
    connect(this, &QSplitter::splitterMoved, this, [this](int position) {
        if (!m_teaching)
            m_preferences.change([&](Preferences::Values& values) {
                values.panels.textShare = 1000 * position / (height() - handleWidth());
            });
    });
    arrange();
}

int SidePanel::neededShare() const
{
    const bool isPresenting = m_preferences.values().isPresenting;
    if (m_tutor.playback())
        return isPresenting ? 47 : 36;
    return isPresenting ? 34 : 0;
}

QWidget* SidePanel::makeTeachingPanel()
{
    const auto closing = [this]<class Panel>(Panel* panel) {
        connect(panel, &Panel::closeRequested, &m_tutor, &Tutor::stop, Qt::QueuedConnection);
        return panel;
    };
    if (Playback* playback = m_tutor.playback())
        return closing(new StepPanel(*playback, m_preferences));
    if (Practice* practice = m_tutor.practice())
        return closing(new PracticePanel(*practice));
    if (!m_tutor.review())
        return nullptr;
    auto* panel = closing(new ReviewPanel(*m_tutor.review()));
    connect(panel, &ReviewPanel::copyRequested, this, &SidePanel::copyFindingsRequested);
    return panel;
}

void SidePanel::followTutor()
{
    m_teaching = makeTeachingPanel();
    if (m_teaching)
        addWidget(m_teaching);
    arrange();
    if (m_teaching)
        setSizes(m_tutor.playback() ? QList{2500, 0, 7500} : QList{4000, 0, 6000});
    if (m_tutor.review())
        m_teaching->setFocus();
}

void SidePanel::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    arrange();
}

void SidePanel::arrange()
{
    m_text->setHidden(m_preferences.values().isPresenting && m_tutor.playback());
    m_answer->setHidden(isTeaching());
    // Sizes far above the real ones are taken as shares.
    if (const int share = m_preferences.values().panels.textShare; !m_teaching)
        setSizes({10 * share, 10 * (1000 - share)});
}

} // namespace gridwright
