#include "ui/paint/repaint_tracker.h"

#include "ui/paint/board_painter.h"
#include "ui/paint/painters.h"

namespace gridwright {
namespace {

/// The rectangle around all that can be drawn for these corners: walls, the edges across them, and figures.
QRect surroundingsOf(CellRange corners, const Viewport& view, const QRect& area)
{
    const double reach = Canvas::figureReach;
    return (view.rectOf({corners.first - Cell{1, 1}, corners.last}).adjusted(-reach, -reach, reach, reach)
            & area)
        .toAlignedRect();
}

/// The same for a place in the text of another grid.
QRect surroundingsOf(Cell place, const Tiling& tiling, const Viewport& view, const QRect& area)
{
    const double reach = 1.6 * view.cellSize + Canvas::figureReach;
    const auto around = [&](Point point) {
        return QRectF(view.placeOf(point) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    };
    QRectF rect = around(tiling.centreOf(place));
    // The last digit of a row of hexagons also holds a wall at the row's other end.
    if (place.x == tiling.size().width)
        rect |= around(tiling.centreOf({0, place.y}));
    return (rect & area).toAlignedRect();
}

} // namespace

QRegion RepaintTracker::advanceTo(const Board& board, const Scene& scene, const Viewport& view,
                                  const QRect& area)
{
    const std::optional<Shown> before = std::exchange(m_shown, std::nullopt);
    const auto* maze = std::get_if<Maze>(&board);
    const Tiling* tiling = tilingOf(board);
    const CellRange corners = tiling ? cellsOf(textSizeOf(board)) : view.cellsIn(area, textSizeOf(board));
    if (!maze || scene.notes || scene.robot || scene.comparedWith || corners.isEmpty())
        return area;

    Shown& now = m_shown.emplace(Shown{scene,
                                       view,
                                       area,
                                       maze->size(),
                                       &maze->grid(),
                                       maze->marks(),
                                       corners,
                                       {},
                                       scene.look.style == Look::Style::Design ? doorsOf(*maze) : Doors()});
    for (std::size_t i = 0; const BitPlane* plane : {&maze->plane(Line::Up), &maze->plane(Line::Right),
                                                     &maze->plane(Line::Third), &maze->solid()}) {
        BitPlane& copy = now.planes[i++] = BitPlane(corners.size());
        if (!plane->words().empty())
            copy.copy(*plane, corners, -corners.first);
    }

    if (!before || before->view != view || before->area != area || before->size != now.size
        || before->grid != now.grid || before->marks != now.marks || before->scene.overlays != scene.overlays
        || before->scene.selection != scene.selection || before->scene.isCursorOnCell != scene.isCursorOnCell
        || before->scene.walker != scene.walker || before->scene.look != scene.look
        || before->scene.tracing != scene.tracing || before->scene.showsBreaches != scene.showsBreaches
        || before->scene.showsGrips != scene.showsGrips || before->doors != now.doors)
        return area;

    // Any wall, in sight or not, can change the analysis everywhere.
    if ((scene.overlays.needsMazeAnalysis() || scene.showsBreaches)
        && ((scene.analysis && before->scene.revision != scene.revision)
            || before->scene.analysis != scene.analysis))
        return area;
    const Size extent = extentOf(board, scene.overlays);
    return pointerRegion(*before, extent, tiling) + pointerRegion(now, extent, tiling)
           + changedRect(*before, now, tiling);
}

QRect RepaintTracker::changedRect(const Shown& before, const Shown& now, const Tiling* tiling)
{
    QRect changed;
    for (std::size_t i = 0; i < now.planes.size(); ++i) {
        for (int y = 0; y < now.corners.size().height; ++y) {
            if (std::ranges::equal(before.planes[i].row(y), now.planes[i].row(y)))
                continue;
            for (Cell at{0, y}; at.x < now.corners.size().width; at.x += BitPlane::wordBits) {
                BitPlane::Word bits = before.planes[i].wordAt(at) ^ now.planes[i].wordAt(at);
                if (bits != 0 && !tiling) {
                    const CellRange span{at + Cell{std::countr_zero(bits), 0},
                                         at + Cell{63 - std::countl_zero(bits), 0}};
                    changed |= surroundingsOf(span.movedBy(now.corners.first), now.view, now.area);
                }
                for (; bits != 0 && tiling; bits &= bits - 1)
                    changed |=
                        surroundingsOf(at + Cell{std::countr_zero(bits), 0}, *tiling, now.view, now.area);
            }
        }
    }
    return changed;
}

QRegion RepaintTracker::pointerRegion(const Shown& shown, Size extent, const Tiling* tiling)
{
    const Scene& scene = shown.scene;
    QRegion region;
    const auto add = [&](Cell corner) {
        region += tiling ? surroundingsOf(corner, *tiling, shown.view, shown.area)
                         : surroundingsOf({corner, corner}, shown.view, shown.area);
    };
    for (const Cell cell : scene.highlight.cells) {
        add(cell);
        if (tiling)
            continue;
        for (const QRectF& label : labelBoxes(shown.view, shown.area, extent, cell))
            region += (label & shown.area).toAlignedRect();
    }
    if (scene.preview)
        add(scene.preview->cell);
    if (scene.cursor && scene.hasFocus)
        add(*scene.cursor);
    if (scene.eraserArea)
        region +=
            surroundingsOf({cellAt(scene.eraserArea->topLeft()), cellAt(scene.eraserArea->bottomRight())},
                           shown.view, shown.area);
    return region;
}

QList<QRect> mergedRects(const QRegion& region)
{
    QList<QRect> patches;
    for (QRect rect : region) {
        const auto isAbsorbed = [&rect](const QRect& patch) {
            const bool touches = patch.adjusted(-1, -1, 1, 1).intersects(rect);
            rect |= touches ? patch : QRect();
            return touches;
        };
        while (patches.removeIf(isAbsorbed) > 0) {
        }
        patches << rect;
    }
    return patches;
}

} // namespace gridwright
