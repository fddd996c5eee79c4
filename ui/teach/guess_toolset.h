#pragma once

#include "core/exercise/guess.h"
#include "ui/editor/toolset.h"

// A guess is kept on a blank board of the same kind, so that it is dragged, cancelled and undone like any
// edit: a wall stands for the passage across it, and a piece or a digit for its cell.
namespace gridwright {

Board blankLike(const Board& board);
Guess guessOn(const Board& scratch);
Toolset guessToolset(Kind kind);

} // namespace gridwright
