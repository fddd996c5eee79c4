#include "app/cli/assignment_options.h"
#include "app/cli/command.h"
#include "app/cli/grade_results.h"
#include "app/cli/options.h"
#include "core/homework/marks/grader.h"
#include "core/homework/marks/markbook_file.h"

#include <QFileInfo>

namespace gridwright {

namespace {

/// An option that is not given stays as the markbook has it.
std::expected<Markbook, int> withOptions(const QCommandLineParser& parser, Markbook book)
{
    const auto task = assignmentSourceOf(parser, book.task);
    if (!task)
        return std::unexpected(task.error());
    if (const auto input = choiceOption(parser, "input", namesOf(inputFormNames(), std::identity())); !input)
        return std::unexpected(input.error());
    const auto steps =
        numberOption(parser, "max-steps", static_cast<quint64>(book.settings.mostSteps), 1, INT_MAX);
    if (!steps)
        return std::unexpected(steps.error());
    const Result<Scale> scale =
        parser.isSet("scale") ? Scale::read(parser.value("scale")) : book.decisions.scale;
    if (!scale)
        return std::unexpected(refuse("--scale", scale.error()));
    if (const Status listed = parser.isSet("class") ? book.takeList(parser.value("class")) : Status();
        !listed)
        return std::unexpected(refuse(parser.value("class"), listed.error()));

    book.handIns = parser.positionalArguments().mid(1);
    book.task = *task;
    book.decisions.scale = *scale;
    book.settings.mostSteps = static_cast<std::int64_t>(*steps);
    if (parser.isSet("function"))
        book.settings.function = parser.value("function");
    if (parser.isSet("input"))
        book.settings.input = parser.value("input").toLower();
    return book;
}

void testRows(ClassWork& work, Sandbox sandbox)
{
    QMap<int, Report> reports = work.reports;
    gradeUntested(
        work, sandbox, [&reports](int row, const Report& report) { reports[row] = report; },
        terminalProgress(Cli::tr("Testing")));
    work.reports = reports;
}

/// The words count only for the programs that were in doubt, since another may mean the opposite by them.
void explainOwnWords(const QCommandLineParser& parser, ClassWork& work)
{
    for (int row = 0; row < work.rowCount(); ++row) {
        const QStringList words = work.outdatedNoteOn(row) ? QStringList() : work.reports[row].ownWords;
        for (qsizetype yes = 0; yes < words.size(); ++yes) {
            if (!parser.values("yes").contains(words[yes]) && !parser.values("no").contains(words[1 - yes]))
                continue;
            Note note = work.noteOn(row);
            note.meanings = {{words[yes], true}, {words[1 - yes], false}};
            work.book.decisions.notes.insert(work.noteKeyOf(row), note);
            work.reports.remove(row);
        }
    }
}

int saveMarks(ClassWork& work, Markbook saved)
{
    if (work.book.path.isEmpty())
        return 0;
    work.rememberReports();
    Markbook book = work.book;
    // Testing a part of a class must not drop its other hand-ins from the file.
    const auto isWithinSaved = [&saved](const QString& path) {
        return std::ranges::any_of(saved.handIns, [&path](const QString& each) {
            return (QFileInfo(path).absoluteFilePath() + '/').startsWith(each + '/');
        });
    };
    if (std::ranges::all_of(book.handIns, isWithinSaved))
        book.handIns = saved.handIns;
    const Status written = saveMarkbook(book, saved.decisions);
    return written ? 0 : refuse(book.path, written.error());
}

int runGrade(const QCommandLineParser& parser)
{
    const Result<Markbook> saved = parser.isSet("marks") ? loadMarkbook(parser.value("marks")) : Markbook();
    if (!saved)
        return refuse(parser.value("marks"), saved.error());
    const auto book = withOptions(parser, *saved);
    if (!book)
        return book.error();
    auto sandbox = sandboxOption(parser, book->task.needsSandbox());
    if (!sandbox)
        return sandbox.error();
    Result<ClassWork> work = ClassWork::read(*book, *sandbox);
    if (!work)
        return refuse(toQString(work.error().message));
    if (!book->task.needsSandbox())
        sandbox = sandboxOption(parser, work->needsSandbox());
    if (!sandbox)
        return sandbox.error();
    if (const int refused = checkResultPaths(parser, *work); refused != 0)
        return refused;

    printTask(*work);
    testRows(*work, *sandbox);
    explainOwnWords(parser, *work);
    testRows(*work, *sandbox);
    const auto graded =
        work->rowCount() - std::ranges::count(work->reports, Verdict::NotGraded, &Report::verdict);
    if (graded == 0) {
        printReports(parser, *work);
        return refuse(Cli::tr("found no solution that can be graded"));
    }

    if (const int refused = writeResultFiles(parser, *work); refused != 0)
        return refused;
    if (const int refused = saveMarks(*work, *saved); refused != 0)
        return refused;
    printReports(parser, *work);
    return std::max(finishResults(),
                    std::ranges::count(work->reports, Verdict::Passed, &Report::verdict) < graded ? 1 : 0);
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
                {"feedback", Cli::tr("Also write a PDF for each pupil, into a folder or a .zip."), "OUT"},
                {"class",
                 Cli::tr("The pupils: a name a line, an earlier gradebook, or Moodle's grading worksheet."),
                 "FILE"},
                {"yes", Cli::tr("Sudoku: what a program prints in its own words for True."), "TEXT"},
                {"no", Cli::tr("Sudoku: what it prints for False."), "TEXT"},
                {"scale", Cli::tr("Each mark with its least percent, as in 5:100,4:80,3:60,2:0."), "SCALE"},
                {"marks",
                 Cli::tr("Keep the marks and the options in this file, and run only what has changed since."),
                 "FILE"},
                {"input",
                 Cli::tr("What programs read: rows, sized, spaced or list. By default each is tried."),
                 "FORM"},
                {"boards", Cli::tr("Test on these boards too."), "FILE"},
                {"function", Cli::tr("The function to call, where that is in doubt."), "NAME"},
                {"reference",
                 Cli::tr("Robot: the teacher's solution; by default the fields' marks are the target."),
                 "PROGRAM"},
                {"stretch",
                 Cli::tr("Robot: take the lengths and the counts of steps as unknown, as the exam does.")},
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
