#pragma once

#include "core/maze/maze.h"

#include <optional>
#include <vector>

namespace gridwright {

/// The gaps of the border: those on the left, at the top, at the bottom and on the right, in that order.
std::vector<Entrance> gapsOf(const Maze& maze);
/// The way in and the way out of a maze that has no start or goal marked and exactly two gaps.
std::optional<std::array<Entrance, 2>> unmarkedEntrances(const Maze& maze);

/// Where a picture draws its arrows. In a shape, the wall of an entrance is there but is not drawn.
struct Doors {
    std::optional<Entrance> in;
    std::optional<Entrance> out;

    friend bool operator==(const Doors&, const Doors&) = default;
};

Doors doorsOf(const Maze& maze);
/// Replaces a maze's gaps, start and goals by these two. In a shape they are only marked.
void setEntrances(Maze& maze, const std::array<Entrance, 2>& inAndOut);

/// Takes the marks off two entrances that need none, so that the way in and out follows the gaps.
void unmarkEntrances(Maze& maze);

/// A passage counts as made on purpose if walls end on both sides of it, as in a door or a corridor.
bool isDrawnPassage(const Maze& maze, Wall wall);

/// The sides of free cells from which a straight line leads out of the maze over solid cells alone.
std::vector<Entrance> outlineOf(const Maze& maze);
/// How many cells lie between an entrance of the outline and the side of the rectangle that it faces.
int depthOf(Entrance entrance, const Maze& maze);
/// The wall of an entrance, with the outside on its left.
Curve curveOf(Entrance entrance, const Maze& maze);

} // namespace gridwright
