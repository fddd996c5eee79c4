#pragma once

#include "core/board.h"
#include "core/maze/entrances.h"
#include "ui/paint/scene.h"
#include "ui/paint/viewport.h"

#include <QRegion>

namespace gridwright {

/// Remembers what a view was last asked to show, so that a stroke on a maze repaints only what it touched.
class RepaintTracker {
public:
    /// Records the new state, and returns the part of `area` that has changed since the previous call.
    QRegion advanceTo(const Board& board, const Scene& scene, const Viewport& view, const QRect& area);

private:
    struct Shown {
        Scene scene;
        Viewport view;
        QRect area;
        Size size;
        const GridKind* grid;
        Marks marks;
        /// The corners in sight, and their walls and solid cells. On other grids than squares, these are all
        /// of them.
        CellRange corners;
        std::array<BitPlane, 4> planes;
        Doors doors;
    };

    static QRect changedRect(const Shown& before, const Shown& now, const Tiling* tiling);
    static QRegion pointerRegion(const Shown& shown, Size extent, const Tiling* tiling);

    std::optional<Shown> m_shown;
};

/// Covers a region with rectangles that do not touch. QRegion's own rectangles are many thin bands, and each
/// would cost a pass of the painter.
QList<QRect> mergedRects(const QRegion& region);

} // namespace gridwright
