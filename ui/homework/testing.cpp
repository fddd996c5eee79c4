#include "core/answer.h"
#include "core/homework/handed_files.h"
#include "core/homework/markbook_file.h"
#include "core/homework/solutions.h"
#include "core/programs/robot_marking.h"
#include "core/programs/sandbox.h"
#include "core/support/messages.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/model/recent_files.h"
#include "ui/editor/tools/toolset.h"
#include "ui/homework/class_commands.h"
#include "ui/homework/class_dialogs.h"
#include "ui/robot/robot_activity.h"

#include <QFileDialog>

namespace gridwright {
namespace {

using MakeSuite = std::function<Result<TestSuite>(const Progress&)>;

QString solutionsFolder(Classroom& room)
{
    const QString source = room.grading().job().book.source;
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

void test(TabPage& page, Classroom& room, const Markbook& book, const MakeSuite& makeSuite)
{
    page.withdrawReport();
    page.run(
        Commands::tr("Preparing the tests…"), std::bind_front(prepareTest, book, makeSuite),
        [&room, &page](Result<PreparedTest> prepared) {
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
            room.startGrading(std::move(prepared->job), page.tab());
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

void testProgram(TabPage& page, Classroom& room)
{
    const TabModel& tab = page.tab();
    const QString title =
        Commands::tr("Test a Program")
        + (tab.activityAs<RobotActivity>() ? QString() : ": " + toolsetOf(tab.kind()).title);
    const QString path = QFileDialog::getOpenFileName(&page, title, solutionsFolder(room));
    if (holdsAClass(path))
        markClass(page, room, path);
    else if (!path.isEmpty())
        test(page, room, {.source = path}, suiteMaker(tab.document(), {.kind = kindNameOf(tab)}));
}

void markFolder(TabPage& page, Classroom& room)
{
    if (const QString path =
            QFileDialog::getExistingDirectory(&page, Commands::tr("Mark a Folder"), solutionsFolder(room));
        !path.isEmpty())
        markClass(page, room, path);
}

void markArchive(TabPage& page, Classroom& room)
{
    if (const QString path =
            QFileDialog::getOpenFileName(&page, Commands::tr("Mark an Archive"), solutionsFolder(room),
                                         Commands::tr("Archives and saved marks") + " (*.zip *.marks.json)");
        !path.isEmpty())
        markClass(page, room, path);
}

bool holdsAClass(const QString& path)
{
    return QFileInfo(path).isDir() || isArchiveName(path) || isMarkbookPath(path);
}

void markClass(TabPage& page, Classroom& room, const QString& path)
{
    const QString saved = isMarkbookPath(path) ? path : markbookPathFor(path);
    Result<Markbook> book = loadMarkbook(saved);
    if (!book) {
        page.report(Commands::tr("%1 was not opened.").arg(QFileInfo(saved).fileName()), book.error());
        return;
    }
    if (saved != path)
        book->source = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    // Saved marks open as they were left.
    const bool isSettled = saved == path && kindNamed(book->kind.toStdString());
    if (const std::optional<Markbook> chosen = isSettled ? *book : askAbout(page, *book)) {
        rememberFile(chosen->source);
        test(page, room, *chosen, suiteMaker(page.document(), *chosen));
    }
}

void changeMarking(TabPage& page, Classroom& room)
{
    Grading& grading = room.grading();
    if (const std::optional<Markbook> chosen = askAbout(page, grading.job().book)) {
        grading.setScale(chosen->scale);
        test(page, room, *chosen, suiteMaker(page.document(), *chosen));
    }
}

void testAgain(TabPage& page, Classroom& room)
{
    const Grading::Job& job = room.grading().job();
    test(page, room, job.book, [suite = job.suite](const Progress& /*progress*/) { return suite; });
}

QString kindNameOf(const TabModel& tab)
{
    return tab.activityAs<RobotActivity>() ? "robot" : toQString(kindName(tab.kind()));
}

} // namespace gridwright
