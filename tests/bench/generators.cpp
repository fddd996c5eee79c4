#include "core/maze/border.h"
#include "core/maze/generators/recipe.h"
#include "tests/bench/measure.h"
#include "ui/paint/masks.h"

#include <QGuiApplication>

// Generates mazes in a mask, beside rectangles of the same size. The mask's time includes making its shape.

using namespace gridwright;
using namespace gridwright::bench;

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    constexpr Size size{1024, 1024};
    constexpr int runs = 15;
    const std::array masks{maskOfFigure("heart"), maskOfFigure("circle"), Mask{.words = "AB\nCD"}};
    printHead({"Algorithm", "Rectangle, ms", "Heart, ratio", "Circle, ratio", "Four letters, ratio"});
    for (const MazeGenerator& generator : mazeGenerators()) {
        const auto timeOn = [&generator](const std::function<Maze()>& ground) {
            Random random(1);
            return medianMilliseconds(
                runs, [&] { std::ignore = makeMaze(ground(), {&generator}, random).value(); });
        };
        const double rectangle = timeOn([=] { return borderedMaze(size); });
        std::vector<std::string> row{'`' + std::string(generator.name) + '`', fixed(rectangle, 0)};
        for (const Mask& mask : masks)
            row.push_back(
                fixed(timeOn([&] { return shapeOfMask(mask, squareGrid(), size).value(); }) / rectangle, 2));
        printRow(row);
    }
    printHead({"Algorithm", "Squares, ns a cell", "Hexagons, ratio", "Triangles, ratio", "Rings, ratio"});
    for (const MazeGenerator& generator : mazeGenerators()) {
        std::vector<std::string> row{'`' + std::string(generator.name) + '`'};
        double squares = 0;
        for (const GridKind& grid : allGrids()) {
            const Size most = grid.isRound() ? Size{283, 283} : Size{500, 500};
            Random random(1);
            const double time = medianMilliseconds(runs, [&] {
                std::ignore = makeMaze(borderedMazeOn(grid, most).value(), {&generator}, random).value();
            });
            const double perCell = 1e6 * time / Maze::on(grid, most).value().cellCount();
            if (&grid == &squareGrid())
                squares = perCell;
            row.push_back(&grid == &squareGrid() ? fixed(perCell, 0) : fixed(perCell / squares));
        }
        printRow(row);
    }
    return 0;
}
