#include "core/maze/area.h"

#include "core/maze/solid.h"

namespace gridwright {
namespace {

/// The step from the cell on one side of a wall to the cell on the other side.
Cell across(Line line)
{
    return line == Line::Up ? Cell{1, 0} : Cell{0, 1};
}

/// The corners at which an area's walls of one direction start, including those of its rim.
CellRange allCorners(CellRange area, Line line)
{
    return {area.first, area.last + across(line)};
}

/// The two sides of an area's rim that run in this direction.
std::array<CellRange, 2> sidesOf(CellRange area, Line line)
{
    const auto [first, last] = allCorners(area, line);
    if (line == Line::Up)
        return {{{first, {first.x, last.y}}, {{last.x, first.y}, last}}};
    return {{{first, {last.x, first.y}}, {{first.x, last.y}, last}}};
}

} // namespace

CellRange innerCorners(CellRange area, Line line)
{
    return {area.first + across(line), area.last};
}

void setInnerWalls(Maze& maze, CellRange area, bool present)
{
    for (const Line line : bothLines)
        maze.plane(line).fill(innerCorners(area & maze.cells(), line), present);
    maze.restoreSolidCells();
}

void setInnerWalls(Maze& maze, bool present)
{
    if (!maze.tiling()) {
        setInnerWalls(maze, maze.cells(), present);
        return;
    }
    for (const Line line : allLines) {
        const std::span<BitPlane::Word> words = maze.plane(line).words();
        std::ranges::transform(words, maze.tiling()->innerWalls(line).words(), words.begin(),
                               [present](BitPlane::Word walls, BitPlane::Word inner) {
                                   return present ? walls | inner : walls & ~inner;
                               });
    }
    maze.restoreSolidCells();
}

void drawRim(Maze& maze, CellRange area)
{
    for (const Line line : bothLines) {
        for (const CellRange side : sidesOf(area, line))
            maze.plane(line).fill(side & allCorners(maze.cells(), line), true);
    }
}

void clearArea(Maze& maze, CellRange area)
{
    for (const Line line : bothLines)
        maze.plane(line).fill(allCorners(area, line) & innerCorners(maze.cells(), line), false);
    maze.marks().clear(area);
    if (maze.solidCount() > 0) {
        BitPlane solid = maze.solid();
        solid.fill(area & maze.cells(), false);
        maze.setSolid(std::move(solid));
    }
}

Maze pieceOf(const Maze& maze, CellRange area)
{
    Maze piece(area.size());
    for (const Line line : bothLines)
        piece.plane(line).copy(maze.plane(line), allCorners(area, line), -area.first);
    piece.marks().add(maze.marks(), piece.size(), [area](Cell cell) { return cell - area.first; });
    piece.marks().isForContest = false;
    // The robot's heading and bag go wherever its start goes.
    if (!piece.marks().start) {
        piece.marks().heading.reset();
        piece.marks().bag = 0;
    }
    copySolidCells(piece, maze, area, -area.first);
    return piece;
}

void stamp(Maze& maze, const Maze& piece, Cell at)
{
    const CellRange mazeFromPiece = maze.cells().movedBy(-at);
    for (const Line line : bothLines) {
        const CellRange corners = allCorners(piece.cells(), line);
        maze.plane(line).copy(piece.plane(line), corners & innerCorners(mazeFromPiece, line), at);
        for (const CellRange border : sidesOf(mazeFromPiece, line)) {
            for (const Cell corner : border& corners) {
                if (piece.has({corner, line}))
                    maze.set({corner + at, line}, true);
            }
        }
    }
    maze.marks().clear(piece.cells().movedBy(at));
    maze.marks().add(piece.marks(), maze.size(), [at](Cell cell) { return cell + at; });
    copySolidCells(maze, piece, piece.cells(), at);
}

void stampInnerWalls(Maze& maze, const Maze& piece, Cell at)
{
    for (const Line line : bothLines)
        maze.plane(line).copy(piece.plane(line),
                              innerCorners(piece.cells() & maze.cells().movedBy(-at), line), at);
    maze.restoreSolidCells();
}

} // namespace gridwright
