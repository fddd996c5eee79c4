#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>

namespace gridwright {

/// Character `x` of string `y`, on every kind of board. A maze shows y upward, the others downward.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    /// Compares in reading order (by y, then x), the order in which every answer lists its cells.
    friend constexpr std::strong_ordering operator<=>(Cell a, Cell b)
    {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator-(Cell cell) { return {-cell.x, -cell.y}; }
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    constexpr std::size_t area() const
    {
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
    constexpr std::size_t indexOf(Cell cell) const
    {
        return Size{width, cell.y}.area() + static_cast<std::size_t>(cell.x);
    }
    friend constexpr bool operator==(Size, Size) = default;
};

/// The number of steps between two cells where nothing is in the way.
constexpr int stepsApart(Cell a, Cell b)
{
    return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

/// A direction as a person sees it on the screen.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

constexpr Direction turnedRight(Direction way)
{
    return allDirections[(static_cast<std::size_t>(way) + 1) % allDirections.size()];
}

constexpr Direction opposite(Direction way)
{
    return turnedRight(turnedRight(way));
}

/// A column's name as in a spreadsheet: a … z, aa, ab …
std::string columnName(int x);

} // namespace gridwright
