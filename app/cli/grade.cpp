#include "app/cli/command.h"
#include "app/cli/options.h"
#include "ui/files/files.h"
#include "ui/platform/sandbox.h"
#include "ui/run/reports.h"
#include "ui/support/messages.h"

#include <QFileInfo>

namespace gridwright {
namespace {

std::expected<QList<Solution>, int> solutionsOf(const QCommandLineParser& parser)
{
    const QStringList paths = parser.positionalArguments().mid(1);
    for (const QString& path : paths) {
        if (solutionsIn({path}).isEmpty() || !QFileInfo::exists(path))
            return std::unexpected(refuse(
                path, {toMessage(Cli::tr(
                          "found no solution; expected a .py file, an executable or a folder of them"))}));
    }
    const bool isSandboxed = !parser.isSet("no-sandbox");
    if (const Status sandbox = isSandboxed ? checkSandbox() : Status(); !sandbox)
        return std::unexpected(
            refuse(Cli::tr("%1; --no-sandbox runs the solutions all the same, with all your rights")
                       .arg(toQString(sandbox.error().message))));
    QList<Solution> solutions;
    for (const QString& path : solutionsIn(paths)) {
        if (const Result<QString> python = findPython(isSandboxed);
            !python && path.endsWith(".py", Qt::CaseInsensitive))
            return std::unexpected(refuse(path, python.error()));
        solutions << Solution{path, parser.value("function"), isSandboxed};
    }
    return solutions;
}

std::expected<TestSuite, int> suiteFor(const QCommandLineParser& parser, Kind kind)
{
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
                       .arg(report.solution.path, titleOf(report.verdict))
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
    const auto kind = kindOperand(parser);
    if (!kind)
        return kind.error();
    const auto solutions = solutionsOf(parser);
    if (!solutions)
        return solutions.error();
    const auto suite = suiteFor(parser, *kind);
    if (!suite)
        return suite.error();
    const QString csv = parser.value("csv");
    if (isSameFile(csv, parser.value("boards"))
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
        .operands = {{"KIND", Cli::tr("maze, rook or sudoku.")},
                     {"SOLUTION...", Cli::tr("A .py file, an executable, or a folder of them.")}},
        .options =
            {
                {"json", Cli::tr("Print one JSON object a solution.")},
                {"csv", Cli::tr("Also write a table for a spreadsheet."), "OUT"},
                {"boards", Cli::tr("Test on these boards too."), "FILE"},
                {"function", Cli::tr("The function to call, where that is in doubt."), "NAME"},
                {"no-sandbox",
                 Cli::tr("Run without a sandbox: the programs can then read and change your files.")},
            },
        .run = runGrade,
    };
}

} // namespace gridwright
