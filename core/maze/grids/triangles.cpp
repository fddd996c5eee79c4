#include "core/maze/grids/grid_kinds.h"

#include <numbers>

namespace gridwright {

namespace {

/// A cell points up if x + y is even. It owns its left wall (2), and its base (1) if it points up.
class Triangles final : public Tiling {
public:
    /// With sides of twice this length, a triangle has about as much room inside as a square.
    static constexpr double columnPitch = 0.8;
    static constexpr double rowPitch = columnPitch * std::numbers::sqrt3;

    explicit Triangles(Size size)
        : Tiling(std::vector(static_cast<std::size_t>(size.height), size.width),
                 {(size.width + 1) * columnPitch, size.height * rowPitch})
    {
    }

    Sides sidesOf(Cell cell) const override
    {
        const auto [above, right, below, left] = SquareGrid::sidesOf(cell);
        if (pointsUp(cell))
            return {right, below, left};
        return {above, right, left};
    }

    Cell before(Wall wall) const override { return wall.before(); }
    Point centreOf(Cell cell) const override
    {
        return pointAt(cell.x + 1, cell.y + (pointsUp(cell) ? 1.0 : 2.0) / 3);
    }
    Point codePlaceOf(Cell cell) const override
    {
        return pointAt(cell.x + 0.55, cell.y + (pointsUp(cell) ? 0.18 : 0.82));
    }

    Curve curveOf(Wall wall) const override
    {
        const auto [x, y] = wall.corner;
        if (wall.line == Line::Right)
            return {pointAt(x + 2, y), pointAt(x, y)};
        if (pointsUp(wall.corner))
            return {pointAt(x, y), pointAt(x + 1, y + 1)};
        return {pointAt(x + 1, y), pointAt(x, y + 1)};
    }

    Cell cellAt(Point point) const override
    {
        const double column = (point.x - origin().x) / columnPitch;
        const double row = (point.y - origin().y) / rowPitch;
        const Cell cell{static_cast<int>(std::floor(column)), static_cast<int>(std::floor(row))};
        const double leftWall = pointsUp(cell) ? row - cell.y : 1 - (row - cell.y);
        return column - cell.x >= leftWall ? cell : cell - Cell{1, 0};
    }

private:
    static bool pointsUp(Cell cell) { return ((cell.x + cell.y) & 1) == 0; }
    Point pointAt(double column, double row) const
    {
        return origin() + Point{column * columnPitch, row * rowPitch};
    }
};

} // namespace

GridKind triangleGrid()
{
    // A single column would fall apart into pairs.
    return {
        .name = "triangles",
        .title = Message::tr("Triangles"),
        .maze = Message::tr("maze of %1×%2 triangles"),
        .codes =
            Message::tr("A digit adds 2 for the left wall, and 1 for the base of a triangle that points up."),
        .least = {2, 1},
        .widthFor = [](int height, double proportion) { return height * std::numbers::sqrt3 * proportion; },
        .make = Tiling::make<Triangles>};
}

} // namespace gridwright
