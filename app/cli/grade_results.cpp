#include "app/cli/grade_results.h"

#include "app/cli/console.h"
#include "app/cli/report_json.h"
#include "core/files/files.h"
#include "core/files/json.h"
#include "core/homework/folder_writing.h"
#include "core/homework/marks/tables.h"
#include "core/homework/robot/robot_assignment.h"
#include "core/homework/robot/unknown_words.h"
#include "core/support/messages.h"
#include "ui/homework/feedback.h"

#include <QDir>

#include <iostream>

namespace gridwright {

namespace {

QString indented(const QString& text, const QString& margin)
{
    return text.isEmpty() ? text : QString('\n' + text).replace('\n', '\n' + margin);
}

QString textOf(const Submission& submission, const Report& report, const Standing& standing)
{
    QString outcome = titleOf(report.verdict);
    if (standing.mark.isEmpty())
        outcome = Cli::tr("%1, no mark").arg(outcome);
    else if (report.points)
        outcome = Cli::tr("mark %1, %2").arg(standing.mark, outcome);
    QString text = Cli::tr("%1: %2 (%3 of %4)")
                       .arg(submission.program.path, outcome, QString::number(report.passed),
                            QString::number(report.total));

    if (report.way && report.run.result.hasRun())
        text += indented(Cli::tr("Its input was %1.").arg(toQString(describe(*report.way))), "  ");
    if (report.counterexample)
        text += indented(
            toQString(inputText(*report.counterexample, report.way.value_or(InputForm()))).trimmed(), "    ");
    if (const QString printed = report.run.result.printed.trimmed().section('\n', -10).right(600);
        !printed.isEmpty())
        text += indented(Cli::tr("It printed:"), "  ") + indented(printed, "    ");
    return text + indented(reasonOf(report), "  ") + indented(standing.remarks.join('\n'), "  ");
}

void printLine(const QString& text)
{
    writeResult(withoutControls(text).toStdString() + '\n');
}

QStringList inputsOf(const QCommandLineParser& parser, const ClassWork& work)
{
    QStringList inputs = work.book.handIns;
    inputs << parser.value("boards") << parser.value("reference") << parser.value("marks");
    for (const Submission& row : work.rows()) {
        // An earlier run may have left its own results among the solutions.
        if (row.state == Submission::State::Stray && row.pupil.isEmpty() && row.program.path.endsWith(".csv"))
            continue;
        inputs << row.paths;
        for (const char* container : {".zip/", ".gridwright/"}) {
            if (const qsizetype at = row.program.path.indexOf(container, 0, Qt::CaseInsensitive); at >= 0)
                inputs << row.program.path.left(row.program.path.indexOf('/', at));
        }
        for (const QString& name : row.program.files.keys())
            inputs << QFileInfo(row.program.path).dir().filePath(name);
    }
    return inputs;
}

int refuseToReplace(const QString& path)
{
    return refuse(path,
                  {toMessage(Cli::tr("the result would replace one of the inputs; name another file"))});
}

int writeFeedback(const QCommandLineParser& parser, const ClassWork& work)
{
    const QString path = parser.value("feedback");
    const Result<ProgramFiles> files = feedbackFiles(work, terminalProgress(Cli::tr("Drawing")));
    if (!files)
        return refuse(path, files.error());
    const QStringList inputs = inputsOf(parser, work);
    for (const QString& name : files->keys()) {
        const QString page = QDir(path).filePath(name);
        if (QFileInfo::exists(page) && std::ranges::any_of(inputs, std::bind_front(isSameFile, page)))
            return refuseToReplace(page);
    }
    const Status written = writeFolderOrArchive(path, *files);
    return written ? 0 : refuse(path, written.error());
}

} // namespace

int checkResultPaths(const QCommandLineParser& parser, const ClassWork& work)
{
    const QStringList inputs = inputsOf(parser, work);
    QStringList results;
    for (const QString option : {"marks", "csv", "gradebook", "feedback"}) {
        const QString path = parser.value(option);
        if (path.isEmpty())
            continue;
        const bool fillsList = option == "gradebook" && work.list().form != ClassList::Form::Names;
        const bool isInput = option != "marks" && QFileInfo(path).isFile()
                             && std::ranges::any_of(inputs, std::bind_front(isSameFile, path));
        if (isInput || (!fillsList && isSameFile(path, work.book.listPath))
            || results.contains(QFileInfo(path).absoluteFilePath()))
            return refuseToReplace(path);
        results << QFileInfo(path).absoluteFilePath();
    }
    return 0;
}

int writeResultFiles(const QCommandLineParser& parser, ClassWork& work)
{
    if (parser.isSet("csv")) {
        if (const Status written = writeFile(parser.value("csv"), verdictTable(work)); !written)
            return refuse(parser.value("csv"), written.error());
    }
    if (parser.isSet("gradebook")) {
        const Gradebook gradebook = gradebookOf(work);
        if (const Status written = writeFile(parser.value("gradebook"), gradebook.bytes); !written)
            return refuse(parser.value("gradebook"), written.error());
        work.book.columns = gradebook.columns;
        for (const QString& sentence : gradebook.leftOut)
            warn(parser.value("gradebook"), {toMessage(sentence)});
    }
    if (const int refused = parser.isSet("feedback") ? writeFeedback(parser, work) : 0; refused != 0)
        return refused;

    const QString waiting = waitingSentence(work);
    if (!waiting.isEmpty() && (parser.isSet("csv") || parser.isSet("gradebook") || parser.isSet("feedback")))
        warn("gridwright", {toMessage(waiting)});
    return 0;
}

void printTask(const ClassWork& work)
{
    if (std::cmp_greater(work.book.task.robotTasks().size(), work.tasks().size()))
        warn("gridwright",
             {toMessage(
                 Cli::tr("no file names its task, so all are marked on the first; --board picks another"))});
    for (const SharedAssignment& task : work.tasks()) {
        const auto* robot = dynamic_cast<const RobotAssignment*>(task.get());
        if (!robot)
            continue;
        for (int number = 0; const ExamModel& model : robot->models())
            std::cerr << withoutControls(task->title() + ": " + describeModel(model, ++number).join("\n  "))
                             .toStdString()
                      << '\n';
    }
}

void printReports(const QCommandLineParser& parser, const ClassWork& work)
{
    const Standings standings = standingsOf(work);
    for (const auto& [row, report] : work.reports.asKeyValueRange()) {
        const Submission& submission = work.rows()[row];
        if (submission.state == Submission::State::Absent)
            warn(submission.pupil, {submission.why});
        else if (report.verdict == Verdict::NotGraded)
            warn(submission.program.path, {Message::tr("not graded: %1").arg(report.reason)});
        else if (parser.isSet("json"))
            writeResult(jsonText(jsonOf(submission, report, standings.rows[row],
                                        work.book.task.kindName == robotKindName))
                            .toStdString()
                        + '\n');
        else
            printLine(textOf(submission, report, standings.rows[row]));

        if (!report.ownWords.isEmpty())
            warn(submission.program.path,
                 {toMessage(Cli::tr("it answers '%1' or '%2'; say which is which with --yes and --no")
                                .arg(report.ownWords.front(), report.ownWords.back()))});
        if (!work.list().pupils.isEmpty() && !submission.pupil.isEmpty()
            && std::ranges::count(work.list().pupils, submission.pupil, &ListedPupil::name) == 0)
            warn(submission.program.path, {Message::tr("it is not clear who on the class list this is")});
    }
    if (parser.isSet("json"))
        return;
    for (const auto& [cause, pupils] : causesIn(work)) {
        if (pupils > 1)
            printLine(Cli::tr("%n pupil(s): %1", nullptr, pupils).arg(cause));
    }
}

} // namespace gridwright
