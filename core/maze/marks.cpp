#include "core/maze/marks.h"

#include "core/text/characters.h"

#include <algorithm>

namespace gridwright {

const std::vector<ColourInfo>& allColours()
{
    static const std::vector<ColourInfo> table{
        {Colour::Red, "Red", Message::tr("red"), 0xE53935},
        {Colour::Black, "Black", Message::tr("black"), 0x000000},
        {Colour::Cyan, "Cyan", Message::tr("cyan"), 0x00BCD4},
        {Colour::DarkGray, "Dark Gray", Message::tr("dark grey"), 0x4D4D4D},
        {Colour::Gray, "Gray", Message::tr("grey"), 0x8C8C8C},
        {Colour::Green, "Green", Message::tr("green"), 0x2E9E44},
        {Colour::LightGray, "Light Gray", Message::tr("light grey"), 0xCCCCCC},
        {Colour::Magenta, "Magenta", Message::tr("magenta"), 0xCC33CC},
        {Colour::Orange, "Orange", Message::tr("orange"), 0xFF9800},
        {Colour::Pink, "Pink", Message::tr("pink"), 0xFFA6C0},
        {Colour::White, "White", Message::tr("white"), 0xFFFFFF},
        {Colour::Blue, "Blue", Message::tr("blue"), 0x2962FF},
        {Colour::Yellow, "Yellow", Message::tr("yellow"), 0xFFE600},
    };
    return table;
}

const ColourInfo& infoOf(Colour colour)
{
    return *std::ranges::find(allColours(), colour, &ColourInfo::colour);
}

std::optional<Colour> colourNamed(std::string_view name)
{
    for (const ColourInfo& info : allColours()) {
        if (lowerCased(info.name) == lowerCased(name))
            return info.colour;
    }
    return std::nullopt;
}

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
    clear([cells](Cell cell) { return cells.contains(cell); });
}

void Marks::clear(const std::function<bool(Cell)>& isCleared)
{
    if (start && isCleared(*start))
        start.reset();
    std::erase_if(goals, isCleared);
    std::erase_if(floors, [&isCleared](const auto& floor) { return isCleared(floor.first); });
}

void Marks::add(const Marks& other, Size size, const std::function<Cell(Cell)>& place)
{
    if (other.start && size.contains(place(*other.start)))
        start = place(*other.start);
    heading = other.heading ? other.heading : heading;
    bag = other.bag != 0 ? other.bag : bag;
    isForContest = isForContest || other.isForContest;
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
