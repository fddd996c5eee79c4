#include "ui/editor/model/workspace.h"

#include "core/files/examples.h"
#include "ui/homework/review.h"
#include "ui/robot/robot_activity.h"

#include <QFileInfo>

namespace gridwright {
namespace {

bool isUntouched(const Document& document)
{
    return !document.canUndo() && !document.canRedo() && document.file().path.isEmpty();
}

} // namespace

Workspace::Workspace()
{
    connect(&m_grading, &Grading::reportArrived, this, &Workspace::takeReport);
    connect(&m_grading, &Grading::changed, this, &Workspace::changed);
    connect(this, &Workspace::changed, this, [this] {
        if (m_current)
            m_slides.follow(*m_current);
    });
}

int Workspace::indexOf(const TabModel* tab) const
{
    return static_cast<int>(std::ranges::find(m_tabs, tab, &std::unique_ptr<TabModel>::get) - m_tabs.begin());
}

void Workspace::setCurrent(TabModel& tab)
{
    if (m_current == &tab)
        return;
    if (m_current)
        m_current->editor().cancelGesture();
    m_current = &tab;
    Q_EMIT currentChanged();
    Q_EMIT changed();
}

Undoable* Workspace::history()
{
    return m_areMarksInFocus ? &m_grading : m_current->activity().history();
}

void Workspace::setMarksInFocus(bool areInFocus)
{
    if (std::exchange(m_areMarksInFocus, areInFocus) != areInFocus)
        Q_EMIT changed();
}

void Workspace::moveTab(int from, int to)
{
    std::unique_ptr<TabModel> moved = std::move(m_tabs.at(static_cast<std::size_t>(from)));
    m_tabs.erase(m_tabs.begin() + from);
    m_tabs.insert(m_tabs.begin() + to, std::move(moved));
}

TabModel& Workspace::add(std::unique_ptr<Document> document, bool becomesCurrent)
{
    TabModel* example = std::exchange(m_openingExample, nullptr);
    TabModel& tab =
        *m_tabs.emplace_back(std::make_unique<TabModel>(std::move(document), m_preferences, m_commands));
    connect(&tab, &TabModel::changed, this, &Workspace::changed);
    connect(&tab, &TabModel::solutionSaved, &m_grading, &Grading::retest);
    if (!tab.document().task().program.text.empty() || !tab.document().task().solution.text.empty())
        tab.startActivity("robot");
    Q_EMIT tabAdded(tab);
    if (becomesCurrent)
        setCurrent(tab);
    if (example && isUntouched(example->document()) && !example->activityAs<Review>())
        remove(*example);
    return tab;
}

TabModel& Workspace::addBoard(Board board, const QString& name, bool becomesCurrent)
{
    const QString title = name.isEmpty() ? tr("Untitled %1").arg(++m_untitledCount) : name;
    return add(std::make_unique<Document>(QList<Entry>{{std::move(board)}}, title), becomesCurrent);
}

TabModel& Workspace::addExample(Kind kind, std::size_t index)
{
    const Example example = examplesOf(kind).at(index);
    TabModel& tab = addBoard(example.load(), example.title);
    tab.setOwnView(Preferences::MazeView::Exercise);
    const auto rename = [kind, index, &document = tab.document(), original = tab.document().board()] {
        const Board& board = document.entries().front().board;
        document.rename(board == original ? examplesOf(kind).at(index).title
                                          : capitalised(toQString(describe(board))));
    };
    connect(&tab.document(), &Document::stateChanged, &tab, rename);
    connect(this, &Workspace::languageChanged, &tab, rename);
    return tab;
}

TabModel& Workspace::addShowpiece(const Showpiece& showpiece)
{
    TabModel& tab = addBoard(showpiece.make(), showpiece.title);
    tab.setOwnView(Preferences::MazeView::Design);
    return tab;
}

void Workspace::remove(TabModel& tab)
{
    m_openingExample = nullptr;
    if (count() == 1)
        addOpeningExample();
    const int index = indexOf(&tab);
    if (m_current == &tab)
        setCurrent(at(index + 1 < count() ? index + 1 : index - 1));
    Q_EMIT tabAboutToBeRemoved(tab);
    m_tabs.erase(m_tabs.begin() + index);
}

void Workspace::startGrading(Grading::Job job, TabModel& tab)
{
    // A test that is run again from a board of another kind stays with the tab that first asked.
    if (tab.kind() == job.suite.exercise->kind)
        m_gradingTab = &tab;
    else if (const Kind kind = job.suite.exercise->kind; !m_gradingTab || m_gradingTab->kind() != kind)
        m_gradingTab = &addExample(kind, 0);
    m_openingExample = nullptr;
    m_grading.start(std::move(job));
}

TabModel* Workspace::tabWatching(const Solution& solution) const
{
    const auto found = std::ranges::find_if(m_tabs, [&solution](const auto& tab) {
        const auto* review = tab->template activityAs<Review>();
        return review && review->isWatching() && review->solution()->path == solution.path;
    });
    return found == m_tabs.end() ? nullptr : found->get();
}

void Workspace::takeReport(const Report& report, bool isOnlyOne)
{
    if (isOnlyOne && m_gradingTab) {
        // This waits for any open dialog. A practice is left alone, since the table has the verdict too.
        m_commands.post(m_gradingTab, [this, report, tab = m_gradingTab] {
            if (tab == m_gradingTab && tab->permissions().changesDocument)
                openReport(report, tab == m_current);
        });
    } else if (const TabModel* tab = tabWatching(report.solution); tab && report.verdict == Verdict::Passed) {
        tab->activityAs<Review>()->showPass(report.total);
    }
}

void Workspace::openReport(const Report& report, bool bringsToFront)
{
    if (report.verdict == Verdict::NotGraded && m_grading.job().suite.robot)
        return;
    const bool wasWatched = tabWatching(report.solution) != nullptr;
    TabModel* earlier = m_counterexample;
    TabModel* target = m_gradingTab ? m_gradingTab.get() : m_current;
    if (report.counterexample) {
        const auto name = [file = report.solution.pupil] { return tr("Counterexample: %1").arg(file); };
        const Entry entry{*report.counterexample,
                          {},
                          {},
                          report.robot ? StoredTask({.program = {report.robot->program.language,
                                                                 report.robot->program.text,
                                                                 {},
                                                                 report.robot->program.modules}})
                                       : StoredTask()};
        m_counterexample = target = &add(std::make_unique<Document>(QList{entry}, name()), bringsToFront);
        connect(this, &Workspace::languageChanged, target,
                [target, name] { target->document().rename(name()); });
    }
    if (bringsToFront)
        setCurrent(*target);
    if (earlier && earlier != target && isUntouched(earlier->document())) {
        m_gradingTab = m_gradingTab == earlier ? target : m_gradingTab.get();
        remove(*earlier);
    }

    if (report.robot) {
        if (report.counterexample)
            target->startActivity("robot");
        if (auto* robot = target->activityAs<RobotActivity>(); robot && report.counterexample)
            robot->inspect(*report.robot);
        return;
    }
    target->startActivity("checkAnswer");
    Review& review = *target->activityAs<Review>();
    review.attach(report, m_grading.job().book.settings);
    review.setWatching(wasWatched);
    if (report.verdict == Verdict::Passed)
        review.showPass(report.total);
}

} // namespace gridwright
