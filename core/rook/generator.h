#pragma once

#include "core/grid/random.h"
#include "core/rook/board.h"

#include <optional>

namespace gridwright {

inline constexpr int mostAttackedPawns = 4;

/// A board with one rook and this answer; with none wanted, each answer is as likely.
RookBoard generateRookBoard(std::optional<int> attacked, Random& random);

} // namespace gridwright
