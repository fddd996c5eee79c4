#include "core/maze/analysis.h"
#include "core/maze/border.h"
#include "core/maze/ends.h"
#include "core/maze/entrances.h"
#include "core/maze/generators/recipe.h"
#include "tests/support/boards.h"
#include "tests/support/run_tests.h"

#include <random>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// Walks depth first, prefers steps toward the goal, and counts the cells that it has seen.
int cellsWalkedIn(const Maze& maze, std::mt19937& dice)
{
    const Cell goal = *goalsOf(maze).begin();
    std::vector<Cell> way{startOf(maze)};
    std::set<Cell> seen{way.back()};
    while (way.back() != goal) {
        const Point here = maze.centreOf(way.back());
        std::vector<Cell> choices;
        std::vector<double> weights;
        for (const Side& side : maze.sidesOf(way.back())) {
            if (maze.isOpen(side) && !seen.contains(side.to)) {
                choices.push_back(side.to);
                weights.push_back(std::pow(
                    2 + (maze.centreOf(side.to) - here).unit().dot((maze.centreOf(goal) - here).unit()), 2));
            }
        }
        if (choices.empty()) {
            way.pop_back();
        } else {
            way.push_back(
                choices[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(dice)]);
            seen.insert(way.back());
        }
    }
    return static_cast<int>(seen.size());
}

double meanWalkIn(const Maze& maze, int runs)
{
    std::seed_seq seed{1};
    std::mt19937 dice(seed);
    double sum = 0;
    for (int run = 0; run < runs; ++run)
        sum += cellsWalkedIn(maze, dice);
    return sum / runs;
}

} // namespace

class EffortTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theEffortIsWhatASimulatedSolverWalks()
    {
        Random random(1);
        for (const GridKind& grid : allGrids()) {
            for (const auto& [loops, tolerance] : {std::pair(0, 1.12), {8, 2.0}}) {
                const Size size = grid.isRound() ? Size{6, 6} : Size{12, 10};
                const Maze maze =
                    makeMaze(borderedMazeOn(grid, size).value(),
                             {&random.oneOf(mazeGenerators()), loops, Entrances::Opposite}, random)
                        .value();
                const double ratio = analyze(maze).value().figures.effort / meanWalkIn(maze, 300);
                QVERIFY2(ratio < tolerance && 1 / ratio < tolerance,
                         qPrintable(QString("%1 %2 %3").arg(grid.name.data()).arg(loops).arg(ratio)));
            }
        }
    }

    static void theGradesBeginAtOrdinaryMazesOfTheDocumentedSizes()
    {
        Random random(1);
        for (const auto& [grade, side] :
             {std::pair(Difficulty::Medium, 12), {Difficulty::Hard, 19}, {Difficulty::Expert, 29}}) {
            constexpr int mazes = 60;
            double sum = 0;
            for (int round = 0; round < mazes; ++round)
                sum += meanWalkIn(
                    makeMaze(borderedMaze({side, side}), {.entrances = Entrances::Opposite}, random).value(),
                    1);
            const double ratio = sum / mazes / leastEffortOf(grade);
            QVERIFY2(ratio > 0.8 && ratio < 1.25, qPrintable(QString("%1 %2").arg(side).arg(ratio)));
        }
    }

    static void sizeCounts()
    {
        Random random(1);
        const auto errorFor = [&random](Size size, Difficulty grade) {
            return makeMaze(borderedMaze(size), {.difficulty = grade}, random).error().message.english();
        };
        QVERIFY(errorFor({45, 45}, Difficulty::Easy).contains("allows at most 800 cells"));
        QVERIFY(errorFor({10, 10}, Difficulty::Expert).contains("needs at least 44"));
    }

    static void anEasyRouteCrossesTheInside()
    {
        Random random(1);
        int route = 0;
        int onBorder = 0;
        for (int round = 0; round < 30; ++round) {
            const MazeAnalysis facts =
                analyze(makeMaze(borderedMaze({12, 12}),
                                 {.entrances = Entrances::Opposite, .difficulty = Difficulty::Easy}, random)
                            .value())
                    .value();
            QCOMPARE(facts.figures.difficulty(), Difficulty::Easy);
            QVERIFY(facts.routeSteps >= 20);
            for (const Cell cell : cellsOf({12, 12})) {
                route += int{facts.route.test(cell)};
                onBorder += int{facts.route.test(cell) && (cell.x % 11 == 0 || cell.y % 11 == 0)};
            }
        }
        QVERIFY2(4 * onBorder <= route, qPrintable(QString("%1 of %2").arg(onBorder).arg(route)));
    }

    static void doorsThatAreApartAreNotSideBySide()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            const Doors doors =
                doorsOf(makeMaze(borderedMaze({15, 15}),
                                 {.loopPercent = round % 2 * 5, .entrances = Entrances::Apart}, random)
                            .value());
            QVERIFY(stepsApart(doors.in.value().cell, doors.out.value().cell) >= 10);
        }
    }
};

int core_effort_test(int argc, char** argv)
{
    return runTests<EffortTest>(argc, argv);
}

#include "effort_test.moc"
