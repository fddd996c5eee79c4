#include "core/files/picture_reading.h"

#include "core/files/picture_ink.h"
#include "core/maze/picture/blank_cells.h"
#include "core/maze/picture/spots.h"

#include <QPainter>

namespace gridwright {

std::optional<PictureFinding> findMazeIn(const QImage& image, bool wantsBlocks)
{
    using Verdict = Finding::Verdict;
    std::optional<PictureFinding> best;
    for (const Colouring& colouring : likelyColourings(image)) {
        // The passages of a maze that is nearly read would make another maze, with its paper as the walls.
        const bool isNearlyRead =
            best && best->finding.verdict == Verdict::InDoubt && !best->finding.sighting.isOfBlocks()
            && 10 * best->finding.sighting.doubts() < best->finding.sighting.maze.size().area();
        if (best && (best->finding.verdict == Verdict::Sure || (isNearlyRead && colouring.hasLightWalls)))
            break;
        const Ink ink = inkOf(image, colouring);
        std::optional<Finding> found = findMaze(ink, wantsBlocks);
        // The passages of thick dark walls make a maze too, whose border has many gaps.
        if (found && colouring.hasLightWalls && found->verdict == Verdict::HasManyGaps)
            found->verdict = Verdict::NoMaze;
        if (!found || (best && !found->isBetterThan(best->finding)))
            continue;
        const bool areSpotsRead = markSpots(ink, found->sighting.grid, found->sighting.maze);
        best = {std::move(*found), areSpotsRead};
    }
    return best;
}

Sighting sightWithin(const QImage& image, const QPolygonF& corners, Size cells, bool isOfBlocks)
{
    const int pitch = std::clamp(1400 / std::max(cells.width, cells.height), 4, 24);
    const QRectF box(pitch / 2.0, pitch / 2.0, pitch * cells.width, pitch * cells.height);
    QImage upright(pitch * (cells.width + 1), pitch * (cells.height + 1), QImage::Format_RGB32);
    upright.fill(Qt::white);
    {
        // A painter skips pixels when it shrinks by much, and thin walls with them.
        const double scale = std::min(1.0, 1.5 * box.width() / corners.boundingRect().width());
        const QImage shrunk =
            image.scaled(image.size() * scale, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QTransform straightening;
        QTransform::quadToQuad(corners, QPolygonF(box).first(4), straightening);
        QPainter painter(&upright);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setTransform(straightening);
        painter.drawImage(QRectF(image.rect()), shrunk);
    }

    std::vector<Colouring> colourings = likelyColourings(upright);
    const auto isCommonerPaper = [&upright](const Colouring& each) {
        return each.hasLightWalls
               && qGray(upright.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0))
                      < 80;
    };
    const auto light = std::ranges::find_if(colourings, isCommonerPaper);
    Colouring colouring = light == colourings.end() || isOfBlocks ? Colouring() : *light;
    if (!colouring.hasLightWalls) {
        if (!isOfBlocks)
            upright = evenlyLit(std::move(upright), 2 * pitch);
        colourings = likelyColourings(upright);
        colouring = colourings.empty() ? Colouring() : colourings.front();
    }
    const Ink ink = inkOf(upright, colouring);

    const CellRange all = cellsOf(ink.size);
    const double wall =
        isOfBlocks ? 0 : std::min(ink.wallWidth(all, ink.thresholdWithin(all), {1, 0}), 0.6 * pitch);
    const PictureGrid grid{{box.left(), 1.0 * pitch, cells.width, wall},
                           {box.top(), 1.0 * pitch, cells.height, wall}};
    Sighting seen = isOfBlocks ? sightBlocks(ink, grid) : sightWalls(ink, grid, 0.13);
    if (!isOfBlocks && seen.doubts() == 0)
        makeBlankCellsSolid(seen.maze);
    markSpots(ink, grid, seen.maze);
    return seen;
}

} // namespace gridwright
