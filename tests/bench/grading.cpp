#include "core/homework/exercise/exercise_assignment.h"
#include "core/homework/exercise/starters.h"
#include "core/homework/folder_writing.h"
#include "core/homework/marks/grader.h"
#include "tests/bench/measure.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QThreadPool>

// Marks a class of 300 in Python, beside the plain way to keep boards apart, which is to start Python for
// each.

using namespace gridwright;
using namespace gridwright::bench;

namespace {

constexpr int pupils = 300;

/// Every third solution is wrong, and every second is a script that reads a size line first.
ProgramFiles classOf(const Exercise& exercise)
{
    ProgramFiles solutions;
    for (int number = 0; number < pupils; ++number) {
        QByteArray source = pythonFunctionFor(exercise, true) + "# " + QByteArray::number(number) + '\n';
        if (number % 3 == 0)
            source.replace(R"( + line.count("pR"))", "");
        if (number % 2 == 0)
            source = "board = [input('Row: ') for _ in range(int(input()))]\n"
                     + source.replace("def numRookCaptures(board)", "if board").replace("return", "total =")
                     + "print(total)\n";
        solutions.insert(QString("%1.py").arg(number), source);
    }
    return solutions;
}

/// A tenth of the class is run, and the time is scaled.
double peerSeconds(const ExerciseAssignment& assignment)
{
    const QString program = solvedPythonProgram(assignment.exercise());
    const std::vector<Board>& boards = assignment.tests();
    return millisecondsOf([&] {
               QThreadPool pool;
               for (std::size_t run = 0; run < boards.size() * pupils / 10; ++run) {
                   pool.start([&, run] {
                       QProcess python;
                       python.start("/usr/bin/python3", {"-I", "-c", program});
                       python.write(inputText(boards[run % boards.size()], {}).c_str());
                       python.closeWriteChannel();
                       python.waitForFinished();
                   });
               }
           })
           / 100;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const ExerciseAssignment assignment(defaultExercise(Kind::Rook), {});
    const QTemporaryDir folder;
    ProgramFiles solutions = classOf(assignment.exercise());
    Markbook book{.handIns = {folder.path()}, .task = {"rook"}};
    const auto seconds = [&] {
        writeFolder(folder.path(), solutions).value();
        return millisecondsOf([&] {
                   ClassWork work = ClassWork::read(book, {}).value();
                   QMap<int, Report> reports;
                   gradeUntested(work, {},
                                 [&reports](int row, const Report& report) { reports[row] = report; });
                   if (std::ranges::count(reports, Verdict::Passed, &Report::verdict) != 2 * pupils / 3)
                       qFatal("the verdicts are wrong");
                   work.reports = reports;
                   work.rememberReports();
                   book = work.book;
               })
               / 1000;
    };
    const double first = seconds();
    solutions["1.py"] += "# changed\n";

    printHead({"Work", "Gridwright", "A Python for each board"});
    printRow({"300 solutions for the rook, s", fixed(first, 0), fixed(peerSeconds(assignment), 0)});
    printRow({"The same class with one file changed, s", fixed(seconds(), 1), ""});
    return 0;
}
