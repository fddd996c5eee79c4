#pragma once

#include "core/maze/maze.h"
#include "core/maze/solid.h"
#include "core/text/diagnostic.h"

#include <vector>

namespace gridwright {

// A shape is a maze whose cells outside a figure are solid. Its parts are the groups of free cells that
// touch.

/// For each part, the middle of its widest row.
std::vector<Cell> cellOfEachPart(const Maze& maze);
/// The free cells of a figure, without the corridors that join its parts.
BitPlane bodyOf(const Maze& shape);

/// Tells a figure from a maze whose solid cells are its walls, and from one with no solid cells.
bool isShape(const Maze& maze);

/// Digs short corridors through the solid cells until the free cells are one part. It refuses a shape that
/// has none.
Result<Maze> joinedShape(Maze shape);
/// A maze with a closed border and no inner walls, which is solid wherever `isFree` is false.
template <class IsFree>
Maze shapeOf(Size size, IsFree isFree)
{
    BitPlane solid(size);
    for (const Cell cell : cellsOf(size))
        solid.set(cell, !isFree(cell));
    return mazeOfSolidCells(size, solid);
}

/// Makes the cells of a ground of any grid solid wherever `isFree` is false.
template <class IsFree>
Maze shapeOn(Maze ground, IsFree isFree)
{
    BitPlane solid(ground.corners());
    for (const Cell cell : ground.cells())
        solid.set(cell, ground.hasCell(cell) && !isFree(cell));
    ground.setSolid(std::move(solid));
    return ground;
}

/// The shape of a maze, stretched to a grid of some size, with its parts joined.
Result<Maze> scaledShape(const Maze& model, const GridKind& grid, Size size);

} // namespace gridwright
