#include "core/maze/generators/tuning.h"

#include "core/maze/area.h"
#include "core/maze/contest.h"
#include "core/maze/ends.h"
#include "core/maze/graph.h"
#include "core/maze/route.h"

#include <algorithm>
#include <cmath>

namespace gridwright {
namespace {

/// Each attempt looks at every cell a few times, so a large maze gets fewer attempts.
constexpr std::size_t mostCellVisits = 40'000'000;
constexpr std::size_t mostAttempts = 4000;
constexpr std::size_t leastAttempts = 12;

/// A route that is short or keeps to the border is a blemish and no failure, so mending it gets few attempts.
constexpr std::size_t attemptsAtCrossing = 300;

double mostEffortOf(Difficulty grade)
{
    return grade == Difficulty::Expert ? HUGE_VAL
                                       : leastEffortOf(static_cast<Difficulty>(static_cast<int>(grade) + 1));
}

/// Nobody walks every cell, and a maze of which under a tenth is walked only looks large.
std::pair<double, double> cellsFor(Difficulty grade)
{
    return {11 * leastEffortOf(grade) / 10, 10 * mostEffortOf(grade)};
}

/// The share of these free cells that lie on the outline.
double shareOnOutline(const Maze& maze, const auto& cells)
{
    int all = 0;
    int outer = 0;
    for (const Cell cell : cells) {
        if (!maze.isFree(cell))
            continue;
        ++all;
        outer += std::ranges::all_of(maze.sidesOf(cell),
                                     [&maze](const Side& side) { return maze.isFree(side.to); })
                     ? 0
                     : 1;
    }
    return 1.0 * outer / std::max(all, 1);
}

/// The efforts that are aimed at. They keep a little away from the next grade.
struct Aim {
    static Aim at(Difficulty grade) { return {1.03 * leastEffortOf(grade), 0.97 * mostEffortOf(grade)}; }

    double missBy(double effort) const { return std::max({least - effort, effort - most, 0.0}); }

    double least;
    double most;
};

/// A maze with its route.
struct GradedMaze {
    explicit GradedMaze(Maze given)
        : maze(std::move(given)),
          route(routeTo(goalsOf(maze), maze, Flood::of(maze, startOf(maze)).value())),
          figures(figuresOf(route, maze).value()),
          breaches(maze.marks().isForContest ? contestBreaches(maze).size() : 0)
    {
    }

    Maze maze;
    std::vector<Cell> route;
    RouteFigures figures;
    std::size_t breaches;
};

/// Finds the walls whose removal would open another way between two places of the route.
class Detours {
public:
    explicit Detours(const GradedMaze& attempt) : m_attempt(attempt), m_places(attempt.maze.size().area())
    {
        const Maze& maze = attempt.maze;
        std::vector<Cell> reached = attempt.route;
        for (int index = 0; const Cell cell : reached)
            placeOf(cell) = {index++, 0};
        for (std::size_t i = 0; i < reached.size(); ++i) {
            for (const Side& side : maze.sidesOf(reached[i])) {
                if (const Cell next = side.to; maze.isOpen(side) && placeOf(next).leavesAt < 0) {
                    placeOf(next) = {placeOf(reached[i]).leavesAt, placeOf(reached[i]).depth + 1};
                    reached.push_back(next);
                }
            }
        }
        forEachInnerWall(maze, [&](Wall wall) {
            if (const auto [from, to] = spanOf(wall); maze.has(wall) && from >= 0 && from != to)
                m_walls.push_back(wall);
        });
    }

    bool isEmpty() const { return m_walls.empty(); }

    /// Opens one such wall, and closes the stretch of the route that it bypasses. Of a few walls it takes the
    /// one that makes the route longest or shortest.
    Maze takeOne(bool lengthens, Random& random)
    {
        Wall best = random.oneOf(m_walls);
        for (int rivals = (1 << random.below(7)) - 1; rivals > 0; --rivals) {
            if (const Wall rival = random.oneOf(m_walls); (gainOf(rival) > gainOf(best)) == lengthens)
                best = rival;
        }
        const auto [from, to] = spanOf(best);
        const auto cut = static_cast<std::size_t>(from) + static_cast<std::size_t>(random.below(to - from));
        Maze maze = m_attempt.maze;
        maze.set(best, false);
        maze.set(wallAcross(maze, {m_attempt.route[cut], m_attempt.route[cut + 1]}), true);
        return maze;
    }

private:
    /// Where the way to a cell leaves the route, and how many steps it then takes.
    struct Place {
        int leavesAt = -1;
        int depth = 0;
    };

    Place& placeOf(Cell cell) { return m_places[m_attempt.maze.size().indexOf(cell)]; }
    std::pair<int, int> spanOf(Wall wall)
    {
        return std::minmax(placeOf(m_attempt.maze.before(wall)).leavesAt, placeOf(wall.corner).leavesAt);
    }
    int gainOf(Wall wall)
    {
        return placeOf(m_attempt.maze.before(wall)).depth + placeOf(wall.corner).depth + spanOf(wall).first
               - spanOf(wall).second;
    }

    const GradedMaze& m_attempt;
    std::vector<Place> m_places;
    std::vector<Wall> m_walls;
};

/// Returns the maze that came nearest to the aim.
Result<GradedMaze> approach(Aim aim, GradedMaze current, Random& random, const Progress& progress)
{
    if (current.route.empty())
        return failure(Message::tr("the maze has no route from the start to a goal, and so no difficulty"));
    // The quickest way to lower the effort is a straight route or one along the border, and neither is a
    // puzzle.
    const double mostOnOutline = std::max(0.25, 0.6 * shareOnOutline(current.maze, current.maze.cells()));
    const double leastLength = 1.9 * std::sqrt(current.maze.freeCount());
    const auto shortfallOf = [leastLength](const GradedMaze& attempt) {
        return std::max(1 - static_cast<double>(attempt.route.size()) / leastLength, 0.0);
    };
    const auto missOf = [=](const GradedMaze& attempt) {
        return std::pair(aim.missBy(attempt.figures.effort),
                         shortfallOf(attempt)
                             + std::max(shareOnOutline(attempt.maze, attempt.route) - mostOnOutline, 0.0));
    };
    std::size_t attempts =
        std::clamp(mostCellVisits / current.maze.size().area(), leastAttempts, mostAttempts);
    GradedMaze best = current;
    std::optional<Detours> detours;
    for (std::size_t done = 0, idle = 0; done < attempts && missOf(best) != std::pair(0.0, 0.0); ++done) {
        if (aim.missBy(best.figures.effort) == 0)
            attempts = std::min(attempts, done + attemptsAtCrossing);
        if (progress && !progress(static_cast<double>(done) / static_cast<double>(attempts)))
            return cancelled();
        if (!detours && detours.emplace(current).isEmpty())
            break;
        const bool isOnAim = aim.missBy(current.figures.effort) == 0;
        GradedMaze next(
            detours->takeOne(isOnAim ? random.below(2) == 0 : current.figures.effort < aim.least, random));
        // After many attempts in vain, a step backward leads out of the dead end.
        if (next.breaches > current.breaches || (missOf(next) > missOf(current) && ++idle < 50))
            continue;
        idle = 0;
        detours.reset();
        current = std::move(next);
        if (missOf(current) < missOf(best))
            best = current;
    }
    return best;
}

} // namespace

Result<Maze> tunedTo(Difficulty difficulty, Maze maze, Random& random, const Progress& progress)
{
    const Message name = describe(maze);
    if (const auto [least, most] = cellsFor(difficulty);
        maze.freeCount() < least || maze.freeCount() > most) {
        Message why =
            maze.freeCount() < least
                ? Message::tr(
                      "the difficulty '%1' needs at least %2 cells, and this %3 has %4; take a larger size")
                : Message::tr(
                      "the difficulty '%1' allows at most %2 cells, and this %3 has %4; take a smaller size");
        return failure(std::move(why)
                           .arg(describe(difficulty))
                           .arg(static_cast<int>(maze.freeCount() < least ? least : most))
                           .arg(name)
                           .arg(maze.freeCount()));
    }
    Result<GradedMaze> tuned = approach(Aim::at(difficulty), GradedMaze(std::move(maze)), random, progress);
    if (!tuned)
        return failure(tuned);
    if (tuned->figures.difficulty() == difficulty)
        return std::move(tuned->maze);
    return failure(
        Message::tr(
            "the difficulty '%1' was not reached in this %2, only '%3'; ask for that one, or try another size or algorithm")
            .arg(describe(difficulty))
            .arg(name)
            .arg(describe(tuned->figures.difficulty())));
}

Result<Maze> tunedToward(Difficulty difficulty, Maze maze, Random& random, const Progress& progress)
{
    while (maze.freeCount() < cellsFor(difficulty).first)
        difficulty = static_cast<Difficulty>(static_cast<int>(difficulty) - 1);
    while (maze.freeCount() > cellsFor(difficulty).second)
        difficulty = static_cast<Difficulty>(static_cast<int>(difficulty) + 1);
    Result<GradedMaze> tuned = approach(Aim::at(difficulty), GradedMaze(std::move(maze)), random, progress);
    return tuned ? Result<Maze>(std::move(tuned->maze)) : failure(tuned);
}

Result<Maze> tunedBy(int direction, Maze maze, Random& random, const Progress& progress)
{
    GradedMaze before(std::move(maze));
    const RouteFigures figures = before.figures;
    const int next = static_cast<int>(figures.difficulty()) + direction;
    // Past the first and the last grade, the effort still moves by a third.
    Aim aim = direction > 0 ? Aim{figures.effort * 4 / 3, HUGE_VAL} : Aim{0, figures.effort * 2 / 3};
    if (next >= 0 && next < std::ssize(allDifficulties))
        aim = Aim::at(static_cast<Difficulty>(next));
    Result<GradedMaze> tuned = approach(aim, std::move(before), random, progress);
    if (!tuned)
        return failure(tuned);
    if ((tuned->figures.effort - figures.effort) * direction > 0)
        return std::move(tuned->maze);
    return failure(direction > 0 ? Message::tr("no way was found to make this maze harder")
                                 : Message::tr("no way was found to make this maze easier"));
}

} // namespace gridwright
