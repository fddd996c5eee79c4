#pragma once

#include "core/grid/random.h"
#include "core/maze/maze.h"
#include "core/text/message.h"

#include <span>

namespace gridwright {

/// `Apart` gives the longest route between doors that do not lie near each other, and `Farthest` the longest
/// of all.
enum class Entrances { None, Opposite, Corners, Apart, Centre, Farthest };
inline constexpr std::array allEntrances{Entrances::None,  Entrances::Opposite, Entrances::Corners,
                                         Entrances::Apart, Entrances::Centre,   Entrances::Farthest};
/// The window leaves out the choice whose doors may stand side by side.
inline constexpr auto usualEntrances = std::span(allEntrances).first<allEntrances.size() - 1>();

/// The name on the command line.
std::string_view entrancesName(Entrances entrances);
Message describe(Entrances entrances);

/// Chooses two places on a maze's outline, and makes them its only entrances. With `Centre` there is one, and
/// the goal is in the middle.
void placeEntrances(Maze& maze, Entrances entrances, Random& random);

} // namespace gridwright
