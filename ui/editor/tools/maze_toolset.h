#pragma once

#include "ui/editor/tools/toolset.h"

// These are the parts of the maze's toolset. Each has a file of its own.
namespace gridwright {

void addLineTools(Toolset& toolset);
void addCornerCommands(Toolset& toolset);
QString cornerHint(const Maze& maze, Cell corner);

void addShapeTools(Toolset& toolset);

void addSelectTool(Toolset& toolset);
void addSelectionCommands(Toolset& toolset);
/// The selected cells that lie on the maze, or all of it.
CellRange workingArea(const BoardEditor& editor);
void transformMaze(BoardEditor& editor, Symmetry symmetry);
/// The first two need a selection. The last two must be called within `BoardEditor::act`.
Maze selectedPiece(const BoardEditor& editor);
void clearSelection(BoardEditor& editor);
void floatPiece(BoardEditor& editor, Maze piece, Cell centre);

void addMarks(Toolset& toolset);
/// The tool that drags the start or a goal, if the pointer is on one.
std::unique_ptr<Tool> markHandleAt(const BoardEditor& editor, const Pointer& pointer);

/// The tool that resizes the maze, if the pointer is on one of its grips.
std::unique_ptr<Tool> gripAt(const BoardEditor& editor, const Pointer& pointer);
/// Lets a drag of this tool that leads from the border straight outward resize the maze instead.
std::unique_ptr<Tool> pullingTheBorder(std::unique_ptr<Tool> tool, const BoardEditor& editor,
                                       const Pointer& pointer);

void addWholeMazeCommands(Toolset& toolset);

/// Points at a maze's cell, if the pointer is on one.
Hover cellHover(const Board& board, const Pointer& pointer, const QString& hint);

/// Highlights the cell under the pointer. By itself it changes nothing, and leaves that to a command.
class CellPicker : public Tool {
public:
    explicit CellPicker(QString hint) : m_hint(std::move(hint)) {}
    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        return cellHover(board, pointer, m_hint);
    }

private:
    QString m_hint;
};

} // namespace gridwright
