#include "core/maze/flood.h"

#include "core/grid/progress.h"
#include "core/maze/graph.h"

#include <bit>
#include <climits>

namespace gridwright {
namespace {

/// The flag for a visited cell. It lies above the bits for the open sides.
constexpr std::uint8_t seen = 1 << Sides::most;

/// A byte for each cell, with a bit for each open side.
std::vector<std::uint8_t> passagesOf(const Maze& maze)
{
    const Size size = maze.size();
    std::vector<std::uint8_t> passages(size.area() + BitPlane::wordBits);
    for (int y = 0; y < size.height; ++y) {
        if (!maze.tiling()) {
            for (Cell at{0, y}; at.x < size.width; at.x += BitPlane::wordBits)
                BitPlane::interleave(openWaysFrom(maze, at), &passages[size.indexOf(at)]);
            continue;
        }
        for (Cell at{0, y}; at.x < maze.widthOf(y); ++at.x) {
            for (int way = 0; const Side& side : maze.sidesOf(at))
                passages[size.indexOf(at)] |= static_cast<std::uint8_t>(int{maze.isOpen(side)} << way++);
        }
    }
    return passages;
}

// These give a function from the number of a cell, and that of one of its sides, to the number of the next
// cell.

auto stepperOn(const SquareGrid& grid)
{
    return [steps = std::array{grid.size.width, 1, -grid.size.width, -1}](int cell, std::size_t way) {
        return cell + steps[way];
    };
}

auto stepperOn(const Tiling& grid)
{
    return [&grid, width = grid.size().width](int cell, std::size_t way) {
        const Cell to = grid.sidesOf({cell % width, cell / width})[way].to;
        return to.y * width + to.x;
    };
}

template <class Stepper>
class Search {
public:
    Search(const Maze& maze, Stepper step, std::vector<int>& labels, const Progress& progress)
        : counter(progress, maze.size().area()), m_passages(passagesOf(maze)), m_step(step), m_labels(labels)
    {
    }

    StepCounter counter;
    int cellsDone = 0;

    bool hasSeen(std::size_t cell) const { return (m_passages[cell] & seen) != 0; }

    /// Counts the solid cells and those that are not there as done, and gives them a label that no region
    /// has.
    void leaveOutSolidCells(const Maze& maze)
    {
        cellsDone = static_cast<int>(maze.size().area()) - maze.freeCount();
        if (cellsDone == 0)
            return;
        for (const Cell cell : maze.cells()) {
            if (!maze.isFree(cell)) {
                m_passages[maze.size().indexOf(cell)] |= seen;
                m_labels[maze.size().indexOf(cell)] = -INT_MAX;
            }
        }
    }

    /// Labels a region breadth first, adding `growth` to the label for each wave, and returns the last label.
    /// `report` is a template parameter so that an empty one costs nothing.
    int spread(std::size_t start, int label, int growth, const auto& report)
    {
        m_passages[start] |= seen;
        m_wave.front() = static_cast<int>(start);
        for (std::size_t count = 1; count > 0 && counter.advance(count); label += growth) {
            cellsDone += static_cast<int>(count);
            count = advance(count, label, report);
        }
        return label - growth;
    }

private:
    std::size_t advance(std::size_t count, int label, const auto& report)
    {
        if (m_next.size() < Sides::most * count)
            m_next.resize(Sides::most * count);
        // Locals are faster, because the compiler must assume that any byte store changes the members.
        std::uint8_t* const passages = m_passages.data();
        int* const labels = m_labels.data();
        int* next = m_next.data();
        const Stepper step = m_step;
        for (const int cell : std::span(m_wave).first(count)) {
            labels[cell] = label;
            report(Event::Type::Enter, cell, cell, label);
            for (unsigned ways = passages[cell] & (seen - 1); ways != 0; ways &= ways - 1) {
                const int to = step(cell, static_cast<std::size_t>(std::countr_zero(ways)));
                if (passages[to] < seen)
                    report(Event::Type::Accept, cell, to, label);
                // The cell is always written but kept only if new, to avoid an unpredictable branch.
                *next = to;
                next += passages[to] < seen ? 1 : 0;
                passages[to] |= seen;
            }
        }
        m_wave.swap(m_next);
        return static_cast<std::size_t>(next - m_wave.data());
    }

    std::vector<std::uint8_t> m_passages;
    Stepper m_step;
    std::vector<int>& m_labels;
    std::vector<int> m_wave{0};
    std::vector<int> m_next;
};

} // namespace

Result<Flood> Flood::of(const Maze& maze, Cell start, const Progress& progress, const Observer& observer)
{
    Flood flood;
    flood.m_size = maze.size();
    flood.m_labels.resize(maze.size().area());
    const bool isDone = maze.withGrid([&](const Grid auto& grid) {
        Search search(maze, stepperOn(grid), flood.m_labels, progress);
        return flood.label(search, maze, start, observer);
    });
    if (!isDone)
        return cancelled();
    return flood;
}

bool Flood::label(auto& search, const Maze& maze, Cell start, const Observer& observer)
{
    search.leaveOutSolidCells(maze);
    if (maze.isSolid(start)) {
        m_regions = 0;
        return true;
    }
    const int leftOut = search.cellsDone;
    const auto ignoreEvent = [](Event::Type /*type*/, int /*cell*/, int /*other*/, int /*distance*/) {};
    const auto notifyObserver = [&observer, width = maze.size().width](Event::Type type, int cell, int other,
                                                                       int distance) {
        observer({type, {cell % width, cell / width}, {other % width, other / width}, distance});
    };
    const std::size_t first = maze.size().indexOf(start);
    m_longestDistance =
        observer ? search.spread(first, 0, 1, notifyObserver) : search.spread(first, 0, 1, ignoreEvent);
    m_reachedCells = search.cellsDone - leftOut;
    for (std::size_t cell = 0; search.cellsDone < std::ssize(m_labels); ++cell) {
        if (search.counter.isStopped())
            return false;
        if (!search.hasSeen(cell))
            search.spread(cell, -m_regions++, 0, ignoreEvent);
    }
    return true;
}

} // namespace gridwright
