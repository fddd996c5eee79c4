#include "core/files/formats.h"
#include "core/formats/writing.h"
#include "core/maze/analysis.h"
#include "core/maze/border.h"
#include "core/maze/entrances.h"
#include "core/maze/generators/recipe.h"
#include "core/maze/graph.h"
#include "core/maze/repair.h"
#include "core/maze/shape.h"
#include "tests/support/boards.h"
#include "tests/support/run_tests.h"

#include <rapidcheck.h>

#include <map>

using namespace gridwright;
using namespace gridwright::test;

namespace {

Maze anyTiledGround()
{
    const GridKind& grid = allGrids()[static_cast<std::size_t>(anyInt(1, 3))];
    return borderedMazeOn(grid, {anyInt(grid.least.width, 9), anyInt(grid.least.height, 8)}).value();
}

Maze anyTiledMaze()
{
    Maze maze = anyTiledGround();
    Random random(static_cast<std::uint64_t>(anyInt(0, 1000)));
    for (const Cell place : cellsOf(maze.corners()))
        maze.setCode(place, random.below(8));
    return maze;
}

/// Reads the edges from the strings by the manual's rules alone.
std::set<std::pair<Cell, Cell>> edgesByTheRules(std::string_view grid, const std::vector<std::string>& rows)
{
    const auto widthOf = [&](int y) {
        return static_cast<int>(rows[static_cast<std::size_t>(y)].size()) - (grid == "rings" ? 0 : 1);
    };
    std::set<std::pair<Cell, Cell>> edges;
    for (int y = 0; y + 1 < std::ssize(rows); ++y) {
        for (int x = 0; x < widthOf(y); ++x) {
            std::map<int, Cell> owned{{2, {x - 1, y}}};
            if (grid == "hexagons")
                owned.insert({{1, {y % 2 == 0 ? x - 1 : x, y - 1}}, {4, {y % 2 == 0 ? x : x + 1, y - 1}}});
            else if (grid == "triangles" && (x + y) % 2 == 0)
                owned[1] = {x, y - 1};
            else if (grid == "rings" && y > 0)
                owned = {{2, {(x + widthOf(y) - 1) % widthOf(y), y}},
                         {1, {x * widthOf(y - 1) / widthOf(y), y - 1}}};
            for (const auto& [bit, other] : owned) {
                const int code = rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] - '0';
                if ((code & bit) == 0 && other.y >= 0 && other.x >= 0 && other.x < widthOf(other.y))
                    edges.insert({std::min(other, {x, y}), std::max(other, {x, y})});
            }
        }
    }
    return edges;
}

std::map<Cell, int> distancesByRelaxing(const Maze& maze)
{
    std::map<Cell, int> distances{{startOf(maze), 0}};
    const auto edges = edgesByTheRules(maze.grid().name, rowTexts(maze));
    for (std::map<Cell, int> before; before != distances;) {
        before = distances;
        for (const auto& [a, b] : edges) {
            for (const auto& [from, to] : {std::pair(a, b), {b, a}}) {
                if (before.contains(from))
                    distances.emplace(to, before[from] + 1);
            }
        }
    }
    return distances;
}

} // namespace

class GridsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void notesAndFurtherMazesStayOnTheNamedGrid()
    {
        const std::string rows = "3002102\n2000202\n2210202\n2002002\n2020102\n0001010\n";
        const std::vector<Entry> read =
            readText("# triangles\n# Mine\n" + rows + "\n" + rows).value().entries;
        QVERIFY(read.size() == 2 && !hasSquares(read[0].board) && read[0].board == read[1].board);
        QCOMPARE(read[0].caption.title, "Mine");
    }

    static void edgesAndDistancesFollowTheRules()
    {
        QVERIFY(holds([] {
            const Maze maze = anyTiledMaze();
            const EdgeIndex index(maze);
            std::set<std::pair<Cell, Cell>> edges;
            for (int number = 0; const Edge edge : index.slice(maze, 0, index.count())) {
                edges.insert({edge.from, edge.to});
                RC_ASSERT(index.numberOf(maze, edge) == number++);
            }
            RC_ASSERT(edges == edgesByTheRules(maze.grid().name, rowTexts(maze)));
            RC_ASSERT(index.count() == std::ssize(edges));

            const MazeAnalysis facts = analyze(maze).value();
            const std::map<Cell, int> distances = distancesByRelaxing(maze);
            RC_ASSERT(facts.flood.reachedCells() == std::ssize(distances));
            for (const auto& [cell, distance] : distances)
                RC_ASSERT(facts.flood.distance(cell) == distance);
        }));
    }

    static void wallsLieBetweenTheirCellsAndCloseAroundEach()
    {
        QVERIFY(holds(
            [] {
                const Maze maze = anyTiledGround();
                const Tiling& tiling = *maze.tiling();
                for (const Cell cell : maze.cells()) {
                    if (!maze.hasCell(cell))
                        continue;
                    const Sides sides = tiling.sidesOf(cell);
                    for (std::size_t i = 0; i < sides.size(); ++i) {
                        const Curve wall = tiling.curveAround(cell, sides[i].wall);
                        const Cell beyond = tiling.cellAt(wall.middle() + wall.leftward() * 0.05);
                        RC_ASSERT(tiling.cellAt(wall.middle() - wall.leftward() * 0.05) == cell);
                        RC_ASSERT(
                            (maze.hasCell(sides[i].to) ? beyond == sides[i].to : !maze.hasCell(beyond)));
                        RC_ASSERT(
                            distanceBetween(wall.to,
                                            tiling.curveAround(cell, sides[(i + 1) % sides.size()].wall).from)
                            < 1e-9);
                        bool isInSight = false;
                        tiling.forEachCellBetween(wall.middle() - Point{0.1, 0.1},
                                                  wall.middle() + Point{0.1, 0.1},
                                                  [&](Cell seen) { isInSight = isInSight || seen == cell; });
                        RC_ASSERT(isInSight);
                    }
                }
            },
            40));
    }

    static void everyGeneratorMakesAPerfectMazeInAnyShape()
    {
        QVERIFY(holds(
            [] {
                Random random(static_cast<std::uint64_t>(anyInt(0, 1000)));
                const int rock = *rc::gen::element(0, 0, 30);
                const Result<Maze> ground = joinedShape(
                    shapeOn(anyTiledGround(), [&](Cell /*cell*/) { return random.below(100) >= rock; }));
                RC_PRE(ground.has_value());
                const Maze maze =
                    makeMaze(*ground, {&random.oneOf(mazeGenerators()), 0, random.oneOf(allEntrances)},
                             random)
                        .value();
                RC_ASSERT(std::ssize(edgesByTheRules(maze.grid().name, rowTexts(maze)))
                          == maze.freeCount() - 1);
                RC_ASSERT(std::ssize(distancesByRelaxing(maze)) == maze.freeCount());
                RC_ASSERT(analyze(maze).value().isPerfect());
                RC_ASSERT(doorsOf(maze).in.has_value() || !maze.marks().start);
            },
            400));
    }

    static void repairsMakeAnyMazePerfect()
    {
        QVERIFY(holds([] {
            Maze maze = anyTiledMaze();
            Random random(1);
            RC_ASSERT(connectRegions(maze, random).has_value() && removeLoops(maze, random).has_value());
            RC_ASSERT(std::ssize(edgesByTheRules(maze.grid().name, rowTexts(maze))) == maze.cellCount() - 1);
            RC_ASSERT(std::ssize(distancesByRelaxing(maze)) == maze.cellCount());
        }));
    }

    static void stringsAndDocumentsReopenAmongOtherBoards()
    {
        QVERIFY(holds([] {
            std::vector<Entry> entries{{anyTiledMaze(), {"One"}},
                                       {boardOf(exampleMaze)},
                                       {anyTiledMaze()},
                                       {boardOf(exampleSudoku)}};
            const auto reopened = [&entries](const char* format) {
                return readText(
                           writeBoards(entries, *formatNamed(format), {.titlePrefix = "# "}).value().text)
                    .value()
                    .entries;
            };
            RC_ASSERT(reopened("strings") == entries);
            auto& maze = std::get<Maze>(entries.front().board);
            maze.marks().goals = {maze.cells().last};
            maze.setSolid({}, true);
            RC_ASSERT(reopened("gridwright") == entries);
        }));
    }

    static void badStringsNameThePlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        QTest::newRow("no such wall")
            << "# triangles\n31102\n01010" << "2:2: '1' is no code for this place; expected one of 0, 2";
        QTest::newRow("short ring") << "# rings\n0\n23231\n111111" << "3:1: this row has 5 codes; expected 6";
        QTest::newRow("one ring") << "# rings\n0\n1"
                                  << "2:1: this is too small; the least is a round maze of 2 rings";
        QTest::newRow("too many")
            << "# hexagons\n" + (QString(502, '0') + '\n').repeated(502)
            << "2:1: this is too large; only a maze of squares may have over 250,000 cells";
    }

    static void badStringsNameThePlace()
    {
        QFETCH(QString, text);
        const Result<Reading> reading = readText(text.toStdString());
        QVERIFY(!reading);
        const Diagnostic& error = reading.error();
        QTEST(QString("%1:%2: %3")
                  .arg(error.place.line)
                  .arg(error.place.column)
                  .arg(error.message.english().c_str()),
              "error");
    }

    static void aStoredMazeOfSquaresMayHaveTheNameOfAGridAsItsTitle()
    {
        const Entry entry = readText("# Rings\n" + QString(exampleMaze).replace(' ', '\n').toStdString())
                                .value()
                                .entries.at(0);
        QCOMPARE(entry.caption.title, "Rings");
        QCOMPARE(rowsOf(entry.board), exampleMaze);
    }

    static void formatsOfSquaresSaySo()
    {
        const Entry entry{borderedMazeOn(*gridNamed("hexagons"), {3, 3}).value()};
        QStringList holding;
        for (const Format* format : allFormats()) {
            if (const Result<Writing> written = writeBoards({&entry, 1}, *format))
                holding << format->name.data();
            else if (format->write && format->fits(Kind::Maze))
                QVERIFY(written.error().message.english().contains("needs squares"));
        }
        QCOMPARE(holding.join(' '), "strings gridwright adjacency-list adjacency-matrix dot edges");
    }
};

int core_grids_test(int argc, char** argv)
{
    return runTests<GridsTest>(argc, argv);
}

#include "grids_test.moc"
