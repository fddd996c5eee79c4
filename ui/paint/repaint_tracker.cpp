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

} // namespace

QRegion RepaintTracker::advanceTo(const Board& board, const Scene& scene, const Viewport& view,
                                  const QRect& area)
{
    const std::optional<Shown> before = std::exchange(m_shown, std::nullopt);
    const auto* maze = std::get_if<Maze>(&board);
    const CellRange corners = view.cellsIn(area, textSizeOf(board));
    if (!maze || scene.notes || scene.robot || scene.comparedWith || corners.isEmpty())
        return area;

    Shown& now = m_shown.emplace(Shown{scene,
                                       view,
                                       area,
                                       maze->size(),
                                       maze->marks(),
                                       corners,
                                       {},
                                       scene.look.style == Look::Style::Design ? doorsOf(*maze) : Doors()});
    for (std::size_t i = 0;
         const BitPlane* plane : {&maze->plane(Line::Up), &maze->plane(Line::Right), &maze->solid()}) {
        BitPlane& copy = now.planes[i++] = BitPlane(corners.size());
        if (!plane->words().empty())
            copy.copy(*plane, corners, -corners.first);
    }

    if (!before || before->view != view || before->area != area || before->size != now.size
        || before->marks != now.marks || before->scene.overlays != scene.overlays
        || before->scene.selection != scene.selection || before->scene.isCursorOnCell != scene.isCursorOnCell
        || before->scene.walker != scene.walker || before->scene.look != scene.look
        || before->scene.tracing != scene.tracing || before->scene.showsBreaches != scene.showsBreaches
        || before->scene.showsGrips != scene.showsGrips || before->doors != now.doors)
        return area;

    const std::optional<CellRange> changed = changedCorners(*before, now);
    // Any wall, in sight or not, can change the analysis everywhere.
    if ((scene.overlays.needsMazeAnalysis() || scene.showsBreaches)
        && (before->scene.revision != scene.revision || before->scene.analysis != scene.analysis))
        return area;
    const Size extent = extentOf(board, scene.overlays);
    return pointerRegion(*before, extent) + pointerRegion(now, extent)
           + (changed ? surroundingsOf(*changed, view, area) : QRect());
}

std::optional<CellRange> RepaintTracker::changedCorners(const Shown& before, const Shown& now)
{
    std::optional<CellRange> changed;
    for (std::size_t i = 0; i < now.planes.size(); ++i) {
        for (int y = 0; y < now.corners.size().height; ++y) {
            if (std::ranges::equal(before.planes[i].row(y), now.planes[i].row(y)))
                continue;
            for (Cell at{0, y}; at.x < now.corners.size().width; at.x += BitPlane::wordBits) {
                if (const BitPlane::Word bits = before.planes[i].wordAt(at) ^ now.planes[i].wordAt(at)) {
                    const CellRange span{at + Cell{std::countr_zero(bits), 0},
                                         at + Cell{63 - std::countl_zero(bits), 0}};
                    changed = changed.value_or(span) | span;
                }
            }
        }
    }
    return changed ? std::optional(changed->movedBy(now.corners.first)) : std::nullopt;
}

QRegion RepaintTracker::pointerRegion(const Shown& shown, Size extent)
{
    const Scene& scene = shown.scene;
    QRegion region;
    const auto add = [&](CellRange corners) { region += surroundingsOf(corners, shown.view, shown.area); };
    for (const Cell cell : scene.highlight.cells) {
        add({cell, cell});
        for (const QRectF& label : labelBoxes(shown.view, shown.area, extent, cell))
            region += (label & shown.area).toAlignedRect();
    }
    if (scene.preview)
        add({scene.preview->cell, scene.preview->cell});
    if (scene.cursor && scene.hasFocus)
        add({*scene.cursor, *scene.cursor});
    if (scene.eraserArea)
        add({cellAt(scene.eraserArea->topLeft()), cellAt(scene.eraserArea->bottomRight())});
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
