#include "core/maze/analysis.h"
#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/entrances.h"
#include "core/maze/generators/recipe.h"
#include "core/maze/generators/tuning.h"
#include "core/maze/shape.h"
#include "tests/support/boards.h"
#include "tests/support/run_tests.h"

#include <QTest>

#include <rapidcheck.h>

#include <map>

using namespace gridwright;
using namespace gridwright::test;

namespace {

Random anyRandom()
{
    return Random(static_cast<std::uint64_t>(anyInt(0, 100'000)));
}

const MazeGenerator* anyGenerator()
{
    return &mazeGenerators()[static_cast<std::size_t>(anyInt(0, 4))];
}

/// A few rectangles, which may lie apart.
Maze anyShape()
{
    const Size size{anyInt(2, 70), anyInt(2, 12)};
    std::vector<CellRange> parts(static_cast<std::size_t>(anyInt(1, 5)));
    for (CellRange& part : parts) {
        const Cell first = anyCell(size);
        part = {first, first + Cell{anyInt(0, 9), anyInt(0, 4)}};
    }
    return shapeOf(size, [&parts](Cell cell) {
        return std::ranges::any_of(parts, [cell](CellRange part) { return part.contains(cell); });
    });
}

/// Finds distances by plain breadth-first search.
std::map<Cell, int> distancesFrom(Cell start, const Maze& maze)
{
    std::map<Cell, int> distances{{start, 0}};
    std::vector<Cell> queue{start};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Direction way : allDirections) {
            if (maze.isOpen(queue[i], way)
                && distances.emplace(neighbour(queue[i], way), distances[queue[i]] + 1).second)
                queue.push_back(neighbour(queue[i], way));
        }
    }
    return distances;
}

bool handReachesCentre(const Maze& maze, int hand)
{
    Cell cell;
    int heading = 0;
    for (std::size_t step = 0; step < 8 * maze.size().area(); ++step) {
        if (std::abs(2 * cell.x + 1 - maze.size().width) == 1
            && std::abs(2 * cell.y + 1 - maze.size().height) == 1)
            return true;
        for (const int turn : {hand, 0, -hand, 2}) {
            if (const auto way = static_cast<Direction>((heading + turn + 4) % 4); maze.isOpen(cell, way)) {
                heading = static_cast<int>(way);
                cell = neighbour(cell, way);
                break;
            }
        }
    }
    return false;
}

/// Checks the rules of a contest as they are worded, on a maze whose sides are even.
QStringList brokenByOracle(const Maze& maze)
{
    const auto [width, height] = maze.size();
    const Cell middle{width / 2, height / 2};
    const CellRange centre{middle - Cell{1, 1}, middle};
    std::set<Cell> touched{middle};
    for (const Cell corner : cellsOf(maze.corners())) {
        for (const Line line : bothLines) {
            if (const Wall wall{corner, line}; maze.has(wall) && !maze.pointsOutside(wall))
                touched.insert({corner, wall.end()});
        }
    }
    int inner = 0;
    int entries = 0;
    for (const Cell cell : centre) {
        for (const Direction way : allDirections)
            (centre.contains(neighbour(cell, way)) ? inner : entries) += maze.isOpen(cell, way) ? 1 : 0;
    }
    const std::map<Cell, int> reached = distancesFrom({}, maze);

    QStringList broken{
        touched.size() < maze.corners().area() ? "bare-post" : "",
        inner != 8 || entries != 1 ? "goal-entries" : "",
        borderGaps(maze) > 0 ? "open-border" : "",
        maze.code({}) != 3 || !maze.isOpen({}, Direction::Up) || maze.isOpen({}, Direction::Right)
            ? "start-walls"
            : "",
        std::ranges::none_of(reached, [&](const auto& each) { return centre.contains(each.first); })
            ? "unreachable-goal"
            : "",
        handReachesCentre(maze, 1) || handReachesCentre(maze, -1) ? "wall-follower" : ""};
    broken.removeAll(QString());
    return broken;
}

QStringList brokenIn(const Maze& maze)
{
    QStringList names;
    for (const Breach& breach : contestBreaches(maze))
        names << ruleName(breach.rule).data();
    return names;
}

Maze made(Size size, const MazeRecipe& recipe, std::uint64_t seed = 1)
{
    Random random(seed);
    return makeMaze(borderedMaze(size), recipe, random).value();
}

} // namespace

class MakingMazesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyGeneratorFillsAnyShape()
    {
        QVERIFY(holds([] {
            const Maze parts = anyShape();
            const Maze shape = joinedShape(parts).value();
            Random random = anyRandom();
            const Maze maze =
                makeMaze(shape, {anyGenerator(), 0, allEntrances[static_cast<std::size_t>(anyInt(1, 3))]},
                         random)
                    .value();
            for (const Cell cell : maze.cells()) {
                RC_ASSERT(maze.isSolid(cell) == shape.isSolid(cell));
                RC_ASSERT(maze.isSolid(cell) <= parts.isSolid(cell));
            }
            RC_ASSERT(std::ssize(distancesFrom(startOf(maze), maze)) == maze.freeCount());
            RC_ASSERT(analyze(maze).value().edges == maze.freeCount() - 1);
            const Doors doors = doorsOf(maze);
            RC_ASSERT(doors.in.has_value() && doors.out.has_value());
            RC_ASSERT(borderGaps(maze) == (maze.solidCount() > 0 ? 0 : 2));
        }));
    }

    static void corridorsAreShortAndAnEmptyShapeIsRefused()
    {
        const Maze letters = shapeOf({9, 4}, [](Cell cell) { return cell.x % 3 == 0; });
        QCOMPARE(joinedShape(letters).value().freeCount(), letters.freeCount() + 4);
        QVERIFY(joinedShape(shapeOf({3, 3}, [](Cell) { return false; }))
                    .error()
                    .message.english()
                    .contains("empty"));
    }

    static void theFarthestEntrancesAreTheFarthest()
    {
        QVERIFY(holds(
            [] {
                const Maze maze =
                    made({anyInt(1, 7), anyInt(2, 7)},
                         {anyGenerator(), anyInt(0, 1) * 30, Entrances::Farthest}, anyRandom().next());
                const CellRange inside{{1, 1}, maze.cells().last - Cell{1, 1}};
                int most = 0;
                for (const Cell from : maze.cells()) {
                    for (const auto& [to, steps] : distancesFrom(from, maze))
                        most = inside.contains(from) || inside.contains(to) ? most : std::max(most, steps);
                }
                RC_ASSERT(analyze(maze).value().routeSteps == most);
            },
            60));
    }

    static void twoGapsAreTheEntrancesUnlessSomethingIsMarked()
    {
        Maze maze = std::get<Maze>(boardOf("3112 0002 2002 1010"));
        QCOMPARE(startOf(maze), Cell(0, 1));
        QCOMPARE(*goalsOf(maze).begin(), Cell(1, 2));
        QCOMPARE(markedOrCornerStart(maze), Cell(0, 0));
        maze.marks().start = Cell{1, 1};
        QCOMPARE(*goalsOf(maze).begin(), Cell(2, 2));
        maze.marks() = {};
        maze.set({{0, 0}, Line::Right}, false);
        QCOMPARE(startOf(maze), Cell(0, 0));
    }

    static void theRulesAgreeWithTheOracle()
    {
        QVERIFY(holds([] {
            const Size size{2 * anyInt(3, 5), 2 * anyInt(3, 5)};
            Maze maze =
                made(size, {.generator = anyGenerator(), .loopPercent = anyInt(0, 100), .isForContest = true},
                     anyRandom().next());
            RC_ASSERT(brokenByOracle(maze).isEmpty());
            for (int flips = anyInt(0, 40); flips > 0; --flips) {
                const Wall wall{anyCell(size), bothLines[static_cast<std::size_t>(anyInt(0, 1))]};
                maze.set(wall, !maze.has(wall));
            }
            RC_ASSERT(brokenIn(maze) == brokenByOracle(maze));
        }));
    }

    static void theEffortIsTheDocumentedOne()
    {
        // The route a0, a1, b1, c1, c0 has two turns, and one fork into a side area of three cells.
        Maze maze = std::get<Maze>(boardOf("3332 2102 3102 1110"));
        maze.setSolid({1, 0}, true);
        maze.marks().goals = {{2, 0}};
        const RouteFigures figures = analyze(maze).value().figures;
        QCOMPARE(figures.turns, 2);
        QCOMPARE(figures.forks, 1);
        // The wrong way leads away from the goal, so it is taken less often than not.
        QVERIFY(figures.effort > 5 && figures.effort < 5 + 3 / 2.0);
    }

    static void eachGradeIsReachedOrRefused()
    {
        for (const MazeGenerator& generator : mazeGenerators()) {
            for (const Difficulty grade : allDifficulties) {
                const MazeAnalysis facts =
                    analyze(made(grade < Difficulty::Hard ? Size{14, 14} : Size{26, 26},
                                 {&generator, 0, Entrances::Opposite, grade}))
                        .value();
                QVERIFY(facts.isPerfect());
                QCOMPARE(facts.figures.difficulty(), grade);
            }
        }
        Random random(1);
        QVERIFY(makeMaze(borderedMaze({3, 3}), {.difficulty = Difficulty::Expert}, random)
                    .error()
                    .message.english()
                    .contains("'expert' needs at least"));
        for (const Size size : {Size{4, 4}, {15, 16}})
            QVERIFY(makeMaze(borderedMaze(size), {.isForContest = true}, random)
                        .error()
                        .message.english()
                        .contains("even and at least 6"));
    }

    static void harderAndEasierKeepAllElse()
    {
        Random random(2);
        const Maze shape =
            joinedShape(shapeOf({22, 22}, [](Cell cell) { return cell.x + cell.y > 6; })).value();
        for (const Maze& before :
             {makeMaze(shape,
                       {.loopPercent = 3, .entrances = Entrances::Corners, .difficulty = Difficulty::Medium},
                       random)
                  .value(),
              made({20, 20}, {.difficulty = Difficulty::Medium, .isForContest = true})}) {
            for (const int direction : {1, -1}) {
                const Maze after = tunedBy(direction, before, random).value();
                const MazeAnalysis facts = analyze(after).value();
                QCOMPARE(facts.figures.difficulty(), direction > 0 ? Difficulty::Hard : Difficulty::Easy);
                QVERIFY(after.solid() == before.solid() && after.marks() == before.marks()
                        && facts.breaches.empty());
                QCOMPARE(facts.loops(), analyze(before).value().loops());
            }
        }
    }

    static void drawnWallsAndACarvedPathStay()
    {
        QVERIFY(holds(
            [] {
                Maze walls = borderedMaze({9, 9});
                walls.plane(Line::Right).fill({{2, 4}, {6, 4}}, true);
                Maze path = borderedMaze({9, 9});
                setInnerWalls(path, path.cells(), true);
                path.plane(Line::Up).fill({{1, 0}, {8, 0}}, false);
                path.plane(Line::Right).fill({{8, 1}, {8, 8}}, false);

                Random random = anyRandom();
                const MazeRecipe recipe{.generator = anyGenerator(), .scope = {.keepsDrawing = true}};
                const Maze aroundWalls = makeMaze(walls, recipe, random).value();
                for (int x = 2; x <= 6; ++x)
                    RC_ASSERT(aroundWalls.has({{x, 4}, Line::Right}));
                RC_ASSERT(analyze(aroundWalls).value().isPerfect());
                const MazeAnalysis aroundPath = analyze(makeMaze(path, recipe, random).value()).value();
                RC_ASSERT(aroundPath.isPerfect() && aroundPath.routeSteps == 16
                          && aroundPath.figures.turns == 1);
            },
            30));
    }

    static void onlyTheInsideOfAnOutlineIsFilled()
    {
        Maze maze = borderedMaze({10, 9});
        Random random(1);
        const MazeRecipe recipe{.scope = {.isInsideOutline = true}};
        QVERIFY(!makeMaze(maze, recipe, random));
        const CellRange room{{2, 2}, {7, 6}};
        drawRim(maze, room);
        maze.set({{4, 2}, Line::Right}, false);
        Maze filled = makeMaze(maze, recipe, random).value();
        QVERIFY(analyze(pieceOf(filled, room)).value().isPerfect());
        setInnerWalls(filled, room, false);
        QVERIFY(filled == maze);
    }

    static void aSeriesLikeAModelKeepsItsShapeEntrancesAndLoops()
    {
        Random random(1);
        const Maze model =
            makeMaze(
                joinedShape(shapeOf({12, 12}, [](Cell cell) { return cell.x > 3 || cell.y > 3; })).value(),
                {.loopPercent = 20, .entrances = Entrances::Corners}, random)
                .value();
        const MazeSeries series{
            recipeLike(model), {12, 12}, {24, 24}, 3, false, std::bind_front(groundLike, model)};
        const Maze first = series.make(0, random).value();
        QVERIFY(first != model && first.solid() == model.solid() && first.marks() == model.marks());
        QVERIFY(std::abs(analyze(first).value().loops() - analyze(model).value().loops()) <= 1);
        QCOMPARE(series.make(1, random).value().size(), Size(18, 18));
        const Maze last = series.make(2, random).value();
        QCOMPARE(last.solidCount(), 4 * model.solidCount());
        QCOMPARE(last.marks().start, Cell(0, 23));
    }

    static void aNewPieceLeavesAPerfectMazePerfect()
    {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            const Maze maze = makeMaze(borderedMaze({14, 12}), {}, random).value();
            const Maze next = makeMaze(maze, {.scope = {CellRange{{3, 2}, {10, 8}}}}, random).value();
            QVERIFY(next != maze);
            QVERIFY(analyze(next).value().isPerfect());
        }
    }
};

int core_making_mazes_test(int argc, char** argv)
{
    return runTests<MakingMazesTest>(argc, argv);
}

#include "making_mazes_test.moc"
