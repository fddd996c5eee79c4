#pragma once

#include "core/maze/maze.h"
#include "core/text/message.h"

#include <vector>

namespace gridwright {

// The rules that a maze must keep in a micromouse contest. The mouse starts in a0, and its goal is the
// centre.

/// The rules stand in the order of their names.
enum class ContestRule { BarePost, GoalEntries, OpenBorder, StartWalls, UnreachableGoal, WallFollower };

inline constexpr std::array allContestRules{ContestRule::BarePost,        ContestRule::GoalEntries,
                                            ContestRule::OpenBorder,      ContestRule::StartWalls,
                                            ContestRule::UnreachableGoal, ContestRule::WallFollower};

/// The name of a rule in JSON.
std::string_view ruleName(ContestRule rule);
/// What the rule asks for, as a clause.
Message describe(ContestRule rule);

/// A broken rule, and where it is broken. Each list is cut off after a few thousand places.
struct Breach {
    ContestRule rule;
    std::vector<Cell> posts{};
    /// Places in which a wall is missing or must not be.
    std::vector<Wall> walls{};
    /// The cells that cannot be reached, or those that the wall follower goes through.
    std::vector<Cell> cells{};
};

/// The broken rules in their order; none for a legal maze.
std::vector<Breach> contestBreaches(const Maze& maze);

} // namespace gridwright
