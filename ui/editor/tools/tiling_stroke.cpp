#include "ui/editor/tools/tiling_stroke.h"

#include "ui/paint/viewport.h"

#include <algorithm>

namespace gridwright {

namespace {

// These distances are in board units, which are about the width of a passage.
constexpr double tilingReach = 0.6;
constexpr double tilingSampling = 0.1;
constexpr double toStart = 0.42;
constexpr double pastWall = 0.15;
constexpr double pastBorder = 0.45;

} // namespace

std::vector<Wall> wallsNear(const Tiling& tiling, Point point, double reach)
{
    std::vector<Wall> walls;
    const Point half{reach + 0.1, reach + 0.1};
    tiling.forEachCellBetween(point - half, point + half, [&](Cell cell) {
        for (const auto& [to, wall] : tiling.sidesOf(cell)) {
            if ((wall.corner == cell || !tiling.contains(to))
                && tiling.curveOf(wall).distanceTo(point) < reach)
                walls.push_back(wall);
        }
    });
    return walls;
}

std::optional<Wall> nearestWall(const Tiling& tiling, Point point)
{
    const std::vector<Wall> walls = wallsNear(tiling, point, tilingReach);
    if (walls.empty())
        return std::nullopt;
    return std::ranges::min(walls, {}, [&](Wall wall) { return tiling.curveOf(wall).distanceTo(point); });
}

TilingStroke::TilingStroke(const Tiling& tiling, QPointF start, double tremble)
    : m_tiling(tiling), m_start(pointOf(start)), m_last(start), m_tremble(tremble)
{
}

std::vector<Wall> TilingStroke::moveTo(QPointF point)
{
    std::vector<Wall> passed;
    alongTheWay(std::exchange(m_last, point), point, tilingSampling, [&](QPointF sample) {
        if (!m_tip)
            tryToStart(pointOf(sample), passed);
        // A drag that leaves the maze draws nothing until it comes back.
        if (m_tip && !m_tiling.contains(m_tiling.cellAt(pointOf(sample)))
            && !nearestWall(m_tiling, pointOf(sample))) {
            m_tip.reset();
            m_start = pointOf(sample);
        }
        while (m_tip && advance(pointOf(sample), passed)) {
        }
    });
    return passed;
}

void TilingStroke::tryToStart(Point point, std::vector<Wall>& passed)
{
    const std::vector<Wall> walls = wallsNear(m_tiling, m_start, tilingReach);
    if (walls.empty())
        m_start = point;
    if (walls.empty() || distanceBetween(m_start, point) < std::max(toStart, m_tremble))
        return;
    // The first wall is the one that lies best along the move so far.
    const Wall first = std::ranges::min(walls, {}, [&](Wall wall) {
        const Curve curve = m_tiling.curveOf(wall);
        return curve.distanceTo(m_start) + curve.distanceTo((m_start + point) * 0.5) + curve.distanceTo(point)
               + 0.3 * std::abs(curve.leftward().dot((point - m_start).unit()));
    });
    const Curve curve = m_tiling.curveOf(first);
    m_tip = (curve.to - curve.from).dot(point - m_start) > 0 ? curve.to : curve.from;
    passed.push_back(first);
}

bool TilingStroke::advance(Point point, std::vector<Wall>& passed)
{
    const double behind = distanceBetween(*m_tip, point);
    // A tip that has fallen far behind takes any wall that brings it nearer.
    double least = behind > 1.1 ? behind - 0.3 : 0.62 * behind;
    std::optional<std::pair<Wall, Point>> best;
    for (const Wall wall : wallsNear(m_tiling, *m_tip, 1e-3)) {
        const Curve curve = m_tiling.curveOf(wall);
        const Point end = distanceBetween(curve.from, *m_tip) < 1e-3 ? curve.to : curve.from;
        if (distanceBetween(end, point) < least) {
            least = distanceBetween(end, point);
            best.emplace(wall, end);
        }
    }
    if (best) {
        passed.push_back(best->first);
        m_tip = best->second;
    }
    return best.has_value();
}

TilingCellPath::TilingCellPath(const Tiling& tiling, QPointF start) : m_tiling(tiling), m_last(start)
{
    if (const Cell cell = tiling.cellAt(pointOf(start)); tiling.contains(cell))
        m_cell = cell;
}

std::vector<Wall> TilingCellPath::moveTo(QPointF point)
{
    std::vector<Wall> crossed;
    alongTheWay(std::exchange(m_last, point), point, tilingSampling, [&](QPointF sample) {
        while (advance(pointOf(sample), crossed)) {
        }
    });
    return crossed;
}

bool TilingCellPath::advance(Point point, std::vector<Wall>& crossed)
{
    const Cell under = m_tiling.cellAt(point);
    if (under == m_cell || (!m_cell && !m_tiling.contains(under)))
        return false;
    const Cell from = m_cell.value_or(under);
    const Sides sides = m_tiling.sidesOf(from);
    const auto distanceTo = [&](const Side& side) { return m_tiling.curveOf(side.wall).distanceTo(point); };
    Side side = std::ranges::min(sides, {}, distanceTo);
    if (!m_cell) {
        m_cell = under;
        if (!m_tiling.contains(side.to))
            crossed.push_back(side.wall);
        return false;
    }
    if (distanceTo(side) < (m_tiling.contains(under) ? pastWall : pastBorder))
        return false;

    // The pointer may have cut a corner, and then the way leads through the neighbour that is nearest to it.
    const auto awayOf = [&](Cell cell) {
        return cell == under ? 0 : distanceBetween(m_tiling.centreOf(cell), point);
    };
    if (m_tiling.contains(under) || m_tiling.contains(side.to)) {
        side = std::ranges::min(sides, {}, [&](const Side& each) {
            return std::pair(!m_tiling.contains(each.to), awayOf(each.to));
        });
        if (!m_tiling.contains(side.to) || awayOf(side.to) >= awayOf(from))
            return false;
    }
    crossed.push_back(side.wall);
    m_cell = m_tiling.contains(side.to) ? std::optional(side.to) : std::nullopt;
    return m_cell.has_value();
}

} // namespace gridwright
