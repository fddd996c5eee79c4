#include "core/maze/contest.h"

#include "core/maze/area.h"
#include "core/maze/entrances.h"
#include "core/maze/flood.h"
#include "core/maze/goal_room.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr std::size_t mostPlaces = 5000;

std::vector<Cell> barePosts(const Maze& maze)
{
    const CellRange centre = centreOf(maze.size());
    const CellRange withinCentre{centre.first + Cell{1, 1}, centre.last};
    std::vector<Cell> posts;
    for (const Cell post : cellsOf(maze.corners())) {
        if (posts.size() < mostPlaces && maze.wallsAt(post) == 0 && !withinCentre.contains(post))
            posts.push_back(post);
    }
    return posts;
}

std::vector<Wall> goalFaults(const Maze& maze)
{
    const CellRange centre = centreOf(maze.size());
    std::vector<Wall> faults;
    forEachInnerWall(centre, [&](Wall wall) {
        if (maze.has(wall))
            faults.push_back(wall);
    });

    std::vector<Wall> rim;
    std::vector<Wall> waysIn;
    for (const Cell cell : centre) {
        for (const Direction side : allDirections) {
            if (centre.contains(neighbour(cell, side)))
                continue;
            rim.push_back(wallOf(cell, side));
            if (maze.isOpen(cell, side))
                waysIn.push_back(wallOf(cell, side));
        }
    }
    if (waysIn.size() != 1)
        std::ranges::copy(waysIn.empty() ? rim : waysIn, std::back_inserter(faults));
    return faults;
}

std::vector<Wall> borderFaults(const Maze& maze)
{
    std::vector<Wall> faults;
    for (const Entrance& gap : gapsOf(maze))
        faults.push_back(gap.wall);
    return faults;
}

std::vector<Wall> startFaults(const Maze& maze)
{
    std::vector<Wall> faults;
    for (const Direction side : allDirections) {
        if (maze.has(wallOf({}, side)) == (side == Direction::Up))
            faults.push_back(wallOf({}, side));
    }
    return faults;
}

std::vector<Cell> unreachableCentre(const Maze& maze)
{
    const Flood flood = Flood::of(maze, {}).value();
    std::vector<Cell> cells;
    for (const Cell cell : centreOf(maze.size())) {
        if (!maze.isSolid({}) && flood.distance(cell))
            return {};
        cells.push_back(cell);
    }
    return cells;
}

/// The way of a mouse that keeps one hand on the wall; empty if it comes round without reaching the centre.
std::vector<Cell> wayAlongWall(const Maze& maze, Direction (*towardsHand)(Direction))
{
    const CellRange centre = centreOf(maze.size());
    std::vector<Cell> cells{Cell()};
    std::optional<Entrance> firstStep;
    for (Entrance step{{}, Direction::Up}; !centre.contains(step.cell);
         step.cell = neighbour(step.cell, step.side)) {
        step.side = towardsHand(step.side);
        for (int turns = 0; turns < 3 && !maze.isOpen(step.cell, step.side); ++turns)
            step.side = opposite(towardsHand(step.side));
        // Each step follows from exactly one other, so a mouse that goes round comes to its first step again.
        if (!maze.isOpen(step.cell, step.side) || step == firstStep)
            return {};
        firstStep = firstStep.value_or(step);
        if (cells.size() < mostPlaces)
            cells.push_back(neighbour(step.cell, step.side));
    }
    return cells;
}

std::vector<Cell> wallFollowersWay(const Maze& maze)
{
    const std::vector<Cell> right = wayAlongWall(maze, turnedRight);
    return right.empty() ? wayAlongWall(maze, [](Direction way) { return opposite(turnedRight(way)); })
                         : right;
}

} // namespace

std::string_view ruleName(ContestRule rule)
{
    constexpr std::array<std::string_view, allContestRules.size()> names{
        "bare-post", "goal-entries", "open-border", "start-walls", "unreachable-goal", "wall-follower"};
    return names[static_cast<std::size_t>(rule)];
}

Message describe(ContestRule rule)
{
    const std::array clauses{Message::tr("each post but the middle one touches a wall"),
                             Message::tr("the centre is one room with one way in"),
                             Message::tr("the border is closed"),
                             Message::tr("the start is open to the north alone"),
                             Message::tr("a route leads to the centre"),
                             Message::tr("following a wall does not reach the centre")};
    return clauses[static_cast<std::size_t>(rule)];
}

std::vector<Breach> contestBreaches(const Maze& maze)
{
    std::vector<Breach> breaches{{.rule = ContestRule::BarePost, .posts = barePosts(maze)},
                                 {.rule = ContestRule::GoalEntries, .walls = goalFaults(maze)},
                                 {.rule = ContestRule::OpenBorder, .walls = borderFaults(maze)},
                                 {.rule = ContestRule::StartWalls, .walls = startFaults(maze)},
                                 {.rule = ContestRule::UnreachableGoal, .cells = unreachableCentre(maze)},
                                 {.rule = ContestRule::WallFollower, .cells = wallFollowersWay(maze)}};
    std::erase_if(breaches, [](const Breach& breach) {
        return breach.posts.empty() && breach.walls.empty() && breach.cells.empty();
    });
    return breaches;
}

} // namespace gridwright
