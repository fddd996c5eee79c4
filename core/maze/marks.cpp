#include "core/maze/marks.h"

namespace gridwright {

Floor Marks::floorAt(Cell cell) const
{
    const auto found = floors.find(cell);
    return found == floors.end() ? Floor{} : found->second;
}

void Marks::setFloor(Cell cell, const Floor& floor)
{
    if (floor == Floor{})
        floors.erase(cell);
    else
        floors.insert_or_assign(cell, floor);
}

void Marks::clear(CellRange cells)
{
    if (start && cells.contains(*start))
        start.reset();
    std::erase_if(goals, [cells](Cell cell) { return cells.contains(cell); });
    std::erase_if(floors, [cells](const auto& floor) { return cells.contains(floor.first); });
}

void Marks::add(const Marks& other, Size size, const std::function<Cell(Cell)>& place)
{
    if (other.start && size.contains(place(*other.start)))
        start = place(*other.start);
    for (const Cell goal : other.goals) {
        if (size.contains(place(goal)))
            goals.insert(place(goal));
    }
    for (const auto& [cell, floor] : other.floors) {
        if (size.contains(place(cell)))
            floors.insert_or_assign(place(cell), floor);
    }
}

} // namespace gridwright
