#pragma once

#include "core/board.h"
#include "core/maze/graph.h"
#include "core/text/output.h"
#include "core/text/source.h"

namespace gridwright {

/// What somebody says the answer is, in the order of the kinds. Edges are as given: any two pairs of numbers.
using Claim = std::variant<std::vector<Edge>, int, bool>;

/// Takes tuples, JSON, `a0 - b0` names or bare numbers, with any words around them.
Result<Claim> readClaim(Kind kind, Source& source);
/// The true one. The board must be answerable.
Claim answerOf(const Board& board);
void writeJson(const Claim& claim, Output& out);

} // namespace gridwright
