#include "ui/editor/panels/side_panel.h"

#include "ui/editor/activities/comparison.h"
#include "ui/editor/activities/comparison_panel.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/answer_panel.h"
#include "ui/editor/panels/design_panel.h"
#include "ui/editor/panels/text_panel.h"
#include "ui/homework/review.h"
#include "ui/homework/review_panel.h"
#include "ui/lessons/practice.h"
#include "ui/lessons/practice_panel.h"
#include "ui/lessons/step_panel.h"
#include "ui/lessons/steps.h"
#include "ui/robot/robot_activity.h"
#include "ui/robot/robot_panel.h"

namespace gridwright {

SidePanel::SidePanel(TabModel& tab, SharedHighlight& highlight)
    : QSplitter(Qt::Vertical),
      m_tab(tab),
      m_text(new TextPanel(tab, highlight)),
      m_answer(new AnswerPanel(tab, highlight))
{
    setAutoFillBackground(true);
    setChildrenCollapsible(false);
    addWidget(m_text);
    addWidget(m_answer);
    connect(&tab, &TabModel::activityChanged, this, &SidePanel::followActivity);
    connect(&tab.preferences(), &Preferences::changed, this, &SidePanel::arrange);
    connect(&tab, &TabModel::changed, this, [this] {
        if (m_isDesigning != m_tab.isDesigning())
            arrange();
    });
    connect(this, &QSplitter::splitterMoved, this, [this](int position) {
        if (!m_activityPanel)
            m_tab.preferences().change([&](Preferences::Values& values) {
                values.panels.textShare = 1000 * position / (height() - handleWidth());
            });
    });
    followActivity();
}

QString SidePanel::description() const
{
    const auto* practice = m_tab.activityAs<Practice>();
    if (practice)
        return practice->instruction();
    return (m_isDesigning ? m_design : m_answer)->accessibleDescription();
}

int SidePanel::neededShare() const
{
    const bool isPresenting = m_tab.preferences().values().isPresenting;
    if (m_tab.activityAs<Steps>() || m_tab.activityAs<RobotActivity>())
        return isPresenting ? 47 : 36;
    return isPresenting ? 34 : 0;
}

void SidePanel::followActivity()
{
    delete std::exchange(m_activityPanel, nullptr);
    if (auto* steps = m_tab.activityAs<Steps>())
        m_activityPanel = new StepPanel(*steps, m_tab.preferences(), this);
    else if (auto* practice = m_tab.activityAs<Practice>())
        m_activityPanel = new PracticePanel(*practice, this);
    else if (auto* review = m_tab.activityAs<Review>())
        m_activityPanel = new ReviewPanel(*review, this);
    else if (auto* comparison = m_tab.activityAs<Comparison>())
        m_activityPanel = new ComparisonPanel(*comparison, this);
    else if (auto* robot = m_tab.activityAs<RobotActivity>())
        m_activityPanel = new RobotPanel(*robot, this);
    if (m_activityPanel)
        insertWidget(2, m_activityPanel);
    if (const auto* review = m_tab.activityAs<Review>())
        connect(review, &Review::changed, m_activityPanel, [this] { arrange(); });
    arrange();
    if (m_activityPanel)
        setSizes(m_tab.activityAs<Steps>() ? QList{2500, 0, 7500} : QList{4000, 0, 6000});
}

void SidePanel::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    arrange();
}

void SidePanel::arrange()
{
    // The steps need much height, so the text gives way to them on a projector or a low screen.
    const bool hasSteps = qobject_cast<StepPanel*>(m_activityPanel) != nullptr;
    const bool isLow = hasSteps && height() < m_activityPanel->minimumSizeHint().height() + 100;
    m_text->setSizePolicy(QSizePolicy::Preferred, hasSteps ? QSizePolicy::Ignored : QSizePolicy::Preferred);
    m_isDesigning = m_tab.isDesigning();
    if (m_isDesigning && !m_design)
        addWidget(m_design = new DesignPanel(m_tab, this));
    if (m_design)
        m_design->setVisible(m_isDesigning && !hasActivityPanel());
    // The review of a program has the text among its tabs.
    const auto* review = m_tab.activityAs<Review>();
    m_text->setHidden(m_isDesigning || isLow || (review && review->solution())
                      || (hasSteps && m_tab.preferences().values().isPresenting));
    m_answer->setHidden(m_isDesigning || hasActivityPanel());
    // Sizes far above the real ones are taken as shares.
    if (const int share = m_tab.preferences().values().panels.textShare; !m_activityPanel)
        setSizes({10 * share, 10 * (1000 - share), 1000});
}

} // namespace gridwright
