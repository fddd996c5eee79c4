#include "ui/book/puzzle_painter.h"

#include "core/analysis.h"
#include "core/maze/entrances.h"
#include "core/maze/shape.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/pages.h"

namespace gridwright {

namespace {

constexpr double largestMazeCell = 26 * unitsPerMillimetre;
constexpr double largestSudokuCell = 36 * unitsPerMillimetre;
constexpr double largestFigure = 25 * unitsPerMillimetre;
constexpr double smallestFigure = 4 * unitsPerMillimetre;

/// Walls as thick as in a picture would be heavy between large cells.
Look wallsAt(double cellSize)
{
    constexpr int thickest = 5;
    return {.style = Look::Style::Plain, .wallWidth = cellSize > 8 * thickest ? thickest : 0};
}

QRectF squareAround(QPointF centre, double side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

QRectF figureInCell(const Maze& maze, Cell cell, const Viewport& view)
{
    double room = 0.5;
    if (maze.tiling()) {
        room = HUGE_VAL;
        for (const Side& side : maze.sidesOf(cell))
            room = std::min(room, maze.tiling()->curveOf(side.wall).distanceTo(maze.centreOf(cell)));
    }
    return squareAround(view.placeOf(maze.centreOf(cell)), 1.6 * room * view.cellSize);
}

/// The figure steps back from its door until it covers no cell.
QRectF figureAtDoor(const Maze& maze, Entrance door, const Viewport& view, const QRectF& walls, double side)
{
    const Curve wall = curveOf(door, maze);
    const auto coversCell = [&](const QRectF& box) {
        const QRectF around = box + QMarginsF(1, 1, 1, 1) * (0.6 * view.cellSize);
        bool covers = false;
        for (const Cell cell : maze.cells())
            covers = covers || (maze.isFree(cell) && around.contains(view.placeOf(maze.centreOf(cell))));
        return covers;
    };
    for (int step = 0;; ++step) {
        QPointF centre = view.placeOf(wall.middle()
                                      + wall.leftward() * ((side * (0.5 + 0.08 * step) + 4) / view.cellSize));
        // A figure that stuck out beside the maze would cost it width.
        if (door.side == Direction::Up || door.side == Direction::Down)
            centre.setX(std::max(walls.left() + side / 2, std::min(centre.x(), walls.right() - side / 2)));
        else
            centre.setY(std::max(walls.top() + side / 2, std::min(centre.y(), walls.bottom() - side / 2)));
        if (!coversCell(squareAround(centre, side)))
            return squareAround(centre, side);
    }
}

/// It gives no place if the figures cannot be shown.
std::optional<PuzzlePlace> placeAt(const Board& board, double cellSize, double figureSize)
{
    PuzzlePlace place{{{}, cellSize, hasYUp(board)}, {}};
    const Look look = wallsAt(cellSize);
    const QRectF walls = place.view.rectOf(cellsOf(extentOf(board, {})));
    const auto* maze = std::get_if<Maze>(&board);
    if (!maze && figureSize > 0) {
        // A sudoku has its figures only for company.
        const QPointF inward(0.8 * figureSize, -0.55 * figureSize);
        place.figures = {squareAround(walls.topLeft() + inward, figureSize),
                         squareAround(walls.bottomRight() - inward, figureSize)};
        place.bounds = walls | place.figures.front() | place.figures.back();
        return place;
    }
    if (!maze || figureSize == 0) {
        place.bounds = walls
                       + QMarginsF(1, 1, 1, 1)
                             * (overhangOf(board, {.labels = false}, {Look::Style::Plain}) * cellSize + 1);
        return place;
    }
    const Doors doors = doorsOf(*maze);
    const auto figureAt = [&](std::optional<Entrance> door, Cell cell) {
        return door ? figureAtDoor(*maze, *door, place.view, walls, figureSize)
                    : figureInCell(*maze, cell, place.view);
    };
    place.figures << figureAt(doors.in, maze->marks().start.value_or(Cell()));
    for (const Cell goal : maze->marks().goals)
        place.figures << figureAt(doors.out, goal);
    // Arrows and badges show the way where figures would hide each other, or be too small to find.
    const auto isUnclear = [&place](const QRectF& figure) {
        return figure.width() < smallestFigure || figure.intersects(place.figures.front());
    };
    if (place.figures.front().width() < smallestFigure
        || std::any_of(place.figures.cbegin() + 1, place.figures.cend(), isUnclear))
        return std::nullopt;
    place.bounds = walls + QMarginsF(1, 1, 1, 1) * look.wallWidthAt(cellSize);
    for (const QRectF& figure : std::as_const(place.figures))
        place.bounds |= figure;
    return place;
}

} // namespace

void PuzzlePlace::moveBy(QPointF offset)
{
    view.origin += offset;
    bounds.translate(offset);
    for (QRectF& figure : figures)
        figure.translate(offset);
}

PuzzlePlace placePuzzle(const Board& board, const QRectF& room, bool hasFigures)
{
    const double figureSize =
        hasFigures ? std::min(largestFigure, std::sqrt(room.width() * std::max(room.height(), 1.0)) / 7.5)
                   : 0;
    const Size extent = extentOf(board, {});
    double cell = std::min({room.width() / extent.width, room.height() / extent.height,
                            kindOf(board) == Kind::Maze ? largestMazeCell : largestSudokuCell});
    // Figures keep their size while the cells shrink, so the fit is found in a few rounds.
    constexpr int rounds = 6;
    PuzzlePlace place;
    for (int round = 0; round < rounds; ++round) {
        const std::optional<PuzzlePlace> trial = placeAt(board, std::max(cell, 0.01), figureSize);
        if (!trial)
            return placePuzzle(board, room, false);
        place = *trial;
        const double shrink = std::max((place.bounds.width() - room.width()) / extent.width,
                                       (place.bounds.height() - room.height()) / extent.height);
        if (shrink < 0.001)
            break;
        cell -= shrink;
    }
    place.moveBy(room.center() - place.bounds.center());
    return place;
}

double passageWidthAt(double cellSize)
{
    return cellSize - 1.3 * wallsAt(cellSize).wallWidthAt(cellSize);
}

void paintPuzzle(QPainter& painter, const Board& board, const PuzzlePlace& place, const BookDesign& design,
                 const FigurePair& pair, bool showsRoute)
{
    const auto* maze = std::get_if<Maze>(&board);
    Look look = wallsAt(place.view.cellSize);
    look.isRounded = design.isRounded;
    look.showsEnds = place.figures.isEmpty();
    if (design.isInColour) {
        // In a key only the route has a strong colour.
        look.walls = showsRoute ? Theme::print().quietInk.rgb() : pair.ink;
        look.route = showsRoute ? Theme::light().trouble.rgb() : pair.ink;
    }
    if (maze && (isShape(*maze) || (design.isInColour && maze->solidCount() == 0)))
        look.tint = design.isInColour ? pair.tint : qRgb(235, 235, 235);
    Theme theme = look.appliedTo(Theme::print());
    theme.grid = mixed(theme.paper, theme.ink, 0.55F);
    const auto analysis = showsRoute ? std::optional(analyzeBoard(board).value()) : std::nullopt;
    painter.save();
    painter.setFont({});
    Canvas canvas(painter, place.view, theme, place.bounds + QMarginsF(slotGap, slotGap, slotGap, slotGap));
    paintBoard(canvas, board,
               {.overlays = {.answer = false, .labels = false, .route = showsRoute},
                .analysis = analysis ? &*analysis : nullptr,
                .look = look});
    painter.restore();

    for (bool isStart = true; const QRectF& box : place.figures) {
        if (const std::string& own = isStart ? design.startPicture : design.goalPicture; !own.empty())
            paintOwnFigure(painter, own, box, design.isInColour);
        else
            paintFigure(painter, isStart ? pair.start : pair.goal, box, design.isInColour);
        isStart = false;
    }
}

} // namespace gridwright
