#include "core/files/file_writing.h"
#include "core/homework/folder_writing.h"
#include "core/homework/hand_in/moodle.h"
#include "core/homework/marks/markbook_file.h"
#include "core/homework/marks/tables.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/model/recent_files.h"
#include "ui/homework/class_commands.h"
#include "ui/homework/class_dialogs.h"
#include "ui/homework/feedback.h"
#include "ui/homework/handout.h"
#include "ui/robot/consent.h"
#include "ui/robot/unknowns_dialog.h"

#include <QFileDialog>

namespace gridwright {

namespace {

/// Results go beside the solutions and not among them, where they would be taken for a pupil's files.
QString besideSolutions(const ClassWork& work, const QString& name)
{
    const QFileInfo handIn(work.book.handIns.front());
    return handIn.dir().filePath(handIn.completeBaseName() + '-' + name);
}

void reportExport(TabPage& page, const QString& path, QStringList remarks, const Status& written)
{
    if (!written) {
        page.report(Commands::tr("%1 was not saved.").arg(QFileInfo(path).fileName()), written.error());
        return;
    }
    constexpr qsizetype mostRemarks = 4;
    remarks.removeAll(QString());
    if (remarks.size() > mostRemarks)
        remarks = remarks.first(mostRemarks)
                  << Commands::tr("There are %1 more of these.").arg(remarks.size() - mostRemarks);
    const QString saved = Commands::tr("It is saved as %1.").arg(QDir::toNativeSeparators(path));
    page.banner().say(remarks.isEmpty() ? Notice::Tone::Information : Notice::Tone::Trouble,
                      (QStringList{saved} + remarks).join(' '));
}

/// The user names a folder as a file is named, because a chooser of folders cannot suggest a new one.
QString askNewFolder(QWidget* parent, const QString& title, const QString& suggested)
{
    QString path = suggested;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = suggested + '-' + QString::number(number);
    return QFileDialog::getSaveFileName(parent, title, path, Commands::tr("A new folder") + " (*)");
}

/// Returns the file that the marks are now saved in too.
std::optional<QString> saveMarksElsewhere(TabPage& page, const Markbook& book)
{
    QString path = QFileDialog::getSaveFileName(&page, Commands::tr("Save the Marks"),
                                                QDir::home().filePath(QFileInfo(book.path).fileName()),
                                                Commands::tr("Saved marks") + " (*.marks.json)");
    if (path.isEmpty())
        return std::nullopt;
    Markbook moved = book.movedTo(isMarkbookPath(path) ? path : markbookPathFor(path));
    Decisions none;
    if (const Status saved = saveMarkbook(moved, none); !saved) {
        page.report(Commands::tr("%1 was not saved.").arg(QFileInfo(moved.path).fileName()), saved.error());
        return std::nullopt;
    }
    return moved.path;
}

} // namespace

void writeAssignment(TabPage& page)
{
    if (!confirmUnknownsOnce(page))
        return;
    const std::optional<HomeworkChoice> choice = askHomework(&page, page.document(), kindNameOf(page.tab()));
    if (!choice)
        return;
    const AssignmentSource source = choice->source;
    Sandbox sandbox;
    if (source.needsSandbox() && !obtainConsent(&page, sandbox))
        return;
    const QString folder = askNewFolder(
        &page, Commands::tr("Save the Homework"),
        QDir(recentFolder())
            .filePath(choice->options.judge.isEmpty() ? Commands::tr("homework") : choice->options.judge));
    if (folder.isEmpty())
        return;

    const auto work = [=](const Progress& progress) {
        const Result<ProgramFiles> files = handoutOf(source, choice->options, sandbox, progress);
        return files ? writeFolderKeepingOthers(folder, *files) : failure(files);
    };
    page.run(Commands::tr("Drawing the pages…"), work,
             std::bind_front(reportExport, std::ref(page), folder, QStringList()));
}

void exportVerdicts(TabPage& page, Classroom& room)
{
    const ClassWork& work = room.grading().work();
    if (const auto path = askPathToWrite(&page, Commands::tr("Save the Verdicts"),
                                         besideSolutions(work, Commands::tr("verdicts") + ".csv")))
        reportExport(page, *path, {waitingSentence(work)},
                     writeFile(*path, verdictTable(work, room.grading().folder())));
}

void exportGradebook(TabPage& page, Classroom& room)
{
    ClassWork work = room.grading().work();
    const bool isOfTerm = work.list().form == ClassList::Form::Gradebook;
    const auto path = askPathToWrite(&page, Commands::tr("Save the Gradebook"),
                                     isOfTerm ? work.book.listPath
                                              : besideSolutions(work, Commands::tr("gradebook") + ".csv"));
    if (!path)
        return;
    // The term's gradebook may have gained other columns since it was read.
    if (const Status refreshed = work.refreshList(); !refreshed) {
        reportExport(page, *path, {}, refreshed);
        return;
    }
    const Gradebook gradebook = gradebookOf(work);
    const Status written = writeFile(*path, gradebook.bytes);
    reportExport(page, *path, QStringList{waitingSentence(work)} + gradebook.leftOut, written);
    if (written)
        room.grading().setColumns(gradebook.columns);
}

void exportFeedback(TabPage& page, Classroom& room)
{
    const ClassWork& work = room.grading().work();
    const QString title = Commands::tr("Save the Feedback");
    const QString suggested = besideSolutions(work, Commands::tr("feedback"));
    const bool isFromMoodle = std::ranges::any_of(
        work.rows(), [](const Submission& row) { return moodleNameIn(row.program.path).has_value(); });
    const QString path = isFromMoodle ? askPathToWrite(&page, title, suggested + ".zip").value_or(QString())
                                      : askNewFolder(&page, title, suggested);
    if (path.isEmpty())
        return;

    const auto write = [path, work](const Progress& progress) {
        const Result<ProgramFiles> files = feedbackFiles(work, progress);
        return files ? writeFolderOrArchive(path, *files) : failure(files);
    };
    page.run(Commands::tr("Drawing the pages…"), write,
             std::bind_front(reportExport, std::ref(page), path, QStringList{waitingSentence(work)}));
}

void moveMarks(TabPage& page, Classroom& room)
{
    if (const std::optional<QString> path = saveMarksElsewhere(page, room.grading().work().book))
        openClass(page, room, *path);
}

bool confirmLeavingMarks(TabPage& page, Classroom& room)
{
    if (room.grading().ensureSaved())
        return true;
    const std::optional<int> answer =
        ask(&page, Commands::tr("Your marks could not be saved beside the solutions."),
            Commands::tr("They will be lost unless you save them elsewhere."),
            {Commands::tr("&Save Elsewhere…"), Commands::tr("&Discard")});
    return answer == 1 || (answer == 0 && saveMarksElsewhere(page, room.grading().work().book));
}

} // namespace gridwright
