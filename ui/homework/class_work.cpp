#include "core/files/file_writing.h"
#include "core/homework/folder_writing.h"
#include "core/homework/judges.h"
#include "core/homework/reports.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/model/recent_files.h"
#include "ui/homework/assignment.h"
#include "ui/homework/class_commands.h"
#include "ui/homework/class_dialogs.h"
#include "ui/homework/feedback.h"

#include <QFileDialog>

namespace gridwright {
namespace {

/// Results go beside the solutions and not among them, where they would be taken for a pupil's files.
QString besideSolutions(const Grading& grading, const QString& name)
{
    const QFileInfo source(grading.job().book.source);
    return source.dir().filePath(source.completeBaseName() + '-' + name);
}

void reportExport(TabPage& page, const QString& path, const Status& written)
{
    const QString name = QFileInfo(path).fileName();
    if (written)
        page.banner().say(Notice::Tone::Information,
                          Commands::tr("It is saved as %1.").arg(QDir::toNativeSeparators(path)));
    else
        page.report(Commands::tr("%1 was not saved.").arg(name), written.error());
}

void exportTable(TabPage& page, Classroom& room, const QString& title, const QString& name,
                 const QByteArray& table)
{
    if (const auto path = askPathToWrite(&page, title, besideSolutions(room.grading(), name + ".csv")))
        reportExport(page, *path, writeFile(*path, table.toStdString()));
}

/// The user names a folder as a file is named, because a chooser of folders cannot suggest a new one.
QString askNewFolder(QWidget* parent, const QString& title, const QString& suggested)
{
    QString path = suggested;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = suggested + '-' + QString::number(number);
    return QFileDialog::getSaveFileName(parent, title, path, Commands::tr("A new folder") + " (*)");
}

} // namespace

void writeAssignment(TabPage& page)
{
    const std::optional<HomeworkChoice> choice = askHomework(&page, kindNameOf(page.tab()));
    const QString folder =
        choice
            ? askNewFolder(&page, Commands::tr("Save the Homework"),
                           QDir(recentFolder())
                               .filePath(choice->judge.isEmpty() ? Commands::tr("homework") : choice->judge))
            : QString();
    if (folder.isEmpty())
        return;
    const std::optional<Kind> kind = kindNamed(choice->kind.toStdString());
    const bool isForRobot = !kind;
    const Exercise& exercise = defaultExercise(kind.value_or(Kind::Maze));
    const Entries fields = page.document().taskFields();
    std::vector<Entry> boards =
        choice->usesOwnBoards ? answerableBoardsOf(page.document()) : std::vector<Entry>();
    if (isForRobot)
        boards.assign(fields.begin(), fields.end());
    const auto work = [=, &exercise](const Progress& progress) {
        Result<ProgramFiles> files;
        if (isForRobot)
            files = robotHomework(boards, choice->wording, true, progress);
        else
            files = choice->judge.isEmpty() ? exerciseHomework(exercise, boards, choice->wording)
                                            : judgePackage(choice->judge, exercise, boards, choice->wording);
        return files ? writeHomework(folder, *files) : failure(files);
    };
    page.run(Commands::tr("Drawing the pages…"), work, std::bind_front(reportExport, std::ref(page), folder));
}

void changeMark(TabPage& page, Classroom& room)
{
    Grading& grading = room.grading();
    const int row = grading.currentRow();
    if (const std::optional<Note> note = askNote(&page, grading.reports().value(row), grading.job().book)) {
        grading.setNote(row, *note);
        // Undo is to take this back, wherever the keyboard was.
        room.workspace().setHistoryInFocus(&grading);
    }
}

void exportVerdicts(TabPage& page, Classroom& room)
{
    const Grading& grading = room.grading();
    exportTable(page, room, Commands::tr("Save the Verdicts"), Commands::tr("verdicts"),
                csvOf(grading.reports().values(), grading.job().book, grading.folder()));
}

void exportGradebook(TabPage& page, Classroom& room)
{
    const Grading& grading = room.grading();
    exportTable(page, room, Commands::tr("Save the Gradebook"), Commands::tr("gradebook"),
                gradebookOf(grading.reports().values(), grading.job().book));
}

void exportFeedback(TabPage& page, Classroom& room)
{
    const Grading& grading = room.grading();
    const QString folder = askNewFolder(&page, Commands::tr("Save the Feedback"),
                                        besideSolutions(grading, Commands::tr("feedback")));
    const auto work = [folder, reports = grading.reports().values(),
                       book = grading.job().book](const Progress& progress) {
        const Result<ProgramFiles> files = feedbackFiles(reports, book, progress);
        return files ? writeFolder(folder, *files) : failure(files);
    };
    if (!folder.isEmpty())
        page.run(Commands::tr("Drawing the pages…"), work,
                 std::bind_front(reportExport, std::ref(page), folder));
}

} // namespace gridwright
