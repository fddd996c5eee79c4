#include "ui/editor/model/ready_boards.h"

#include "core/maze/border.h"
#include "core/maze/generators/recipe.h"
#include "ui/paint/masks.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

struct Showpieces {
    Q_DECLARE_TR_FUNCTIONS(Showpieces)
};

Maze madeOn(const Maze& ground, std::string_view algorithm, MazeRecipe recipe)
{
    recipe.generator = &*std::ranges::find(mazeGenerators(), algorithm, &MazeGenerator::name);
    Random random(1);
    return makeMaze(ground, recipe, random).value();
}

Maze filled(const Mask& mask, int height, std::string_view algorithm,
            Entrances entrances = Entrances::Opposite, const GridKind& grid = squareGrid())
{
    // A system without fonts draws no letters, and then a rectangle takes their place.
    const Size size = sizeForMask(mask, grid, height);
    return madeOn(shapeOfMask(mask, grid, size).value_or(borderedMaze(size)), algorithm,
                  {.entrances = entrances});
}

} // namespace

std::vector<Showpiece> showpieces()
{
    return {
        {"heart", Showpieces::tr("Heart"), [] { return filled(maskOfFigure("heart"), 26, "backtracker"); }},
        {"cat", Showpieces::tr("Cat"),
         [] { return filled(maskOfFigure("cat"), 26, "wilson", Entrances::Corners); }},
        {"word", Showpieces::tr("A word"),
         [] {
             const QString word = Showpieces::tr("HELLO");
             return filled({.words = word}, heightForWords(word, squareGrid()), "backtracker");
         }},
        {"fish", Showpieces::tr("Fish"), [] { return filled(maskOfFigure("fish"), 26, "kruskal"); }},
        {"rings", Showpieces::tr("Round"),
         [] {
             return madeOn(borderedMazeOn(*gridNamed("rings"), {10, 10}).value(), "backtracker",
                           {.entrances = Entrances::Centre});
         }},
        {"hexagons", Showpieces::tr("Honeycomb"),
         [] {
             return filled(maskOfFigure("hexagon"), 17, "wilson", Entrances::Opposite,
                           *gridNamed("hexagons"));
         }},
        {"triangles", Showpieces::tr("Pyramid"),
         [] {
             return filled(maskOfFigure("triangle"), 16, "backtracker", Entrances::Opposite,
                           *gridNamed("triangles"));
         }},
        {"expert", Showpieces::tr("For experts"),
         [] {
             return madeOn(borderedMaze({40, 40}), "wilson",
                           {.entrances = Entrances::Corners, .difficulty = Difficulty::Expert});
         }},
        {"contest", Showpieces::tr("Micromouse contest"),
         [] { return madeOn(borderedMaze({16, 16}), "backtracker", {.isForContest = true}); }},
    };
}

Board newBoard(Kind kind)
{
    if (kind == Kind::Maze)
        return borderedMaze({7, 5});
    if (kind == Kind::Sudoku)
        return Sudoku();
    // A board has no answer without its rook.
    RookBoard board;
    board.set({3, 4}, Piece::Rook);
    return board;
}

} // namespace gridwright
