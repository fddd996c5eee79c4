#include "core/answer.h"
#include "core/files/files.h"
#include "core/homework/handed_files.h"
#include "core/homework/markbook_file.h"
#include "core/homework/solutions.h"
#include "core/programs/robot_marking.h"
#include "core/programs/sandbox.h"
#include "core/support/messages.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/model/recent_files.h"
#include "ui/editor/tools/toolset.h"
#include "ui/homework/class_dialogs.h"
#include "ui/robot/robot_activity.h"

#include <QFileDialog>

namespace gridwright {
namespace {

using MakeSuite = std::function<Result<TestSuite>(const Progress&)>;

QString solutionsFolder(const TabView& tabs)
{
    const QString source = tabs.workspace().grading().job().book.source;
    return source.isEmpty() ? recentFolder() : QFileInfo(source).path();
}

MakeSuite suiteMaker(const Document& document, const Markbook& book)
{
    if (const std::optional<Kind> kind = kindNamed(book.kind.toStdString()))
        return [kind, own = book.ownBoards](const Progress& /*progress*/) {
            return suiteOf(defaultExercise(*kind), own);
        };
    const Entries span = document.taskFields();
    return [fields = std::vector(span.begin(), span.end())](const Progress& progress) {
        Result<RobotSuite> suite = suiteOfTask(fields, *fields.front().robot, true, progress);
        return suite ? Result<TestSuite>(suiteOf(std::move(*suite), RunOptions::usualSteps)) : failure(suite);
    };
}

struct PreparedTest {
    Grading::Job job;
    Status sandbox;
};

Result<PreparedTest> prepareTest(Markbook book, const MakeSuite& makeSuite, const Progress& progress)
{
    const Result<TestSuite> suite = makeSuite(progress);
    const Result<QList<Solution>> solutions =
        suite ? solutionsIn(book.source, suite->robot != nullptr, progress) : failure(suite);
    if (!solutions)
        return failure(solutions);
    book.kind = suite->kindName();
    return PreparedTest{{*solutions, *suite, book},
                        needsSandbox(*solutions, *suite) ? checkSandbox() : Status()};
}

/// The user is asked once for a window.
bool acceptsCaveat(TabPage& page)
{
    const std::optional<Message> caveat = sandboxCaveat();
    if (!caveat || page.window()->property("acceptsCaveat").toBool())
        return true;
    const bool accepts = ask(&page, Commands::tr("Run these programs?"), toQString(*caveat),
                             {Commands::tr("Do &Not Run"), Commands::tr("&Run")})
                         == 1;
    page.window()->setProperty("acceptsCaveat", accepts);
    return accepts;
}

void test(TabView& tabs, const Markbook& book, const MakeSuite& makeSuite)
{
    TabPage& page = tabs.page();
    page.withdrawReport();
    page.run(
        Commands::tr("Preparing the tests…"), std::bind_front(prepareTest, book, makeSuite),
        [&tabs, &page](Result<PreparedTest> prepared) {
            if (!prepared) {
                page.report(Commands::tr("Nothing was tested."), prepared.error());
                return;
            }
            // A user who has agreed once is not asked again for the same solutions.
            bool& isSandboxed = prepared->job.book.settings.isSandboxed;
            if (isSandboxed && !prepared->sandbox
                && ask(&page, toSentence(prepared->sandbox.error()),
                       Commands::tr(
                           "Without one, these programs can read, change and send your files. Run only those that you trust."),
                       {Commands::tr("Do &Not Run"), Commands::tr("&Run Without a Sandbox")})
                       != 1)
                return;
            isSandboxed = isSandboxed && prepared->sandbox;
            if (isSandboxed && needsSandbox(prepared->job.solutions, prepared->job.suite)
                && !acceptsCaveat(page))
                return;
            tabs.workspace().startGrading(std::move(prepared->job), page.tab());
        });
}

/// Gives the markbook as the user has changed it.
std::optional<Markbook> askAbout(TabPage& page, Markbook book)
{
    const bool offersRobot = page.tab().activityAs<RobotActivity>() != nullptr;
    if (book.kind == "robot" && !offersRobot) {
        page.report(Commands::tr("Nothing was tested."),
                    {Message::tr("these are programs for the robot; open their task first")});
        return std::nullopt;
    }
    const std::vector<Entry> offered = answerableBoardsOf(page.document());
    const bool usesOffered =
        !offered.empty() && std::ranges::equal(offered, book.ownBoards, {}, &Entry::board, &Entry::board);
    const std::optional<MarkingChoice> choice = askHowToMark(
        &page, book.source,
        {book.kind.isEmpty() ? kindNameOf(page.tab()) : book.kind, book.settings, book.scale, usesOffered},
        offersRobot);
    if (!choice)
        return std::nullopt;
    // Boards that came from another document stay, or the marks would change with the tab that is open.
    if (choice->usesOwnBoards || usesOffered || choice->kind != book.kind)
        book.ownBoards = choice->usesOwnBoards ? offered : std::vector<Entry>();
    std::erase_if(book.ownBoards, [&choice](const Entry& entry) {
        return kindName(kindOf(entry.board)) != choice->kind.toStdString();
    });
    book.kind = choice->kind;
    book.settings = choice->settings;
    book.scale = choice->scale;
    return book;
}

} // namespace

std::vector<Entry> answerableBoardsOf(const Document& document)
{
    std::vector<Entry> boards;
    std::ranges::copy_if(document.entries(), std::back_inserter(boards),
                         [](const Entry& entry) { return checkAnswerable(entry.board).has_value(); });
    return boards;
}

void testProgram(TabView& tabs)
{
    const TabModel& tab = tabs.page().tab();
    const QString title =
        Commands::tr("Test a Program")
        + (tab.activityAs<RobotActivity>() ? QString() : ": " + toolsetOf(tab.kind()).title);
    const QString path = QFileDialog::getOpenFileName(&tabs, title, solutionsFolder(tabs));
    if (holdsAClass(path))
        markClass(tabs, path);
    else if (!path.isEmpty())
        test(tabs, {.source = path}, suiteMaker(tab.document(), {.kind = kindNameOf(tab)}));
}

void markFolder(TabView& tabs)
{
    if (const QString path =
            QFileDialog::getExistingDirectory(&tabs, Commands::tr("Mark a Folder"), solutionsFolder(tabs));
        !path.isEmpty())
        markClass(tabs, path);
}

void markArchive(TabView& tabs)
{
    if (const QString path =
            QFileDialog::getOpenFileName(&tabs, Commands::tr("Mark an Archive"), solutionsFolder(tabs),
                                         Commands::tr("Archives and saved marks") + " (*.zip *.marks.json)");
        !path.isEmpty())
        markClass(tabs, path);
}

bool holdsAClass(const QString& path)
{
    return QFileInfo(path).isDir() || isArchiveName(path) || isMarkbookPath(path);
}

void markClass(TabView& tabs, const QString& path)
{
    const QString saved = isMarkbookPath(path) ? path : markbookPathFor(path);
    Result<Markbook> book = loadMarkbook(saved);
    if (!book) {
        tabs.page().report(Commands::tr("%1 was not opened.").arg(QFileInfo(saved).fileName()), book.error());
        return;
    }
    if (saved != path)
        book->source = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    // Saved marks open as they were left.
    const bool isSettled = saved == path && kindNamed(book->kind.toStdString());
    if (const std::optional<Markbook> chosen = isSettled ? *book : askAbout(tabs.page(), *book)) {
        rememberFile(chosen->source);
        test(tabs, *chosen, suiteMaker(tabs.page().document(), *chosen));
    }
}

void changeMarking(TabView& tabs)
{
    Grading& grading = tabs.workspace().grading();
    if (const std::optional<Markbook> chosen = askAbout(tabs.page(), grading.job().book)) {
        grading.setScale(chosen->scale);
        test(tabs, *chosen, suiteMaker(tabs.page().document(), *chosen));
    }
}

void testAgain(TabView& tabs)
{
    const Grading::Job& job = tabs.workspace().grading().job();
    test(tabs, job.book, [suite = job.suite](const Progress& /*progress*/) { return suite; });
}

QString kindNameOf(const TabModel& tab)
{
    return tab.activityAs<RobotActivity>() ? "robot" : toQString(kindName(tab.kind()));
}

} // namespace gridwright
