#include "app/cli/command.h"
#include "app/cli/options.h"
#include "ui/files/files.h"
#include "ui/platform/sandbox.h"
#include "ui/run/reports.h"
#include "ui/run/robot_marking.h"
#include "ui/run/robot_programs.h"
#include "ui/support/messages.h"

#include <QFileInfo>

namespace gridwright {
namespace {

bool isForRobot(const QCommandLineParser& parser)
{
    return parser.positionalArguments().constFirst() == "robot";
}

std::expected<QList<Solution>, int> solutionsOf(const QCommandLineParser& parser)
{
    const QStringList paths = parser.positionalArguments().mid(1);
    const auto find = isForRobot(parser) ? robotProgramsIn : solutionsIn;
    for (const QString& path : paths) {
        if (find({path}).isEmpty() || !QFileInfo::exists(path))
            return std::unexpected(refuse(
                path,
                {toMessage(
                    isForRobot(parser)
                        ? Cli::tr("found no solution; expected a .kum, .txt or .py file, or a folder of them")
                        : Cli::tr(
                              "found no solution; expected a .py file, an executable or a folder of them"))}));
    }
    const QStringList found = find(paths);
    const auto isPython = [](const QString& path) { return path.endsWith(".py", Qt::CaseInsensitive); };
    const auto isSandboxed =
        sandboxOption(parser, !isForRobot(parser) || std::ranges::any_of(found, isPython));
    if (!isSandboxed)
        return std::unexpected(isSandboxed.error());
    QList<Solution> solutions;
    for (const QString& path : found) {
        if (const Result<QString> python = findPython(*isSandboxed); !python && isPython(path))
            return std::unexpected(refuse(path, python.error()));
        solutions << Solution{path, parser.value("function"), *isSandboxed};
    }
    return solutions;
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

QString textOf(const Report& report)
{
    QString text = Cli::tr("%1: %2 (%3 of %4)")
                       .arg(report.solution.path, outcomeOf(report))
                       .arg(report.passed)
                       .arg(report.total);
    for (const std::string& row :
         report.counterexample ? rowTexts(*report.counterexample) : std::vector<std::string>())
        text += "\n    " + toQString(row);
    if (report.verdict != Verdict::Passed)
        text += "\n  " + reasonOf(report).replace('\n', "\n  ");
    // Control characters are removed, so that a solution's output cannot send commands to the terminal.
    return text.removeIf([](QChar c) { return c.category() == QChar::Other_Control && c != '\n'; });
}

int runGrade(const QCommandLineParser& parser)
{
    const auto kind = isForRobot(parser) ? Kind::Maze : kindOperand(parser);
    if (!kind)
        return kind.error();
    const auto solutions = solutionsOf(parser);
    if (!solutions)
        return solutions.error();
    const auto suite = suiteFor(parser, *kind);
    if (!suite)
        return suite.error();
    const QString csv = parser.value("csv");
    if (isSameFile(csv, parser.value("boards")) || isSameFile(csv, parser.value("reference"))
        || std::ranges::any_of(*solutions,
                               [&csv](const Solution& each) { return isSameFile(csv, each.path); }))
        return refuse(csv,
                      {toMessage(Cli::tr("the table would replace one of the inputs; name another file"))});

    std::vector<Report> reports(static_cast<std::size_t>(solutions->size()));
    gradeAll(
        *solutions, *suite,
        [&reports](int index, const Report& report) { reports[static_cast<std::size_t>(index)] = report; },
        terminalProgress(Cli::tr("Testing")));
    if (parser.isSet("csv")) {
        if (const Status written = writeFile(csv, csvOf({reports.begin(), reports.end()}).toStdString());
            !written)
            return refuse(csv, written.error());
    }
    for (const Report& report : reports)
        writeResult(((parser.isSet("json") ? jsonOf(report) : textOf(report).toUtf8()) + '\n').toStdString());
    const bool hasFault =
        std::ranges::any_of(reports, [](const Report& report) { return report.verdict != Verdict::Passed; });
    return std::max(finishResults(), hasFault ? 1 : 0);
}

} // namespace

Command gradeCommand()
{
    return {
        .name = "grade",
        .summary = Cli::tr("Test programs in a sandbox, and find a smallest board that each fails on."),
        .example = "gridwright grade rook solutions/ --csv marks.csv",
        .operands = {{"KIND", Cli::tr("maze, rook, sudoku or robot.")},
                     {"SOLUTION...", Cli::tr("A .py file, an executable, or a folder of them.")}},
        .options =
            {
                {"json", Cli::tr("Print one JSON object a solution.")},
                {"csv", Cli::tr("Also write a table for a spreadsheet."), "OUT"},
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
