#pragma once

#include "core/maze/maze.h"

#include <QPointF>

namespace gridwright {

/// Returns the nearest wall, unless the point is far from the maze. A stray line counts only if it is there.
std::optional<Wall> nearestWall(const Maze& maze, QPointF point);

/// The walls from the corner nearest to one point, along the row or the column that leads nearer to another.
std::vector<Wall> straightLine(Size maze, QPointF from, QPointF to);

/// Turns the moves of a drag into walls.
class WallPath {
public:
    WallPath() = default;
    virtual ~WallPath() = default;
    Q_DISABLE_COPY_MOVE(WallPath)

    /// The walls newly met on the way to a point.
    virtual std::vector<Wall> moveTo(QPointF point) = 0;
};

/// These two give a path along the walls, and one across them, for the maze's grid. The maze must outlive the
/// path.
std::unique_ptr<WallPath> strokeFrom(const Maze& maze, QPointF start, double tremble);
std::unique_ptr<WallPath> cellPathFrom(const Maze& maze, QPointF start);

/// Turns a drag into walls. Its tip moves from corner to corner and prefers going straight, so a fast move
/// leaves no gap and a shaky one no spur.
class Stroke : public WallPath {
public:
    /// Moves shorter than `tremble` cells do not start the stroke.
    Stroke(Size maze, QPointF start, double tremble);

    std::vector<Wall> moveTo(QPointF point) override;

private:
    void tryToStart(QPointF point, std::vector<Wall>& passed);
    void follow(QPointF point, std::vector<Wall>& passed);
    void step(Cell way, std::vector<Wall>& passed);
    QPointF clamped(QPointF point) const;

    Size m_size;
    QPointF m_start;
    QPointF m_last;
    double m_tremble;
    std::optional<Cell> m_tip;
    Cell m_heading;
};

/// Turns a drag into a path of cells. A cell is entered only well past its side, which forgives a shaky hand.
/// The path may leave the maze by one cell, and so cross its border.
class CellPath : public WallPath {
public:
    CellPath(Size maze, QPointF start);

    std::vector<Wall> moveTo(QPointF point) override;

private:
    std::optional<Direction> wayOutTowards(QPointF point) const;

    Size m_size;
    QPointF m_last;
    Cell m_cell;
};

/// Visits points on the way from one to another, at most `spacing` apart.
template <class Visit>
void alongTheWay(QPointF from, QPointF to, double spacing, Visit visit)
{
    const int samples = 1 + static_cast<int>((to - from).manhattanLength() / spacing);
    for (int i = 1; i <= samples; ++i)
        visit(from + (to - from) * i / samples);
}

} // namespace gridwright
