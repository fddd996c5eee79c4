#include "ui/homework/classroom.h"

#include "core/programs/robot_programs.h"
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
    const Kind kind = job.work.tasks().front()->boardKind();
    if (tab.kind() == kind)
        m_gradingTab = &tab;
    else if (!m_gradingTab || m_gradingTab->kind() != kind)
        m_gradingTab = &m_workspace.addExample(kind, 0);
    m_workspace.keepOpeningExample();
    m_workspace.setAtStart(false);
    m_grading.start(std::move(job));
}

Review* Classroom::reviewWatching(int row) const
{
    for (int index = 0; index < m_workspace.count(); ++index) {
        auto* review = m_workspace.at(index).activityAs<Review>();
        if (review && review->isWatching()
            && review->program()->path == m_grading.work().rows()[row].program.path)
            return review;
    }
    return nullptr;
}

void Classroom::takeReport(int row, bool isAwaited)
{
    const Report report = m_grading.work().reports.value(row);
    if (isAwaited && m_gradingTab) {
        // This waits for any open dialog. A practice is left alone, since the table has the verdict too.
        m_workspace.commands().post(m_gradingTab, [this, row, tab = m_gradingTab] {
            if (tab == m_gradingTab && tab->permissions().changesDocument)
                openReport(row, tab == &m_workspace.current());
        });
    } else if (Review* review = reviewWatching(row); review && report.verdict == Verdict::Passed) {
        review->showPass(report.total);
    }
}

TabModel& Classroom::addCounterexample(int row, bool bringsToFront)
{
    const ClassWork& work = m_grading.work();
    Entry entry{*work.reports[row].counterexample};
    if (work.reports[row].trial)
        entry.robot = StoredTask({.program = storedFormOf(work.programOf(row))});
    const auto name = [pupil = work.rows()[row].pupil] { return tr("Counterexample: %1").arg(pupil); };
    TabModel& tab = m_workspace.add(std::make_unique<Document>(QList{entry}, name()), bringsToFront);
    connect(&m_workspace, &Workspace::languageChanged, &tab, [&tab, name] { tab.document().rename(name()); });
    return tab;
}

void Classroom::openReport(int row, bool bringsToFront)
{
    const ClassWork& work = m_grading.work();
    if (!work.reports.contains(row) || work.rows()[row].state != Submission::State::Program)
        return;
    const Report report = work.reports[row];
    const bool wasWatched = reviewWatching(row) != nullptr;
    TabModel* earlier = m_counterexample;
    TabModel* target = m_gradingTab ? m_gradingTab.get() : &m_workspace.current();
    if (report.counterexample)
        m_counterexample = target = &addCounterexample(row, bringsToFront);
    if (bringsToFront) {
        m_workspace.setCurrent(*target);
        m_workspace.setAtStart(false);
    }
    if (earlier && earlier != target && earlier->document().isUntouched()) {
        if (m_gradingTab == earlier)
            m_gradingTab = target;
        m_workspace.remove(*earlier);
    }

    if (const auto task = std::dynamic_pointer_cast<const RobotAssignment>(work.assignmentOf(row))) {
        if (RobotActivity* robot = report.counterexample ? RobotActivity::startIn(*target) : nullptr) {
            robot->sandbox() = m_grading.job().sandbox;
            robot->inspect({task, work.programOf(row), report});
        }
        return;
    }
    auto& review = target->turnTo<Review>();
    connect(&review, &Review::solutionSaved, &m_grading, &Grading::retest, Qt::UniqueConnection);
    review.attach(work.programOf(row), report, work.settingsOf(row), m_grading.job().sandbox);
    review.setWatching(wasWatched);
    if (report.verdict == Verdict::Passed)
        review.showPass(report.total);
}

} // namespace gridwright
