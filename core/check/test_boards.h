#pragma once

#include "core/board.h"

namespace gridwright {

/// The boards that a program is tried on: edge cases that the usual mistakes fail, and then seeded random
/// ones. The simplest come first.
std::vector<Board> testBoards(Kind kind);

} // namespace gridwright
