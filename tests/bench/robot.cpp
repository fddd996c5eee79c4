#include "core/files/files.h"
#include "core/homework/robot/robot_assignment.h"
#include "core/maze/border.h"
#include "core/maze/generators/recipe.h"
#include "core/programs/robot_programs.h"
#include "core/robot/kumir/interpreter.h"
#include "tests/bench/measure.h"

#include <QCoreApplication>
#include <QProcess>

// Follows a wall in KuMir, beside CPython doing the same with a robot in its own process. Then it seeks in
// the trace of such a run, and marks a class.

using namespace gridwright;
using namespace gridwright::bench;

namespace {

constexpr const char* followerInKumir = R"(цел к = 0
нц 500000 раз
выбор
при к = 0: если сверху свободно то вверх; к := 3 иначе к := 1 все
при к = 1: если справа свободно то вправо; к := 0 иначе к := 2 все
при к = 2: если снизу свободно то вниз; к := 1 иначе к := 3 все
иначе если слева свободно то влево; к := 2 иначе к := 0 все
все
кц)";

constexpr const char* followerInPython = R"(import sys, time
walls = [int(each, 16) for each in sys.argv[1]]
at = moves = 0
def free(side): return not walls[at] & side
def move(by):
    global at, moves
    at += by; moves += 1
def follow():
    k = 0
    for _ in range(500000):
        if k == 0:
            if free(1): move(32); k = 3
            else: k = 1
        elif k == 1:
            if free(2): move(1); k = 0
            else: k = 2
        elif k == 2:
            if free(4): move(-32); k = 1
            else: k = 3
        elif free(8): move(-1); k = 2
        else: k = 0
start = time.perf_counter()
follow()
print((time.perf_counter() - start) * 1000, moves))";

double pythonMilliseconds(const Maze& maze, int moves)
{
    QString walls;
    for (const Cell cell : maze.cells()) {
        int sum = 0;
        for (const Direction way : allDirections)
            sum += maze.isOpen(cell, way) ? 0 : 1 << static_cast<int>(way);
        walls += QString::number(sum, 16);
    }
    QProcess python;
    python.start("/usr/bin/python3", {"-c", followerInPython, walls});
    python.waitForFinished(-1);
    const QList<QByteArray> figures = python.readAllStandardOutput().trimmed().split(' ');
    if (figures.back().toInt() != moves)
        qFatal("the peer made other moves");
    return figures.front().toDouble();
}

void measureTrace(const Maze& maze)
{
    const double before = peakMebibytes();
    const RobotRun run =
        kumir::run("нц 500000 раз вправо; влево кц", borderedMaze(maze.size()), {.keepsTrace = true});
    if (run.state.moves != 1'000'000)
        qFatal("the trace is not whole");
    printRow({"Trace of a million moves, MiB", fixed(peakMebibytes() - before, 0), ""});
    double slowest = 0;
    for (std::size_t step = 0; step < run.trace->steps(); step += 1009)
        slowest = std::max(slowest, millisecondsOf([&] { run.trace->stateAt(step); }));
    printRow({"Slowest seek in it, ms", fixed(slowest, 2), ""});
}

void measureMarking()
{
    // It is the corner with two gaps, which has the most unknowns.
    const std::vector<Entry> bank = loadFile(":/lessons/exam.ru.gridwright").value().reading.entries;
    const Entries drawn = taskFieldsAround(bank, 13);
    const double time = millisecondsOf([&] {
        const auto task = RobotAssignment::make(drawn, {}, {}).value();
        for (int pupil = 0; pupil < 30; ++pupil) {
            const bool isEndless = pupil % 10 == 0;
            const RobotProgram program =
                isEndless ? RobotProgram{.text = "нц пока да; закрасить; кц"} : drawn.front().robot->solution;
            if (task->test(programOf(program), {}, {}, {}).points != (isEndless ? 0 : 2))
                qFatal("the marks are wrong");
        }
    });
    printRow({"30 programs, 3 of them endless, on an exam task, ms", fixed(time, 0), ""});
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    Random random(1);
    const Maze maze = makeMaze(borderedMaze({32, 32}), {}, random).value();
    int moves = 0;
    const double own =
        medianMilliseconds(5, [&] { moves = kumir::run(followerInKumir, maze, {}).state.moves; });
    std::vector<double> peer(5);
    std::ranges::generate(peer, [&] { return pythonMilliseconds(maze, moves); });
    printHead({"Work", "Gridwright", "CPython"});
    printRow({"500,000 turns of a wall follower, ms", fixed(own, 0), fixed(percentile(peer, 0.5), 0)});
    measureTrace(maze);
    measureMarking();
    return 0;
}
