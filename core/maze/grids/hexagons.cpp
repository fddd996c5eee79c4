#include "core/maze/grids/grid_kinds.h"

#include <numbers>

namespace gridwright {

namespace {

/// The points are up, and odd rows are shifted half a cell to the right. A cell owns its left wall (2), its
/// lower left one (1) and its lower right one (4). The last digit of a string stands for the places beyond
/// both ends of its row.
class Hexagons final : public Tiling {
public:
    static constexpr double edge = std::numbers::inv_sqrt3;
    static constexpr double rowPitch = 1.5 * edge;

    static double heightOf(int rows) { return (rows - 1) * rowPitch + 2 * edge; }

    explicit Hexagons(Size size)
        : Tiling(std::vector(static_cast<std::size_t>(size.height), size.width),
                 {size.width + (size.height > 1 ? 0.5 : 0), heightOf(size.height)})
    {
    }

    Sides sidesOf(Cell cell) const override
    {
        const Cell upperRight{cell.x + (cell.y & 1), cell.y + 1};
        const Cell upperLeft = upperRight - Cell{1, 0};
        const Cell right = cell + Cell{1, 0};
        return {{upperRight, {upperRight, Line::Right}},
                {right, {right, Line::Up}},
                {upperRight - Cell{0, 2}, {cell, Line::Third}},
                {upperLeft - Cell{0, 2}, {cell, Line::Right}},
                {cell - Cell{1, 0}, {cell, Line::Up}},
                {upperLeft, {{upperLeft.x < 0 ? size().width : upperLeft.x, upperLeft.y}, Line::Third}}};
    }

    Cell before(Wall wall) const override
    {
        const Cell owner = ownerOf(wall);
        if (wall.line == Line::Up)
            return owner - Cell{1, 0};
        return {owner.x + (owner.y & 1) - (wall.line == Line::Right ? 1 : 0), owner.y - 1};
    }

    Point centreOf(Cell cell) const override
    {
        return origin() + Point{cell.x + 0.5 + 0.5 * (cell.y & 1), edge + cell.y * rowPitch};
    }

    Point codePlaceOf(Cell cell) const override { return centreOf(cell) - Point{0.24, 0.15}; }

    Curve curveOf(Wall wall) const override
    {
        const Point centre = centreOf(ownerOf(wall));
        const Point bottom = centre - Point{0, edge};
        const Point lowerLeft = centre - Point{0.5, edge / 2};
        if (wall.line == Line::Up)
            return {lowerLeft, lowerLeft + Point{0, edge}};
        if (wall.line == Line::Right)
            return {bottom, lowerLeft};
        return {lowerLeft + Point{1, 0}, bottom};
    }

    Cell cellAt(Point point) const override
    {
        const Point local = point - origin();
        const auto nearestIn = [local](int y) {
            return Cell{static_cast<int>(std::floor(local.x - 0.5 * (y & 1))), y};
        };
        const Cell lower = nearestIn(static_cast<int>(std::floor((local.y - edge) / rowPitch)));
        const Cell upper = nearestIn(lower.y + 1);
        return distanceBetween(point, centreOf(lower)) < distanceBetween(point, centreOf(upper)) ? lower
                                                                                                 : upper;
    }

private:
    Cell ownerOf(Wall wall) const
    {
        return wall.line == Line::Third && wall.corner.x == size().width ? Cell{-1, wall.corner.y}
                                                                         : wall.corner;
    }
};

} // namespace

GridKind hexagonGrid()
{
    return {.name = "hexagons",
            .title = Message::tr("Hexagons"),
            .maze = Message::tr("maze of %1×%2 hexagons"),
            .codes = Message::tr(
                "A digit adds 2 for the left wall, 1 for the lower left one and 4 for the lower right one."),
            .widthFor = [](int height, double proportion) { return Hexagons::heightOf(height) * proportion; },
            .make = Tiling::make<Hexagons>};
}

} // namespace gridwright
