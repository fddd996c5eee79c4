#pragma once

#include "core/maze/graph.h"
#include "core/text/diagnostic.h"

#include <functional>

namespace gridwright {

/// Fails, naming both sizes, unless the mazes have the same one.
Status checkComparable(const Maze& before, const Maze& after);
/// Visits each wall of the inside or the border that leaves one of these corners in only one of the mazes.
void forEachDifferingWall(const Maze& one, const Maze& other, CellRange corners,
                          const std::function<void(Wall)>& visit);

} // namespace gridwright
