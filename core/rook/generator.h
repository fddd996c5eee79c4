#pragma once

#include "core/grid/random.h"
#include "core/rook/board.h"

#include <optional>

namespace gridwright {

inline constexpr int mostAttackedPawns = 4;

/// A random board whose one rook attacks `attacked` pawns. With no value, each number is equally likely.
RookBoard generateRookBoard(std::optional<int> attacked, Random& random);

} // namespace gridwright
