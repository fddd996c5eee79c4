#include "core/homework/markbook.h"
#include "core/homework/starters.h"
#include "tests/bench/measure.h"

#include <QCoreApplication>
#include <QProcess>
#include <QThreadPool>

// Marks a class of 300 in Python, beside the plain way to keep boards apart, which is to start Python for
// each.

using namespace gridwright;
using namespace gridwright::bench;

namespace {

constexpr int pupils = 300;

/// Every third solution is wrong, and every second is a script that reads a size line first.
QList<Solution> classOf(const Exercise& exercise)
{
    QList<Solution> solutions;
    for (int number = 0; number < pupils; ++number) {
        QByteArray source = pythonFunctionFor(exercise, true) + "# " + QByteArray::number(number) + '\n';
        if (number % 3 == 0)
            source.replace(R"( + line.count("pR"))", "");
        if (number % 2 == 0)
            source = "board = [input('Row: ') for _ in range(int(input()))]\n"
                     + source.replace("def numRookCaptures(board)", "if board").replace("return", "total =")
                     + "print(total)\n";
        solutions << Solution{
            .path = QString("%1.py").arg(number), .files = {{"main.py", source}}, .main = "main.py"};
    }
    return solutions;
}

/// A tenth of the class is run, and the time is scaled.
double peerSeconds(const TestSuite& suite)
{
    const QString program = solvedPythonProgram(*suite.exercise);
    return millisecondsOf([&] {
               QThreadPool pool;
               for (std::size_t run = 0; run < suite.boards.size() * pupils / 10; ++run) {
                   pool.start([&, run] {
                       QProcess python;
                       python.start("/usr/bin/python3", {"-I", "-c", program});
                       python.write(inputText(suite.boards[run % suite.boards.size()], {}).c_str());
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
    const TestSuite suite = suiteOf(defaultExercise(Kind::Rook), {}).value();
    QList<Solution> solutions = classOf(*suite.exercise);
    QList<Report> reports(pupils);
    Markbook book;
    const auto seconds = [&] {
        return millisecondsOf([&] {
                   gradeChanged(solutions, suite, book,
                                [&](int index, const Report& report) { reports[index] = report; }, {});
               })
               / 1000;
    };
    const double first = seconds();
    if (std::ranges::count(reports, Verdict::Passed, &Report::verdict) != 2 * pupils / 3)
        qFatal("the verdicts are wrong");
    book.remember(reports, suite);
    solutions[1].files.first() += "# changed\n";
    printHead({"Work", "Gridwright", "A Python for each board"});
    printRow({"300 solutions for the rook, s", fixed(first, 0), fixed(peerSeconds(suite), 0)});
    printRow({"The same class with one file changed, s", fixed(seconds(), 1), ""});
    return 0;
}
