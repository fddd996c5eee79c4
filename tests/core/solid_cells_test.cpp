#include "core/formats/reading.h"
#include "core/maze/analysis.h"
#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/generators/generators.h"
#include "core/maze/generators/refill.h"
#include "core/maze/repair.h"
#include "core/maze/selection.h"
#include "core/maze/solid.h"
#include "core/maze/transform.h"
#include "tests/support/boards.h"
#include "tests/support/run_tests.h"

#include <QTest>

#include <rapidcheck.h>

using namespace gridwright;
using namespace gridwright::test;

namespace {

Maze anyMazeWithSolidCells()
{
    Maze maze = anyMaze({*rc::gen::element(1, 3, 7, 63, 64, 66), anyInt(1, 6)});
    for (int count = anyInt(1, static_cast<int>(maze.size().area())); count > 0; --count)
        maze.setSolid(anyCell(maze.size()), true);
    return maze;
}

std::set<Cell> solidCellsOf(const Maze& maze)
{
    std::set<Cell> cells;
    for (const Cell cell : maze.cells()) {
        if (maze.isSolid(cell))
            cells.insert(cell);
    }
    return cells;
}

bool keepsTheRules(const Maze& maze)
{
    const std::set<Cell> cells = solidCellsOf(maze);
    return std::ssize(cells) == maze.solidCount() && std::ranges::all_of(cells, [&maze](Cell cell) {
               return maze.marks().start != cell && !maze.marks().goals.contains(cell)
                      && !maze.marks().floors.contains(cell)
                      && std::ranges::all_of(allDirections,
                                             [&](Direction side) { return maze.has(wallOf(cell, side)); });
           });
}

/// Counts the groups of free cells, either through passages or through any side.
int groupsOf(const Maze& maze, bool ignoresWalls)
{
    std::set<Cell> seen = solidCellsOf(maze);
    int groups = 0;
    for (const Cell first : maze.cells()) {
        groups += seen.contains(first) ? 0 : 1;
        for (std::vector<Cell> waiting{first}; !waiting.empty();) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            if (!maze.size().contains(cell) || !seen.insert(cell).second)
                continue;
            for (const Direction way : allDirections) {
                if (ignoresWalls || maze.isOpen(cell, way))
                    waiting.push_back(neighbour(cell, way));
            }
        }
    }
    return groups;
}

} // namespace

class SolidCellsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theyAreNoRegionsAndTheEndsAvoidThem()
    {
        QVERIFY(holds([] {
            const Maze maze = anyMazeWithSolidCells();
            const MazeAnalysis analysis = analyze(maze).value();
            RC_ASSERT(analysis.flood.regions() == groupsOf(maze, false));
            RC_ASSERT(analysis.loops() >= 0);
            RC_ASSERT((analysis.unreachableCells() == 0) == (analysis.flood.regions() <= 1));
            const Cell start = markedOrCornerStart(maze);
            const Cell goal = *markedOrCornerGoals(maze).begin();
            for (const Cell cell : maze.cells()) {
                if (maze.isSolid(cell))
                    continue;
                RC_ASSERT(!maze.isSolid(start) && start.x + start.y <= cell.x + cell.y);
                RC_ASSERT(!maze.isSolid(goal) && goal.x + goal.y >= cell.x + cell.y);
            }
        }));
    }

    static void generatorsAndRepairsWorkAroundThem()
    {
        QVERIFY(holds([] {
            Maze maze = anyMazeWithSolidCells();
            Random random(static_cast<std::uint64_t>(anyInt(0, 1000)));
            const Maze generated = refilled(maze, {}, random.oneOf(mazeGenerators()), 0, random).value();
            RC_ASSERT(keepsTheRules(generated) && generated.solid() == maze.solid());
            RC_ASSERT(groupsOf(generated, false) == groupsOf(maze, true));
            RC_ASSERT(analyze(generated).value().loops() == 0);

            RC_ASSERT(connectRegions(maze, random).has_value());
            RC_ASSERT(keepsTheRules(maze) && groupsOf(maze, false) == groupsOf(maze, true));
            setInnerWalls(maze, maze.cells(), false);
            RC_ASSERT(keepsTheRules(maze) && hasOnlySolidWalls(maze));
        }));
    }

    static void theyMoveWithTransformsAndSelections()
    {
        QVERIFY(holds([] {
            const Maze maze = anyMazeWithSolidCells();
            const Maze turned = transformed(maze, Symmetry::RotateRight);
            const Maze grown = resized(maze, {maze.size().width + 3, maze.size().height + 1}, {2, 1});
            RC_ASSERT(keepsTheRules(turned) && keepsTheRules(grown)
                      && grown.solidCount() == maze.solidCount());
            for (const Cell cell : maze.cells()) {
                RC_ASSERT(turned.isSolid({cell.y, maze.size().width - 1 - cell.x}) == maze.isSolid(cell));
                RC_ASSERT(grown.isSolid(cell + Cell{2, 1}) == maze.isSolid(cell));
            }

            const CellRange from = CellRange::between(anyCell(maze.size()), anyCell(maze.size()));
            Selection selection{from};
            selection.lift(maze);
            selection.moveTo(anyCell(maze.size()));
            const Maze moved = selection.laidDown();
            RC_ASSERT(keepsTheRules(moved));
            for (const Cell cell : maze.cells()) {
                const bool expected = selection.cells.contains(cell)
                                          ? maze.isSolid(cell - selection.cells.first + from.first)
                                          : !from.contains(cell) && maze.isSolid(cell);
                RC_ASSERT(moved.isSolid(cell) == expected);
            }
        }));
    }

    static void aHeadingTurnsWithItsMaze()
    {
        Maze maze({2, 2});
        for (const Direction heading : allDirections) {
            maze.marks().heading = heading;
            QCOMPARE(transformed(maze, Symmetry::RotateRight).marks().heading, turnedRight(heading));
            const bool isLevel = heading == Direction::Left || heading == Direction::Right;
            QCOMPARE(transformed(maze, Symmetry::MirrorLeftRight).marks().heading,
                     isLevel ? opposite(heading) : heading);
        }
    }
};

int core_solid_cells_test(int argc, char** argv)
{
    return runTests<SolidCellsTest>(argc, argv);
}

#include "solid_cells_test.moc"
