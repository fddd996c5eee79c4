#pragma once

#include "core/board.h"
#include "core/maze/contest.h"
#include "core/maze/entrances.h"
#include "ui/paint/canvas.h"
#include "ui/paint/scene.h"

// The parts that `paintBoard` is made of.
namespace gridwright {

/// The cell size from which a maze's codes are drawn.
inline constexpr int codesFrom = 34;
/// The cell size in pixels from which walls are told apart. Below it they are shades, with the route on top.
inline constexpr double separateWallsFrom = 2;

void paint(Canvas& canvas, const Maze& maze, const Scene& scene);
void paintTiledMaze(Canvas& canvas, const Maze& maze, const Scene& scene);
/// The place in a cell that lies across its centre from its code.
QPointF placeOfNumber(const Viewport& view, const Tiling& tiling, Cell cell);
void paint(Canvas& canvas, const RookBoard& board, const Scene& scene);
void paint(Canvas& canvas, const Sudoku& sudoku, const Scene& scene);
void paintDifferences(Canvas& canvas, const Maze& maze, const Maze& other);
/// Paints notes over a board of any kind. Missed items are dashed, and wrong ones are crossed. `tiling` is
/// null for squares.
void paintAnnotations(Canvas& canvas, const Annotations& notes, const Tiling* tiling);
/// Previews a click: a wall to be added is dotted, and one to be removed is hollow and crossed.
void paintWallPreview(Canvas& canvas, const Curve& wall, double wallWidth, bool comes);
/// The start is a filled disc and a goal a ringed one. A default, which the maze does not store, is grey.
void paintBadge(Canvas& canvas, QPointF centre, bool isStart, bool isDefault = false);

void paintPaintedCells(Canvas& canvas, const Marks& marks, CellRange visible);
/// Paints dots, letters and values.
void paintFloors(Canvas& canvas, const Marks& marks, CellRange visible);
/// Tints the goals if there are several, so that they are seen as one area.
void paintGoalArea(Canvas& canvas, const std::set<Cell>& goals, CellRange visible);
/// Paints the start and the goals, except those that an arrow stands for.
void paintEnds(Canvas& canvas, const Marks& marks, const Doors& arrows, CellRange visible,
               bool areDefaults = false);
/// Paints an arrow into the maze and one out of it, either outside its walls or within the cells.
void paintArrows(Canvas& canvas, const Doors& doors, const Maze& maze, double wallWidth, bool areOutside);
/// The length of an arrow in cells. A large maze has longer ones, which can still be seen.
double arrowLength(Size maze);

/// Paints the walls as lines. A plain look and the view of walls and route leave out those of `doors` and
/// those within rock.
void paintWalls(Canvas& canvas, const Maze& maze, const Look& look, const Doors& doors);
/// These two are for a look that is dressed, on any grid. Corridors between the parts of a figure get no tint
/// and no bold walls.
void paintTint(Canvas& canvas, const Maze& maze, const QColor& colour);
void paintDressedWalls(Canvas& canvas, const Maze& maze, const Look& look, const Doors& doors);

void paintSolidCells(Canvas& canvas, const Maze& maze, const QColor& colour, bool asImage);

void paintBreaches(Canvas& canvas, const std::vector<Breach>& breaches);

QMarginsF labelRoom(Size extent);
/// Boxes that hold the labels of a cell's row and column.
std::array<QRectF, 2> labelBoxes(const Viewport& view, const QRectF& area, Size extent, Cell cell);
/// Paints labels left of the board and below it, or at the view's edge if the board extends past it.
void paintLabels(Canvas& canvas, const Board& labelled, Size extent, const Scene& scene);

/// Tells whether the cells are so few pixels that lines would be slow and blurred.
bool needsScanlines(const Canvas& canvas);
/// What `paintMazeScanlines` shows beside the walls.
struct ScanlineLayers {
    bool hasGraph = false;
    /// Whether what has been painted before shows through.
    bool isTransparent = false;
    /// Writes the colours of some cells of the row `y`, or `ground` for those that have none.
    std::function<void(int y, std::span<const int> columns, QRgb ground, QRgb* colours)> tint{};
    /// A route that goes over the walls, because they would hide it.
    const BitPlane* routeOnTop = nullptr;
};
/// Paints a maze pixel by pixel and in one pass, so that the cost depends on the size of the view. A pixel
/// that covers several cells is darker the more walls they have.
void paintMazeScanlines(Canvas& canvas, const Maze& maze, const ScanlineLayers& layers);

} // namespace gridwright
