#pragma once

#include "core/exercise/judgement.h"

namespace gridwright {

/// Compares a list of edges with those of a maze, and looks for one misconception that explains all faults.
Judgement judgeEdges(const Maze& maze, const std::vector<Edge>& given, Repeats repeats);

/// Names the misconception first, if there is one, and then each kind of fault.
std::vector<Message> faultsIn(const Judgement& judgement, Size maze);

} // namespace gridwright
