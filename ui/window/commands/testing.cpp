#include "ui/files/file_writing.h"
#include "ui/model/activities/robot_activity.h"
#include "ui/model/recent_files.h"
#include "ui/platform/sandbox.h"
#include "ui/run/reports.h"
#include "ui/run/robot_programs.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/window/commands/commands.h"

#include <QFileDialog>

namespace gridwright {
namespace {

QString solutionsFolder(const TabView& tabs)
{
    const QString folder = tabs.workspace().grading().job().folder;
    return folder.isEmpty() ? recentFolder() : folder;
}

QString withExercise(const QString& title, const TabView& tabs)
{
    if (tabs.page().tab().activityAs<RobotActivity>())
        return title;
    return title + ": " + toolsetOf(tabs.page().tab().kind()).title;
}

struct PreparedTest {
    QStringList paths;
    Status sandbox;
    Result<TestSuite> suite;
};

PreparedTest prepareExercise(const QString& path, const Exercise* exercise, const QList<Entry>& entries,
                             const Progress& /*progress*/)
{
    // An unfinished board in the document is no reason to refuse, so it is left out.
    std::vector<Entry> own;
    std::ranges::copy_if(entries, std::back_inserter(own),
                         [](const Entry& entry) { return checkAnswerable(entry.board).has_value(); });
    const QStringList paths = solutionsIn({path});
    return {paths, checkSandbox(),
            paths.isEmpty() ? failure(Message::tr("the folder has no .py files and no executables"))
                            : suiteOf(*exercise, own)};
}

PreparedTest prepareRobot(const QString& path, const std::vector<Entry>& fields, const Progress& progress)
{
    const QStringList paths = robotProgramsIn({path});
    const RobotTask& task = *fields.front().robot;
    const Status ready = paths.isEmpty() ? failure(Message::tr("the folder has no .kum, .txt or .py files"))
                                         : checkHasTarget(fields, task);
    Result<RobotSuite> suite = ready ? robotSuiteOf(fields, task, true, progress) : failure(ready);
    // KuMir's programs need no sandbox, because they run in our own interpreter.
    const bool hasPython = std::ranges::any_of(
        paths, [](const QString& each) { return each.endsWith(".py", Qt::CaseInsensitive); });
    return {paths, hasPython ? checkSandbox() : Status(),
            suite ? Result<TestSuite>(suiteOf(std::move(*suite), RunOptions::usualSteps)) : failure(suite)};
}

void test(TabView& tabs, const QString& path, const QString& folder)
{
    TabPage& page = tabs.page();
    const Entries fields = page.document().taskFields();
    std::function<PreparedTest(const Progress&)> prepare =
        std::bind_front(prepareExercise, path, &page.tab().exercise(), page.document().entries());
    if (page.tab().activityAs<RobotActivity>())
        prepare = std::bind_front(prepareRobot, path, std::vector(fields.begin(), fields.end()));
    page.run(Commands::tr("Preparing the tests…"), prepare, [&tabs, &page, folder](const auto& prepared) {
        const auto& [paths, sandbox, suite] = prepared;
        if (!suite) {
            page.report(Commands::tr("Nothing was tested."), suite.error());
            return;
        }
        if (!sandbox
            && ask(&page, toSentence(sandbox.error()),
                   Commands::tr(
                       "Without one, these programs can read, change and send your files. Run only those that you trust."),
                   {Commands::tr("Do &Not Run"), Commands::tr("&Run Without a Sandbox")})
                   != 1)
            return;
        Grading::Job job{{}, *suite, folder};
        for (const QString& each : paths)
            job.solutions << Solution{each, {}, sandbox.has_value()};
        tabs.workspace().startGrading(std::move(job), page.tab());
    });
}

} // namespace

void testProgram(TabView& tabs)
{
    const QString path = QFileDialog::getOpenFileName(
        &tabs, withExercise(Commands::tr("Test a Program"), tabs), solutionsFolder(tabs));
    if (!path.isEmpty())
        test(tabs, path, QFileInfo(path).path());
}

void testFolder(TabView& tabs)
{
    const QString path = QFileDialog::getExistingDirectory(
        &tabs, withExercise(Commands::tr("Test a Folder of Solutions"), tabs), solutionsFolder(tabs));
    if (!path.isEmpty())
        test(tabs, path, path);
}

void exportVerdicts(TabView& tabs)
{
    const Grading& grading = tabs.workspace().grading();
    const std::optional<QString> path =
        askPathToWrite(&tabs, Commands::tr("Export the Verdicts"),
                       QDir(grading.job().folder).filePath(Commands::tr("verdicts") + ".csv"));
    if (!path)
        return;
    const QString name = QFileInfo(*path).fileName();
    if (const Status written =
            writeFile(*path, csvOf(grading.reports().values(), grading.job().folder).toStdString()))
        tabs.page().announce(Commands::tr("Exported %1.").arg(name));
    else
        tabs.page().report(Commands::tr("%1 was not exported.").arg(name), written.error());
}

} // namespace gridwright
