#include "ui/files/file_writing.h"
#include "ui/model/recent_files.h"
#include "ui/platform/sandbox.h"
#include "ui/run/reports.h"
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
    return title + ": " + toolsetOf(tabs.page().tab().kind()).title;
}

void test(TabView& tabs, const QString& path, const QString& folder)
{
    TabPage& page = tabs.page();
    const auto prepare = [path, &exercise = page.tab().exercise(),
                          entries = page.document().entries()](const Progress& /*progress*/) {
        // An unfinished board in the document is no reason to refuse, so it is left out.
        std::vector<Entry> own;
        std::ranges::copy_if(entries, std::back_inserter(own),
                             [](const Entry& entry) { return checkAnswerable(entry.board).has_value(); });
        return std::tuple(solutionsIn({path}), checkSandbox(), suiteOf(exercise, own));
    };
    page.run(Commands::tr("Preparing the tests…"), prepare, [&tabs, &page, folder](const auto& prepared) {
        const auto& [paths, sandbox, suite] = prepared;
        if (!suite || paths.isEmpty()) {
            page.report(Commands::tr("Nothing was tested."),
                        suite ? Diagnostic{Message::tr("the folder has no .py files and no executables")}
                              : suite.error());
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
