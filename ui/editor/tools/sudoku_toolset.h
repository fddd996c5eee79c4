#pragma once

#include "ui/editor/tools/toolset.h"

namespace gridwright {

/// Adds the commands that act on the whole sudoku, which have a file of their own.
void addPuzzleCommands(Toolset& toolset);
Remark hintRemark(const BoardEditor& editor);
void editGrid(BoardEditor& editor, const std::function<void(Sudoku&)>& edit);

} // namespace gridwright
