#include "core/robot/exam/stretch.h"

#include "core/grid/limits.h"
#include "core/maze/border.h"
#include "core/maze/ends.h"

#include <algorithm>

namespace gridwright {

namespace {

constexpr std::size_t mostStretchedCells = 1 << 20;

constexpr Cell times(Cell cell, int factor)
{
    return {cell.x * factor, cell.y * factor};
}

constexpr Cell halfOf(Cell cell)
{
    return cell + cell + Cell{1, 1};
}

constexpr Cell cellOfHalf(Cell half)
{
    return {half.x >> 1, half.y >> 1};
}

/// The grid lines that enclose these middles of walls.
CellRange boxAround(const std::vector<Cell>& halves)
{
    CellRange box{halves.front(), halves.front()};
    for (const Cell half : halves)
        box = box | CellRange{half, half};
    return {cellOfHalf(box.first), cellOfHalf(box.last + Cell{1, 1})};
}

/// The marks in one column or row, so that two can be compared.
std::vector<std::tuple<int, Floor, bool>> marksAcross(const Maze& drawing, Axis axis, int index)
{
    std::vector<std::tuple<int, Floor, bool>> marks;
    for (int side = 0; side < across({drawing.size().width, drawing.size().height}, axis); ++side) {
        const Cell cell = cellOn(axis, index, side);
        if (const bool isGoal = drawing.marks().goals.contains(cell);
            isGoal || drawing.marks().floors.contains(cell))
            marks.emplace_back(side, drawing.marks().floors.at(cell), isGoal);
    }
    return marks;
}

/// How often each column or row of a band is to appear. The plainest stretch of it grows or shrinks, so that
/// marks at its ends stay there.
std::vector<int> copiesInBand(const Maze& drawing, const Unknown& band, int length)
{
    struct Alike {
        std::size_t first;
        int length;
        std::size_t marks;
    };
    std::vector<Alike> runs;
    for (int index = 0; index < band.drawn; ++index) {
        const auto marks = marksAcross(drawing, band.axis, band.first / 2 + index);
        if (index > 0 && marks == marksAcross(drawing, band.axis, band.first / 2 + index - 1))
            ++runs.back().length;
        else
            runs.push_back({static_cast<std::size_t>(index), 1, marks.size()});
    }

    const auto plainest = [&runs] {
        return std::ranges::max_element(runs, {},
                                        [](const Alike& run) { return std::pair(run.length, ~run.marks); });
    };
    std::vector<int> copies(static_cast<std::size_t>(band.drawn), 1);
    copies[plainest()->first] += std::max(length - band.drawn, 0);
    for (int left = band.drawn; left > length; --left) {
        const auto run = plainest();
        copies[run->first + static_cast<std::size_t>(--run->length)] = 0;
    }
    return copies;
}

/// Where this many half cells of a stair can be repeated or left out: near its middle, and clear of the
/// start, the goals and any other flight.
std::optional<int> roomInStairs(const FieldFamily& family, const Unknown& stairs, int halves)
{
    std::set<Cell> kept = family.drawing.marks().goals;
    kept.insert(startOf(family.drawing));
    std::optional<int> best;
    const int middle = (stairs.first + stairs.last + 1 - halves) / 2;
    for (int first = stairs.first; first + halves - 1 <= stairs.last; ++first) {
        const Unknown room{stairs.kind, stairs.axis, first, first + halves - 1, 0};
        const bool holdsMark = std::ranges::any_of(
            kept, [&room](Cell cell) { return room.covers(along(halfOf(cell), room.axis)); });
        const bool meetsFlight = std::ranges::any_of(family.unknowns, [&](const Unknown& other) {
            return other.kind == stairs.kind && other.first != stairs.first && other.first <= room.last
                   && room.first <= other.last;
        });
        if (!holdsMark && !meetsFlight && (!best || std::abs(first - middle) < std::abs(*best - middle)))
            best = first;
    }
    return best;
}

} // namespace

std::vector<int> FieldFamily::drawnValues() const
{
    std::vector<int> values;
    std::ranges::transform(unknowns, std::back_inserter(values), &Unknown::drawn);
    return values;
}

std::vector<int> FieldFamily::valuesWith(std::size_t index, int value, bool placeMayMove) const
{
    std::vector<int> values = drawnValues();
    values[index] = value;
    const auto isPlace = [this](std::size_t at) {
        return at < unknowns.size() && unknowns[at].kind == Unknown::Kind::Place;
    };
    if (isPlace(index) && value > values[index - 1])
        values[index - 1] = value + 1;
    else if (isPlace(index + 1) && placeMayMove)
        values[index + 1] = std::min(values[index + 1], value);
    return values;
}

std::optional<Stretch> Stretch::of(const FieldFamily& family, const std::vector<int>& values)
{
    Stretch stretch;
    if (!stretch.placeSlots(family, values, Axis::X) || !stretch.placeSlots(family, values, Axis::Y)
        || !stretch.makeField(family, values))
        return std::nullopt;
    stretch.measure(family, values);
    return stretch;
}

bool Stretch::placeSlots(const FieldFamily& family, const std::vector<int>& values, Axis axis)
{
    const Size size = family.drawing.size();
    std::vector<Slot>& slots = m_slots[static_cast<std::size_t>(axis)];
    slots.resize(2 * static_cast<std::size_t>(along({size.width, size.height}, axis)) + 2);
    const auto change = [&slots](int first, int end, int more, Cell step) {
        for (int half = first; half < std::ssize(slots); ++half) {
            Slot& slot = slots[static_cast<std::size_t>(half)];
            if (half < end)
                slot = {slot.offset, std::max(1 + more, 0), step};
            else
                slot.offset = slot.offset + times(step, more);
        }
    };

    for (std::size_t index = 0; index < values.size(); ++index) {
        const Unknown& unknown = family.unknowns[index];
        const int more = values[index] - unknown.drawn;
        if (unknown.axis != axis || more == 0 || unknown.kind == Unknown::Kind::Place)
            continue;
        if (unknown.isLength()) {
            for (int half = unknown.first;
                 const int copies : copiesInBand(family.drawing, unknown, values[index])) {
                change(half, half + 1, copies - 1, cellOn(axis, 1, 0));
                half += 2;
            }
            continue;
        }
        const int halves = 2 * along(unknown.step, axis) * std::max(-more, 1);
        const std::optional<int> room = roomInStairs(family, unknown, halves);
        if (!room)
            return false;
        change(*room, *room + halves, more, unknown.step);
    }
    return true;
}

const Stretch::Slot& Stretch::slotAt(Axis axis, int half) const
{
    const std::vector<Slot>& slots = m_slots[static_cast<std::size_t>(axis)];
    return slots[static_cast<std::size_t>(std::clamp(half, 0, static_cast<int>(slots.size()) - 1))];
}

std::vector<Cell> Stretch::placesOf(Cell half) const
{
    const Slot& column = slotAt(Axis::X, half.x);
    const Slot& row = slotAt(Axis::Y, half.y);
    std::vector<Cell> places;
    for (int x = 0; x < column.copies; ++x) {
        for (int y = 0; y < row.copies; ++y)
            places.push_back(
                half + times(column.offset + row.offset + times(column.step, x) + times(row.step, y), 2));
    }
    return places;
}

std::vector<Cell> Stretch::copiesOf(Cell cell) const
{
    std::vector<Cell> copies = placesOf(halfOf(cell));
    for (Cell& copy : copies)
        copy = cellOfHalf(copy) + m_shift;
    return copies;
}

std::optional<Cell> Stretch::placeOfStart(const FieldFamily& family, const std::vector<int>& values) const
{
    const Cell drawn = startOf(family.drawing);
    Cell start = drawn;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const int half = along(halfOf(drawn), axis);
        const auto band = std::ranges::find_if(family.unknowns, [=](const Unknown& each) {
            return each.isLength() && each.axis == axis && each.covers(half);
        });
        if (band == family.unknowns.end()) {
            start = start + slotAt(axis, half).offset;
            continue;
        }

        // The unknown of the start's place follows that of its band.
        const auto index = static_cast<std::size_t>(band - family.unknowns.begin());
        const bool hasPlace = band->first < half && half < band->last;
        const int drawnPlace = (half - band->first) / 2 + 1;
        int place = hasPlace ? values[index + 1] : drawnPlace;
        if (band->holdsStartAtHighEnd)
            place += values[index] - band->drawn;
        if (place < 1 || place > values[index])
            return std::nullopt;
        start = start + slotAt(axis, band->first).offset + cellOn(axis, place - drawnPlace, 0);
    }
    return start;
}

bool Stretch::makeField(const FieldFamily& family, const std::vector<int>& values)
{
    const Size drawnSize = family.drawing.size();
    const std::vector<Cell> drawnWalls = innerWallsOf(family.drawing);
    std::vector<Cell> walls;
    for (const Cell wall : drawnWalls)
        std::ranges::copy(placesOf(wall), std::back_inserter(walls));

    // The room between the walls and the border stays as it was drawn, but for the bands that lie in it.
    const CellRange drawnBox = drawnWalls.empty() ? CellRange() : boxAround(drawnWalls);
    Cell before = drawnBox.first;
    Cell after = Cell{drawnSize.width, drawnSize.height} - drawnBox.last;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Unknown& band = family.unknowns[index];
        const Cell more = cellOn(band.axis, band.isLength() ? values[index] - band.drawn : 0, 0);
        if (band.last < 2 * along(drawnBox.first, band.axis))
            before = before + more;
        else if (band.first > 2 * along(drawnBox.last, band.axis))
            after = after + more;
    }
    for (Cell* margin : {&before, &after}) {
        if (family.isEndless && !walls.empty())
            *margin = {std::max(margin->x, 2), std::max(margin->y, 2)};
    }

    const CellRange box = walls.empty() ? CellRange() : boxAround(walls);
    m_shift = before - box.first;
    m_wallBox = box.movedBy(m_shift);
    const Size size{m_wallBox.last.x + after.x, m_wallBox.last.y + after.y};
    const std::optional<Cell> start = placeOfStart(family, values);
    if (!start || !size.contains(*start + m_shift) || size.area() > mostStretchedCells
        || std::max(size.width, size.height) > limits::mazeSide)
        return false;

    m_field = family.isEndless ? Maze(size) : borderedMaze(size);
    for (const Cell wall : walls)
        m_field.set({cellOfHalf(wall) + m_shift, (wall.x & 1) == 0 ? Line::Up : Line::Right}, true);
    m_field.marks() = {.start = *start + m_shift,
                       .heading = family.drawing.marks().heading,
                       .bag = family.drawing.marks().bag,
                       .isEndless = family.isEndless};
    copyMarks(family.drawing);
    return !m_field.isSolid(*start + m_shift)
           && m_field.marks().goals.empty() == family.drawing.marks().goals.empty();
}

void Stretch::copyMarks(const Maze& drawing)
{
    for (const Cell cell : drawing.cells()) {
        const bool isGoal = drawing.marks().goals.contains(cell);
        if (!isGoal && !drawing.isSolid(cell) && !drawing.marks().floors.contains(cell))
            continue;
        for (const Cell copy : copiesOf(cell)) {
            if (!m_field.size().contains(copy))
                continue;
            m_field.marks().floors.set(copy, drawing.marks().floors.at(cell));
            if (isGoal)
                m_field.marks().goals.insert(copy);
            if (drawing.isSolid(cell))
                m_field.setSolid(copy, true);
        }
    }
}

void Stretch::measure(const FieldFamily& family, const std::vector<int>& values)
{
    const std::vector<Cell> walls = innerWallsOf(family.drawing);
    const Cell start = startOf(m_field);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Unknown& unknown = family.unknowns[index];
        const Axis axis = unknown.axis;
        // Stairs along the other axis move each part by another distance, so the nearest wall decides.
        const auto nearest = std::ranges::min_element(
            walls, {}, [&unknown](Cell wall) { return std::abs(along(wall, unknown.axis) - unknown.first); });
        const Axis other = axis == Axis::X ? Axis::Y : Axis::X;
        const Cell sideways = nearest == walls.end() ? Cell() : slotAt(other, across(*nearest, axis)).offset;
        const int from =
            unknown.first / 2 + along(slotAt(axis, unknown.first).offset + sideways + m_shift, axis);

        double to = from + values[index];
        const double beyondWalls = walls.empty() ? 1e9 : across(m_wallBox.last, axis) + 1.4;
        double side =
            std::min(beyondWalls, across({m_field.size().width, m_field.size().height}, axis) - 0.45);
        if (unknown.kind == Unknown::Kind::Steps) {
            to = from + values[index] * along(unknown.step, axis);
        } else if (unknown.kind == Unknown::Kind::Place) {
            to = along(start, axis) + 0.15;
            side = across(start, axis) + 0.5;
        }
        const auto pointAt = [=](double at) {
            return axis == Axis::X ? Dimension::Point{at, side} : Dimension::Point{side, at};
        };
        m_dimensions.push_back({pointAt(from), pointAt(to)});
    }
}

} // namespace gridwright
