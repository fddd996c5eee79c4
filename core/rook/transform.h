#pragma once

#include "core/grid/symmetry.h"
#include "core/rook/board.h"

namespace gridwright {

RookBoard transformed(const RookBoard& board, Symmetry symmetry);

} // namespace gridwright
