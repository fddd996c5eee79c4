#include "core/answer.h"
#include "core/homework/hand_in/handed_files.h"
#include "core/homework/marks/markbook_file.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/model/recent_files.h"
#include "ui/editor/tools/toolset.h"
#include "ui/homework/class_commands.h"
#include "ui/homework/class_dialogs.h"
#include "ui/homework/who_is_who.h"
#include "ui/robot/consent.h"
#include "ui/robot/robot_activity.h"
#include "ui/robot/unknowns_dialog.h"

#include <QFileDialog>

namespace gridwright {

namespace {

struct TestRequest {
    Markbook book;
    Sandbox sandbox{};
    Decisions saved{};
    bool asksWhoIsWho = false;
};

QString solutionsFolder(Classroom& room)
{
    const QStringList& handIns = room.grading().work().book.handIns;
    return handIns.isEmpty() ? recentFolder() : QFileInfo(handIns.back()).path();
}

/// The user's consent holds for as long as they stay with one class.
TestRequest sameClassAs(const Grading& grading)
{
    return {grading.work().book, grading.job().sandbox, grading.job().saved};
}

void test(TabPage& page, Classroom& room, TestRequest request)
{
    if (request.book.task.needsSandbox() && !obtainConsent(&page, request.sandbox))
        return;
    page.withdrawReport();
    page.run(Commands::tr("Preparing the tests…"),
             std::bind_front(ClassWork::read, request.book, request.sandbox),
             [&room, &page, request](const Result<ClassWork>& read) {
                 if (!read) {
                     page.report(Commands::tr("Nothing was tested."), read.error());
                     return;
                 }
                 const std::optional<ClassWork> work =
                     request.asksWhoIsWho && read->rowCount() > 1 ? askWhoIsWho(&page, *read) : *read;
                 Sandbox sandbox = request.sandbox;
                 if (work && (!work->needsSandbox() || obtainConsent(&page, sandbox)))
                     room.startGrading({*work, sandbox, request.saved}, page.tab());
             });
}

bool hasRobot(const TabPage& page)
{
    return page.tab().activityAs<RobotActivity>() != nullptr;
}

} // namespace

QString kindNameOf(const TabModel& tab)
{
    return tab.activityAs<RobotActivity>() ? robotKindName : toQString(kindName(tab.kind()));
}

std::vector<Entry> boardsFor(const QString& kindName, const Document& document)
{
    if (kindName == robotKindName)
        return {document.taskFields().begin(), document.taskFields().end()};
    std::vector<Entry> boards;
    for (const Entry& entry : document.entries()) {
        if (kindOf(entry.board) == kindNamed(kindName.toStdString()) && checkAnswerable(entry.board))
            boards.push_back({entry.board});
    }
    return boards;
}

void testProgram(TabPage& page, Classroom& room)
{
    const QString title = Commands::tr("Test a Program")
                          + (hasRobot(page) ? QString() : ": " + toolsetOf(page.tab().kind()).title);
    const QString path = QFileDialog::getOpenFileName(&page, title, solutionsFolder(room));
    if (holdsAClass(path)) {
        markClass(page, room, path);
        return;
    }
    Markbook book{.handIns = {path}, .task = {kindNameOf(page.tab())}};
    if (hasRobot(page))
        book.task.boards = boardsFor(robotKindName, page.document());
    if (!path.isEmpty() && confirmLeavingMarks(page, room))
        test(page, room, {book});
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
    if (confirmLeavingMarks(page, room))
        openClass(page, room, path);
}

void openClass(TabPage& page, Classroom& room, const QString& path)
{
    const QString marksPath = isMarkbookPath(path) ? path : markbookPathFor(path);
    const Result<Markbook> saved = loadMarkbook(marksPath);
    if (!saved) {
        page.report(Commands::tr("%1 was not opened.").arg(QFileInfo(marksPath).fileName()), saved.error());
        return;
    }

    std::optional<Markbook> book = *saved;
    if (const QString handIn = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
        marksPath != path && !book->handIns.contains(handIn))
        book->handIns = {handIn};
    if (book->task.kindName.isEmpty())
        book->task.kindName = kindNameOf(page.tab());
    // Saved marks open as they were left, but the first marks files did not hold a robot's task.
    const bool isSettled =
        marksPath == path && (book->task.kindName != robotKindName || !book->task.boards.empty());
    if (!isSettled && !confirmUnknownsOnce(page))
        return;
    if (!isSettled)
        book =
            askHowToMark(&page, *book, page.document(), hasRobot(page) && !room.isCounterexample(page.tab()));
    if (!book)
        return;
    rememberFile(book->handIns.value(0));
    test(page, room, {.book = *book, .saved = saved->decisions, .asksWhoIsWho = !isSettled});
}

void addHandIn(TabPage& page, Classroom& room)
{
    const QString title = Commands::tr("Add a Later Hand-In");
    const std::optional<int> form =
        ask(&page, title, Commands::tr("Its solutions join the table, and each pupil's best one counts."),
            {Commands::tr("An &Archive or Files…"), Commands::tr("A &Folder…")});
    QStringList paths;
    if (form == 0)
        paths = QFileDialog::getOpenFileNames(&page, title, solutionsFolder(room));
    else if (form == 1)
        paths << QFileDialog::getExistingDirectory(&page, title, solutionsFolder(room));
    paths.removeAll(QString());
    if (paths.isEmpty())
        return;

    TestRequest request = sameClassAs(room.grading());
    request.book.handIns << paths;
    request.book.handIns.removeDuplicates();
    request.asksWhoIsWho = true;
    test(page, room, request);
}

void changeMarking(TabPage& page, Classroom& room)
{
    Grading& grading = room.grading();
    // The robot of a counterexample has only the pupil's program, and no task.
    const bool offersRobot = hasRobot(page) && !room.isCounterexample(page.tab());
    const std::optional<Markbook> chosen =
        askHowToMark(&page, grading.work().book, page.document(), offersRobot);
    if (!chosen)
        return;
    Decisions decisions = grading.work().book.decisions;
    decisions.scale = chosen->decisions.scale;
    grading.decide(Grading::tr("Scale"), decisions);

    TestRequest request = sameClassAs(grading);
    request.asksWhoIsWho = chosen->listPath != request.book.listPath;
    request.book = *chosen;
    request.book.decisions = grading.work().book.decisions;
    test(page, room, request);
}

void testAgain(TabPage& page, Classroom& room)
{
    test(page, room, sameClassAs(room.grading()));
}

} // namespace gridwright
