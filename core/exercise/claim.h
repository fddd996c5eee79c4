#pragma once

#include "core/board.h"
#include "core/maze/graph.h"
#include "core/text/source.h"

namespace gridwright {

/// An answer that a pupil or a program has given. Its edges are kept as they were given, so they may join any
/// two cells, even outside the maze.
using Claim = std::variant<std::vector<Edge>, int, bool>;

// Each reader ignores the words around the answer.

/// Reads edges written as tuples, JSON, `a0 - b0` names or bare numbers.
Result<Claim> readEdges(Source& source);
Result<Claim> readCount(Source& source);
Result<Claim> readTruth(Source& source);

} // namespace gridwright
