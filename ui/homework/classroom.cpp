#include "ui/homework/classroom.h"

#include "ui/homework/review.h"
#include "ui/robot/robot_activity.h"

namespace gridwright {

Classroom::Classroom(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&m_grading, &Grading::reportArrived, this, &Classroom::takeReport);
    connect(&m_grading, &Grading::changed, &workspace, &Workspace::changed);
}

void Classroom::startGrading(Grading::Job job, TabModel& tab)
{
    // A test that is run again from a board of another kind stays with the tab that first asked.
    if (tab.kind() == job.suite.exercise->kind)
        m_gradingTab = &tab;
    else if (const Kind kind = job.suite.exercise->kind; !m_gradingTab || m_gradingTab->kind() != kind)
        m_gradingTab = &m_workspace.addExample(kind, 0);
    m_workspace.keepOpeningExample();
    m_workspace.setAtStart(false);
    m_grading.start(std::move(job));
}

Review* Classroom::reviewWatching(const Solution& solution) const
{
    for (int index = 0; index < m_workspace.count(); ++index) {
        auto* review = m_workspace.at(index).activityAs<Review>();
        if (review && review->isWatching() && review->solution()->path == solution.path)
            return review;
    }
    return nullptr;
}

void Classroom::takeReport(const Report& report, bool isOnlyOne)
{
    if (isOnlyOne && m_gradingTab) {
        // This waits for any open dialog. A practice is left alone, since the table has the verdict too.
        m_workspace.commands().post(m_gradingTab, [this, report, tab = m_gradingTab] {
            if (tab == m_gradingTab && tab->permissions().changesDocument)
                openReport(report, tab == &m_workspace.current());
        });
    } else if (Review* review = reviewWatching(report.solution);
               review && report.verdict == Verdict::Passed) {
        review->showPass(report.total);
    }
}

TabModel& Classroom::addCounterexample(const Report& report, bool bringsToFront)
{
    Entry entry{*report.counterexample};
    if (report.robot) {
        const RobotProgram& program = report.robot->program;
        entry.robot = StoredTask({.program = {program.language, program.text, {}, program.modules}});
    }
    const auto name = [pupil = report.solution.pupil] { return tr("Counterexample: %1").arg(pupil); };
    TabModel& tab = m_workspace.add(std::make_unique<Document>(QList{entry}, name()), bringsToFront);
    connect(&m_workspace, &Workspace::languageChanged, &tab, [&tab, name] { tab.document().rename(name()); });
    return tab;
}

void Classroom::openReport(const Report& report, bool bringsToFront)
{
    if (report.verdict == Verdict::NotGraded && m_grading.job().suite.robot)
        return;
    const bool wasWatched = reviewWatching(report.solution) != nullptr;
    TabModel* earlier = m_counterexample;
    TabModel* target = m_gradingTab ? m_gradingTab.get() : &m_workspace.current();
    if (report.counterexample)
        m_counterexample = target = &addCounterexample(report, bringsToFront);
    if (bringsToFront) {
        m_workspace.setCurrent(*target);
        m_workspace.setAtStart(false);
    }
    if (earlier && earlier != target && earlier->document().isUntouched()) {
        if (m_gradingTab == earlier)
            m_gradingTab = target;
        m_workspace.remove(*earlier);
    }

    if (report.robot) {
        if (RobotActivity* robot = report.counterexample ? RobotActivity::startIn(*target) : nullptr)
            robot->inspect(*report.robot);
        return;
    }
    auto& review = target->turnTo<Review>();
    connect(&review, &Review::solutionSaved, &m_grading, &Grading::retest, Qt::UniqueConnection);
    review.attach(report, m_grading.job().book.settings);
    review.setWatching(wasWatched);
    if (report.verdict == Verdict::Passed)
        review.showPass(report.total);
}

} // namespace gridwright
