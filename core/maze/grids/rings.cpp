#include "core/maze/grids/grid_kinds.h"

#include <algorithm>
#include <numbers>

namespace gridwright {

namespace {

/// Row y is a ring, and x counts clockwise from the top. A cell owns its anticlockwise wall (2) and its
/// inward one (1). The last string holds the border, as the inward walls of one more ring.
class Rings final : public Tiling {
public:
    explicit Rings(Size size) : Tiling(widthsOf(size.height), {2.0 * size.height, 2.0 * size.height}) {}

    Sides sidesOf(Cell cell) const override
    {
        Sides sides;
        const int width = widthOf(cell.y);
        const int outward = digitsIn(cell.y + 1) / width;
        for (Cell to{cell.x * outward, cell.y + 1}; to.x < (cell.x + 1) * outward; ++to.x)
            sides.add({to, {to, Line::Right}});
        if (cell.y == 0)
            return sides;
        const Cell clockwise{cell.x + 1 < width ? cell.x + 1 : 0, cell.y};
        sides.add({clockwise, {clockwise, Line::Up}});
        for (const Line line : {Line::Right, Line::Up})
            sides.add({before({cell, line}), {cell, line}});
        return sides;
    }

    Cell before(Wall wall) const override
    {
        const auto [x, y] = wall.corner;
        if (wall.line == Line::Up)
            return {(x > 0 ? x : digitsIn(y)) - 1, y};
        return {digitsIn(y) == digitsIn(y - 1) ? x : x * digitsIn(y - 1) / digitsIn(y), y - 1};
    }

    Point centreOf(Cell cell) const override
    {
        return pointAt(cell.y == 0 ? 0 : cell.y + 0.5, angleOf(cell, 0.5));
    }
    Point codePlaceOf(Cell cell) const override { return pointAt(cell.y + 0.26, angleOf(cell, 0.26)); }

    Curve curveOf(Wall wall) const override
    {
        const Cell cell = wall.corner;
        const Point post = pointAt(cell.y, angleOf(cell, 0));
        if (wall.line == Line::Up)
            return {post, middle() + (post - middle()) * ((cell.y + 1.0) / cell.y)};
        return {pointAt(cell.y, angleOf(cell, 1)), post, turn / digitsIn(cell.y), middle()};
    }

    Curve wayOut(Cell cell, Wall wall) const override
    {
        Curve way = Tiling::wayOut(cell, wall);
        if (wall.line == Line::Up) {
            way.sweep = turn / widthOf(cell.y) / (wall.corner == cell ? 2 : -2);
            way.pivot = middle();
        }
        return way;
    }

    Cell cellAt(Point point) const override
    {
        const int y = static_cast<int>(distanceBetween(point, middle()));
        const double share = shareOfTurn(point);
        return {std::min(static_cast<int>((share - std::floor(share)) * digitsIn(y)), digitsIn(y) - 1), y};
    }

    std::vector<CellRange> cellsBetween(Point low, Point high) const override
    {
        const Point nearest{std::clamp(middle().x, low.x, high.x), std::clamp(middle().y, low.y, high.y)};
        const double inner = distanceBetween(nearest, middle());
        const double towards = shareOfTurn(nearest);
        double outer = 0;
        double first = towards;
        double last = towards;
        for (const Point corner : {low, high, {low.x, high.y}, {high.x, low.y}}) {
            outer = std::max(outer, distanceBetween(corner, middle()));
            const double share = towards + std::remainder(shareOfTurn(corner) - towards, 1);
            first = std::min(first, share);
            last = std::max(last, share);
        }

        std::vector<CellRange> ranges;
        for (int y = static_cast<int>(inner); y <= outer && y < size().height; ++y) {
            const CellRange ring{{0, y}, {widthOf(y) - 1, y}};
            const CellRange sector{{static_cast<int>(std::floor(first * widthOf(y))), y},
                                   {static_cast<int>(std::floor(last * widthOf(y))), y}};
            if (inner < 1 || sector.size().width >= widthOf(y))
                ranges.push_back(ring);
            else
                ranges.insert(ranges.end(), {sector & ring, sector.movedBy({widthOf(y), 0}) & ring});
        }
        return ranges;
    }

    int digitsIn(int y) const override { return widthOf(std::min(y, size().height - 1)); }

private:
    static constexpr double turn = 2 * std::numbers::pi;

    /// Each ring takes the multiple of the ring inside it that makes its inward walls most nearly one unit
    /// long.
    static std::vector<int> widthsOf(int rings)
    {
        std::vector<int> widths(static_cast<std::size_t>(rings), 1);
        for (std::size_t y = 1; y < widths.size(); ++y)
            widths[y] =
                widths[y - 1] * static_cast<int>(std::lround(turn * static_cast<double>(y) / widths[y - 1]));
        return widths;
    }

    double angleOf(Cell cell, double share) const { return turn * (cell.x + share) / digitsIn(cell.y); }
    Point pointAt(double radius, double angle) const
    {
        return middle() + Point{std::sin(angle), std::cos(angle)} * radius;
    }
    /// It runs clockwise from -0.5 to 0.5, and is 0 at the top.
    double shareOfTurn(Point point) const
    {
        return std::atan2(point.x - middle().x, point.y - middle().y) / turn;
    }
};

} // namespace

GridKind ringGrid()
{
    return {.name = "rings",
            .title = Message::tr("Rings"),
            .maze = Message::tr("round maze of %2 rings"),
            .codes = Message::tr("A digit adds 2 for the anticlockwise wall, and 1 for the inward one."),
            .least = {1, 2},
            .make = Tiling::make<Rings>};
}

} // namespace gridwright
