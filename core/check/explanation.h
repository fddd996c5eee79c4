#pragma once

#include "core/check/judgement.h"
#include "core/grid/annotations.h"

namespace gridwright {

/// Sentences for the pupil: any slip first, and then a line for each kind of fault.
std::vector<Message> explain(const Board& board, const Claim& claim, const Judgement& judgement);
/// A maze's edges, each in the brush of what is right or wrong with it.
Annotations annotate(const Judgement& judgement, Size maze);

} // namespace gridwright
