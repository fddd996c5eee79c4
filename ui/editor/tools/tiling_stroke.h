#pragma once

#include "core/maze/grids/tiling.h"
#include "ui/editor/tools/stroke.h"

namespace gridwright {

// These do for any other grid what stroke.h does for squares.

/// The walls that pass within `reach` of a point.
std::vector<Wall> wallsNear(const Tiling& tiling, Point point, double reach);
std::optional<Wall> nearestWall(const Tiling& tiling, Point point);

/// Its tip moves from post to post, and takes a wall only once the pointer is well along it.
class TilingStroke : public WallPath {
public:
    TilingStroke(const Tiling& tiling, QPointF start, double tremble);
    std::vector<Wall> moveTo(QPointF point) override;

private:
    void tryToStart(Point point, std::vector<Wall>& passed);
    bool advance(Point point, std::vector<Wall>& passed);

    const Tiling& m_tiling;
    Point m_start;
    QPointF m_last;
    double m_tremble;
    std::optional<Point> m_tip;
};

class TilingCellPath : public WallPath {
public:
    TilingCellPath(const Tiling& tiling, QPointF start);
    std::vector<Wall> moveTo(QPointF point) override;

private:
    bool advance(Point point, std::vector<Wall>& crossed);

    const Tiling& m_tiling;
    QPointF m_last;
    /// There is none while the path is outside the maze.
    std::optional<Cell> m_cell;
};

} // namespace gridwright
