#include "ui/editor/tools/stroke.h"

#include "core/grid/cell_range.h"
#include "ui/editor/tools/tiling_stroke.h"
#include "ui/paint/viewport.h"

#include <algorithm>
#include <cmath>

namespace gridwright {
namespace {

// These distances are in cells.
constexpr double reach = 0.6;
constexpr double toGoOn = 0.6;
constexpr double toTurn = 0.75;
/// A press nearer than this to a corner starts there; farther along a line, it starts on that wall.
constexpr double nearCorner = 0.3;
constexpr double sampling = 0.1;

double distanceTo(Wall wall, QPointF point, double length)
{
    const QPointF offset = point - QPointF(wall.corner.x, wall.corner.y);
    const QPointF local = wall.line == Line::Right ? offset : offset.transposed();
    return std::hypot(local.x() - std::clamp(local.x(), 0.0, length), local.y());
}

double offGrid(double coordinate)
{
    return std::abs(coordinate - std::round(coordinate));
}

int signOf(double value)
{
    return value < 0 ? -1 : 1;
}

} // namespace

std::unique_ptr<WallPath> strokeFrom(const Maze& maze, QPointF start, double tremble)
{
    if (maze.tiling())
        return std::make_unique<TilingStroke>(*maze.tiling(), start, tremble);
    return std::make_unique<Stroke>(maze.size(), start, tremble);
}

std::unique_ptr<WallPath> cellPathFrom(const Maze& maze, QPointF start)
{
    if (maze.tiling())
        return std::make_unique<TilingCellPath>(*maze.tiling(), start);
    return std::make_unique<CellPath>(maze.size(), start);
}

std::optional<Wall> nearestWall(const Maze& maze, QPointF point)
{
    if (maze.tiling())
        return nearestWall(*maze.tiling(), pointOf(point));
    const Cell cell = cellAt(point);
    std::optional<Wall> nearest;
    double least = reach;
    for (const Cell corner : CellRange{cell + Cell{-1, -1}, cell + Cell{1, 1}}) {
        for (const Line line : bothLines) {
            const Wall wall{corner, line};
            if (!maze.corners().contains(corner) || (maze.pointsOutside(wall) && !maze.has(wall)))
                continue;
            if (const double distance = distanceTo(wall, point, maze.pointsOutside(wall) ? 0.5 : 1);
                distance < least) {
                least = distance;
                nearest = wall;
            }
        }
    }
    return nearest;
}

std::vector<Wall> straightLine(Size maze, QPointF from, QPointF to)
{
    const auto cornerAt = [corners = CellRange{{}, {maze.width, maze.height}}](QPointF point) {
        return corners.nearestTo({qRound(point.x()), qRound(point.y())});
    };
    const bool isLevel = std::abs(to.x() - from.x()) >= std::abs(to.y() - from.y());
    const Cell start = cornerAt(from);
    const Cell end = isLevel ? Cell{cornerAt(to).x, start.y} : Cell{start.x, cornerAt(to).y};
    const Cell step{std::clamp(end.x - start.x, -1, 1), std::clamp(end.y - start.y, -1, 1)};
    std::vector<Wall> walls;
    for (Cell at = start; at != end; at = at + step)
        walls.push_back({std::min(at, at + step), isLevel ? Line::Right : Line::Up});
    return walls;
}

Stroke::Stroke(Size maze, QPointF start, double tremble)
    : m_size(maze), m_start(start), m_last(start), m_tremble(tremble)
{
}

QPointF Stroke::clamped(QPointF point) const
{
    return {std::clamp<double>(point.x(), 0, m_size.width), std::clamp<double>(point.y(), 0, m_size.height)};
}

std::vector<Wall> Stroke::moveTo(QPointF point)
{
    std::vector<Wall> passed;
    alongTheWay(std::exchange(m_last, point), point, sampling, [&](QPointF sample) {
        // A drag that stays well outside the maze draws nothing.
        if (!m_tip && (sample - clamped(sample)).manhattanLength() > reach)
            m_start = sample;
        else if (!m_tip)
            tryToStart(clamped(sample), passed);
        if (m_tip)
            follow(clamped(sample), passed);
    });
    return passed;
}

void Stroke::tryToStart(QPointF point, std::vector<Wall>& passed)
{
    const QPointF origin = clamped(m_start);
    const bool isLevel = std::abs(point.x() - origin.x()) >= std::abs(point.y() - origin.y());
    // From here on, x runs along the move.
    const QPointF start = isLevel ? origin : origin.transposed();
    const double moved = (isLevel ? point.x() : point.y()) - start.x();
    const bool isOnWall = offGrid(start.x()) > nearCorner && offGrid(start.y()) < nearCorner;
    if (std::abs(moved) < std::max(isOnWall ? nearCorner : toGoOn, m_tremble))
        return;

    const double behind = moved > 0 ? std::floor(start.x()) : std::ceil(start.x());
    const int along = qRound(offGrid(start.x()) > nearCorner ? behind : start.x());
    m_tip = isLevel ? Cell{along, qRound(start.y())} : Cell{qRound(start.y()), along};
    step(isLevel ? Cell{signOf(moved), 0} : Cell{0, signOf(moved)}, passed);
}

void Stroke::follow(QPointF point, std::vector<Wall>& passed)
{
    while (true) {
        const QPointF offset = point - QPointF(m_tip->x, m_tip->y);
        const bool isLevel = std::abs(offset.x()) >= std::abs(offset.y());
        const Cell way = isLevel ? Cell{signOf(offset.x()), 0} : Cell{0, signOf(offset.y())};
        if (std::abs(isLevel ? offset.x() : offset.y()) < (way == m_heading ? toGoOn : toTurn))
            return;
        step(way, passed);
    }
}

void Stroke::step(Cell way, std::vector<Wall>& passed)
{
    const Cell next = *m_tip + way;
    if (!Size{m_size.width + 1, m_size.height + 1}.contains(next))
        return;
    passed.push_back({std::min(*m_tip, next), way.y == 0 ? Line::Right : Line::Up});
    m_tip = next;
    m_heading = way;
}

CellPath::CellPath(Size maze, QPointF start)
    : m_size(maze),
      m_last(start),
      m_cell(CellRange{{-1, -1}, {maze.width, maze.height}}.nearestTo(cellAt(start)))
{
}

std::vector<Wall> CellPath::moveTo(QPointF point)
{
    std::vector<Wall> crossed;
    alongTheWay(std::exchange(m_last, point), point, sampling, [&](QPointF sample) {
        while (const std::optional<Direction> way = wayOutTowards(sample)) {
            if (m_size.contains(m_cell) || m_size.contains(neighbour(m_cell, *way)))
                crossed.push_back(wallOf(m_cell, *way));
            m_cell = neighbour(m_cell, *way);
        }
    });
    return crossed;
}

std::optional<Direction> CellPath::wayOutTowards(QPointF point) const
{
    constexpr double reach = 0.7;
    const QPointF off = point - QPointF(m_cell.x + 0.5, m_cell.y + 0.5);
    std::optional<Direction> best;
    double furthest = reach;
    for (const Direction way : allDirections) {
        const Cell step = neighbour({}, way);
        const double along = off.x() * step.x + off.y() * step.y;
        // The border is cut only by a drag that goes well past it.
        const bool leaves = m_size.contains(m_cell) && !m_size.contains(m_cell + step);
        if (along > (leaves ? std::max(furthest, 1.0) : furthest)
            && Size{m_size.width + 2, m_size.height + 2}.contains(m_cell + step + Cell{1, 1})) {
            best = way;
            furthest = along;
        }
    }
    return best;
}

} // namespace gridwright
