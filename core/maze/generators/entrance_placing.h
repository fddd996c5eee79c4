#pragma once

#include "core/grid/random.h"
#include "core/maze/maze.h"
#include "core/text/message.h"

namespace gridwright {

enum class Entrances { None, Opposite, Corners, Farthest, Centre };

inline constexpr std::array allEntrances{Entrances::None, Entrances::Opposite, Entrances::Corners,
                                         Entrances::Farthest, Entrances::Centre};

/// The name on the command line.
std::string_view entrancesName(Entrances entrances);
Message describe(Entrances entrances);

/// Chooses two places on a maze's outline, and makes them its only entrances. With `Centre` there is one, and
/// the goal is in the middle.
void placeEntrances(Maze& maze, Entrances entrances, Random& random);

} // namespace gridwright
