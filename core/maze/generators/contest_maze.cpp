#include "core/maze/generators/contest_maze.h"

#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/goal_room.h"

#include <deque>

namespace gridwright {
namespace {

/// Below this size, the start's wall touches the centre's and leads a wall follower in.
constexpr int smallestSide = 6;
/// Mice are meant to have several routes to choose from.
constexpr int leastLoopPercent = 8;

/// The posts on the rim of the centre, and the one within it.
CellRange postsOfCentre(Size size)
{
    return {centreOf(size).first, centreOf(size).last + Cell{1, 1}};
}

void openOneWayIn(Maze& maze, Random& random)
{
    const CellRange centre = centreOf(maze.size());
    std::vector<Wall> rim;
    for (const Cell cell : centre) {
        for (const Direction side : allDirections) {
            if (!centre.contains(neighbour(cell, side)))
                rim.push_back(wallOf(cell, side));
        }
    }
    maze.set(random.oneOf(rim), false);
}

/// In a perfect maze, one chain of walls ties the centre to the border, and a hand on the wall follows it in.
/// This takes out the chain's link that is nearest to the centre.
void cutCentreLoose(Maze& maze)
{
    const CellRange centre = postsOfCentre(maze.size());
    BitPlane seen(maze.corners());
    for (std::deque<Cell> waiting{Cell()};; waiting.pop_front()) {
        for (const Direction way : allDirections) {
            const Cell next = neighbour(waiting.front(), way);
            if (!maze.corners().contains(next) || seen.test(next) || !maze.has(wallFrom(next, opposite(way))))
                continue;
            if (centre.contains(next)) {
                maze.set(wallFrom(next, opposite(way)), false);
                return;
            }
            seen.set(next, true);
            waiting.push_back(next);
        }
    }
}

void addLegalLoops(Maze& maze, int percent, Random& random)
{
    const CellRange centre = postsOfCentre(maze.size());
    std::vector<Wall> walls;
    forEachInnerWall(maze.cells(), [&](Wall wall) {
        const bool isOfCentre = centre.contains(wall.corner) && centre.contains(wall.end());
        if (maze.has(wall) && !isOfCentre && wall != wallOf({}, Direction::Right))
            walls.push_back(wall);
    });
    random.shuffle(walls);
    std::size_t wanted = walls.size() * static_cast<std::size_t>(percent) / 100;
    for (const Wall wall : walls) {
        if (wanted > 0 && maze.wallsAt(wall.corner) > 1 && maze.wallsAt(wall.end()) > 1) {
            maze.set(wall, false);
            --wanted;
        }
    }
}

} // namespace

Result<Maze> generateContestMaze(Size size, const MazeGenerator& generator, int loopPercent, Random& random,
                                 const Progress& progress)
{
    if (size.width % 2 == 1 || size.height % 2 == 1 || std::min(size.width, size.height) < smallestSide)
        return failure(
            Message::tr("no maze of %1×%2 keeps the contest rules; each side must be even and at least %3")
                .arg(size.width)
                .arg(size.height)
                .arg(smallestSide));

    // The start and the centre are solid while the rest is generated, so that no passage runs through them.
    Maze maze = borderedMaze(size);
    setInnerWalls(maze, maze.cells(), true);
    maze.setSolid({}, true);
    for (const Cell cell : centreOf(size))
        maze.setSolid(cell, true);
    if (const Status carved = generator.carve(maze, random, progress, {}); !carved)
        return failure(carved);
    maze.setSolid(BitPlane());

    maze.set(wallOf({}, Direction::Up), false);
    putGoalInCentre(maze);
    openOneWayIn(maze, random);
    cutCentreLoose(maze);
    addLegalLoops(maze, std::max(loopPercent, leastLoopPercent), random);
    maze.marks().start = Cell();
    maze.marks().isForContest = true;
    return maze;
}

} // namespace gridwright
