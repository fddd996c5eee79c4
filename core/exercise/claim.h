#pragma once

#include "core/board.h"
#include "core/maze/graph.h"
#include "core/text/output.h"
#include "core/text/source.h"

namespace gridwright {

/// What somebody says the answer is. Edges are kept as they were given, so they may be any two pairs of
/// numbers.
using Claim = std::variant<std::vector<Edge>, int, bool>;

// Each reader ignores the words around the answer.

/// Takes tuples, JSON, `a0 - b0` names or bare numbers.
Result<Claim> readEdges(Source& source);
Result<Claim> readCount(Source& source);
Result<Claim> readTruth(Source& source);

void writeJson(const Claim& claim, Output& out);

} // namespace gridwright
