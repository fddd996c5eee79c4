#include "app/cli/command.h"
#include "app/cli/options.h"
#include "app/cli/report_json.h"
#include "core/files/files.h"
#include "core/files/json.h"
#include "core/homework/folder_writing.h"
#include "core/homework/markbook_file.h"
#include "core/homework/reports.h"
#include "core/homework/solutions.h"
#include "core/programs/robot_marking.h"
#include "core/programs/robot_programs.h"
#include "core/support/messages.h"
#include "ui/homework/feedback.h"

#include <QDir>
#include <QFileInfo>

namespace gridwright {
namespace {

bool isForRobot(const QCommandLineParser& parser)
{
    return parser.positionalArguments().constFirst() == "robot";
}

std::expected<QList<Solution>, int> solutionsOf(const QCommandLineParser& parser)
{
    QList<Solution> all;
    QSet<QString> taken;
    for (const QString& path : parser.positionalArguments().mid(1)) {
        const Result<QList<Solution>> found = solutionsIn(path, isForRobot(parser));
        if (!found)
            return std::unexpected(refuse(path, found.error()));
        for (const Solution& solution : *found) {
            if (!taken.contains(solution.path))
                all << solution;
        }
        for (const Solution& solution : *found)
            taken << solution.path;
    }
    return all;
}

std::expected<Markbook, int> markbookOf(const QCommandLineParser& parser)
{
    Result<Markbook> book = parser.isSet("marks") ? loadMarkbook(parser.value("marks")) : Markbook();
    if (!book)
        return std::unexpected(refuse(parser.value("marks"), book.error()));
    const auto input = choiceOption(parser, "input", namesOf(inputFormNames(), std::identity()));
    if (!input)
        return std::unexpected(input.error());
    const Result<Scale> scale = parser.isSet("scale") ? Scale::read(parser.value("scale")) : book->scale;
    if (!scale)
        return std::unexpected(refuse("--scale", scale.error()));
    book->scale = *scale;
    book->source = parser.positionalArguments().at(1);
    book->settings = {parser.value("function"), parser.value("input").toLower()};
    return *book;
}

std::expected<TestSuite, int> robotSuiteFor(const QCommandLineParser& parser)
{
    const QString path = parser.value("boards");
    if (path.isEmpty())
        return std::unexpected(refuse(Cli::tr("grade robot needs the fields; give them with --boards")));
    const auto steps = numberOption(parser, "max-steps", RunOptions::usualSteps, 1, INT_MAX);
    if (!steps)
        return std::unexpected(steps.error());
    const Result<LoadedFile> file = loadFile(path, {.kind = Kind::Maze});
    if (!file)
        return std::unexpected(refuse(path, file.error()));
    const Entries all = file->reading.entries;
    const auto number = numberOption(parser, "board", 1, 1, all.size());
    if (!number)
        return std::unexpected(number.error());

    // A document's own task applies to its own fields alone.
    const Entries own = taskFieldsAround(all, *number - 1);
    RobotTask task = *own.front().robot;
    const bool isOwn = parser.isSet("board") || !task.solution.text.empty() || !task.tests.empty();
    const Result<RobotProgram> reference =
        parser.isSet("reference") ? loadRobotProgram(parser.value("reference")) : task.solution;
    if (!reference)
        return std::unexpected(refuse(parser.value("reference"), reference.error()));
    task.solution = *reference;
    task.stretches = task.stretches || parser.isSet("stretch");
    task.needsSameEnd = task.needsSameEnd || parser.isSet("same-end");
    Result<RobotSuite> suite = robotSuiteOf(isOwn ? own : all, task, !parser.isSet("no-sandbox"));
    if (!suite)
        return std::unexpected(refuse(path, suite.error()));
    return suiteOf(std::move(*suite), static_cast<std::int64_t>(*steps));
}

std::expected<TestSuite, int> suiteFor(const QCommandLineParser& parser, Kind kind)
{
    if (isForRobot(parser))
        return robotSuiteFor(parser);
    for (const char* name : {"reference", "stretch", "same-end", "max-steps", "board"}) {
        if (parser.isSet(name))
            return std::unexpected(refuse(Cli::tr("--%1 is only for grade robot").arg(name)));
    }
    const QString path = parser.value("boards");
    const Result<LoadedFile> file = parser.isSet("boards") ? loadFile(path, {.kind = kind}) : LoadedFile{};
    const Result<TestSuite> suite =
        file ? suiteOf(defaultExercise(kind), file->reading.entries) : failure(file);
    if (!suite)
        return std::unexpected(refuse(path, suite.error()));
    return *suite;
}

QString indented(const QString& text, const QString& margin)
{
    return text.isEmpty() ? text : QString('\n' + text).replace('\n', '\n' + margin);
}

QString outcomeOf(const Report& report)
{
    return report.robot ? Cli::tr("mark %1, %2").arg(report.robot->mark).arg(titleOf(report.verdict))
                        : titleOf(report.verdict);
}

QString inputFormOf(const Report& report)
{
    return report.way && report.result.hasRun()
               ? Cli::tr("Its input was %1.").arg(toQString(describe(*report.way)))
               : QString();
}

QString textOf(const Report& report)
{
    QString text = Cli::tr("%1: %2 (%3 of %4)")
                       .arg(report.solution.path, outcomeOf(report))
                       .arg(report.passed)
                       .arg(report.total);
    text += indented(inputFormOf(report), "  ");
    if (report.counterexample)
        text += indented(
            toQString(inputText(*report.counterexample, report.way.value_or(InputForm()))).trimmed(), "    ");
    if (const QString printed = report.result.printed.trimmed().section('\n', -10).right(600);
        !printed.isEmpty())
        text += indented(Cli::tr("It printed:"), "  ") + indented(printed, "    ");
    return text + indented(reasonOf(report), "  ");
}

void printReports(const QCommandLineParser& parser, const QList<Report>& reports, const Markbook& book)
{
    for (const Report& report : reports) {
        if (report.verdict == Verdict::NotGraded)
            warn(report.solution.path, {Message::tr("not graded: %1").arg(report.result.message)});
        else
            writeResult((parser.isSet("json") ? jsonText(jsonOf(report, book))
                                              : withoutControls(textOf(report)).toUtf8())
                            .toStdString()
                        + '\n');
    }
    for (const auto& [cause, pupils] : parser.isSet("json") ? causesIn({}) : causesIn(reports)) {
        if (pupils > 1)
            writeResult((withoutControls(Cli::tr("%n pupil(s): %1", nullptr, pupils).arg(cause)) + '\n')
                            .toStdString());
    }
}

int writeResultFiles(const QCommandLineParser& parser, const QList<Report>& reports, const Markbook& book)
{
    const auto writeFeedback = [&](const QString& path) {
        const Result<ProgramFiles> files = feedbackFiles(reports, book, terminalProgress(Cli::tr("Drawing")));
        return files ? writeFolder(path, *files) : failure(files);
    };
    const QList<std::pair<QString, std::function<Status(const QString&)>>> writers{
        {"marks", [&](const QString& /*path*/) { return saveMarkbook(book); }},
        {"csv", [&](const QString& path) { return writeFile(path, csvOf(reports, book).toStdString()); }},
        {"gradebook",
         [&](const QString& path) { return writeFile(path, gradebookOf(reports, book).toStdString()); }},
        {"feedback", writeFeedback}};
    for (const auto& [option, write] : writers) {
        if (const Status written = parser.isSet(option) ? write(parser.value(option)) : Status(); !written)
            return refuse(parser.value(option), written.error());
    }
    return 0;
}

int checkInputsStay(const QCommandLineParser& parser, const QList<Solution>& solutions)
{
    QStringList inputs = parser.positionalArguments().mid(1)
                         << parser.value("boards") << parser.value("reference") << parser.value("marks");
    for (const Solution& solution : solutions) {
        for (const QString& name : solution.files.keys())
            inputs << solution.path << QFileInfo(solution.path).dir().filePath(name);
    }
    for (const QString& table : {parser.value("csv"), parser.value("gradebook")}) {
        if (std::ranges::any_of(inputs, std::bind_front(isSameFile, table)))
            return refuse(
                table, {toMessage(Cli::tr("the table would replace one of the inputs; name another file"))});
    }
    return 0;
}

int runGrade(const QCommandLineParser& parser)
{
    const auto kind = isForRobot(parser) ? Kind::Maze : kindOperand(parser);
    if (!kind)
        return kind.error();
    auto book = markbookOf(parser);
    if (!book)
        return book.error();
    const auto solutions = solutionsOf(parser);
    if (!solutions)
        return solutions.error();
    const auto suite = suiteFor(parser, *kind);
    if (!suite)
        return suite.error();
    const auto isSandboxed = sandboxOption(parser, needsSandbox(*solutions, *suite));
    if (!isSandboxed)
        return isSandboxed.error();
    if (const int refused = checkInputsStay(parser, *solutions); refused != 0)
        return refused;

    book->settings.isSandboxed = *isSandboxed;
    book->kind = suite->kindName();
    QList<Report> reports(solutions->size());
    gradeChanged(
        *solutions, *suite, *book, [&reports](int index, const Report& report) { reports[index] = report; },
        terminalProgress(Cli::tr("Testing")));
    const auto graded = reports.size() - std::ranges::count(reports, Verdict::NotGraded, &Report::verdict);
    if (graded == 0) {
        printReports(parser, reports, *book);
        return refuse(Cli::tr("found no solution that can be graded"));
    }
    book->remember(reports, *suite);
    if (const int refused = writeResultFiles(parser, reports, *book); refused != 0)
        return refused;
    printReports(parser, reports, *book);
    return std::max(finishResults(),
                    std::ranges::count(reports, Verdict::Passed, &Report::verdict) < graded ? 1 : 0);
}

} // namespace

Command gradeCommand()
{
    return {
        .name = "grade",
        .summary = Cli::tr("Test programs in a sandbox, and find a smallest board that each fails on."),
        .example = "gridwright grade rook solutions/ --csv marks.csv",
        .operands = {{"KIND", Cli::tr("maze, rook, sudoku or robot.")},
                     {"SOLUTION...", Cli::tr("A program, or a folder or a zip archive of them.")}},
        .draws = true,
        .options =
            {
                {"json", Cli::tr("Print one JSON object a solution.")},
                {"csv", Cli::tr("Also write a table for a spreadsheet."), "OUT"},
                {"gradebook", Cli::tr("Also write a table with each pupil's mark."), "OUT"},
                {"feedback", Cli::tr("Also write a PDF for each pupil into this folder."), "DIR"},
                {"scale", Cli::tr("Each mark with its least percent, as in 5:100,4:80,3:60,2:0."), "SCALE"},
                {"marks", Cli::tr("Keep the marks in this file, and run only what has changed since."),
                 "FILE"},
                {"input",
                 Cli::tr("What programs read: rows, sized, spaced or list. By default each is tried."),
                 "FORM"},
                {"boards", Cli::tr("Test on these boards too."), "FILE"},
                {"function", Cli::tr("The function to call, where that is in doubt."), "NAME"},
                {"reference",
                 Cli::tr("Robot: the teacher's solution; by default the fields' marks are the target."),
                 "PROGRAM"},
                {"stretch", Cli::tr("Robot: also test on shorter and longer forms of each field.")},
                {"same-end", Cli::tr("Robot: it must end in the same cell as the teacher's solution.")},
                {"board", Cli::tr("Robot: use only the task of this board, counted from 1."), "N"},
                {"max-steps", Cli::tr("End the run after this many steps; 10 million by default."), "N"},
                {"no-sandbox",
                 Cli::tr("Run without a sandbox: the programs can then read and change your files.")},
            },
        .run = runGrade,
    };
}

} // namespace gridwright
