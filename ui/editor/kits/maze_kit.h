#pragma once

#include "ui/editor/kits/kits.h"

// The parts of the maze's kit, a file each.
namespace gridwright {

void addLineTools(Kit& kit);
void addCornerCommands(Kit& kit);
QString cornerHint(const Maze& maze, Cell corner);

void addShapeTools(Kit& kit);

void addSelectTool(Kit& kit);
void addSelectionCommands(Kit& kit);
/// The selected cells that lie on the maze, or all of it.
CellRange workingArea(const Workbench& bench);
void transformMaze(Workbench& bench, Symmetry symmetry);
/// These three need a selection, or for the last a maze, and have to be called within `Workbench::act`.
Maze selectedPiece(const Workbench& bench);
void clearSelection(Workbench& bench);
void floatPiece(Workbench& bench, Maze piece, Cell centre);

void addMarks(Kit& kit);
/// The tool that drags the start or a goal, if the pointer is on one.
std::unique_ptr<Tool> markHandleAt(const Workbench& bench, const Pointer& pointer);

void addWalk(Kit& kit);
void addWholeMazeCommands(Kit& kit);

/// Points at a maze's cell, if the pointer is on one.
Hover cellHover(const Board& board, const Pointer& pointer, const QString& hint);

} // namespace gridwright
