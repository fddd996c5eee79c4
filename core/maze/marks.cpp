#include "core/maze/marks.h"

#include "core/text/characters.h"

#include <algorithm>

namespace gridwright {

std::optional<Direction> headingNamed(std::string_view name)
{
    for (const Direction heading : allDirections) {
        if (lowerCased(headingName(heading)) == lowerCased(name))
            return heading;
    }
    return std::nullopt;
}

std::string_view headingName(Direction heading)
{
    constexpr std::array<std::string_view, 4> names{"North", "East", "South", "West"};
    return names[static_cast<std::size_t>(heading)];
}

void Marks::clear(CellRange cells)
{
    if (start && cells.contains(*start))
        start.reset();
    std::erase_if(goals, [cells](Cell goal) { return cells.contains(goal); });
    floors.clear(cells);
}

void Marks::clear(const BitPlane& cells)
{
    if (start && cells.test(*start))
        start.reset();
    std::erase_if(goals, [&cells](Cell goal) { return cells.test(goal); });
    floors.clear(cells);
}

void Marks::add(const Marks& other, Size size, const std::function<Cell(Cell)>& place)
{
    if (other.start && size.contains(place(*other.start)))
        start = place(*other.start);
    heading = other.heading ? other.heading : heading;
    bag = other.bag != 0 ? other.bag : bag;
    isForContest = isForContest || other.isForContest;
    isEndless = isEndless || other.isEndless;
    for (const Cell goal : other.goals) {
        if (size.contains(place(goal)))
            goals.insert(place(goal));
    }
    for (const auto& [cell, floor] : other.floors) {
        if (size.contains(place(cell)))
            floors.set(place(cell), floor);
    }
}

} // namespace gridwright
