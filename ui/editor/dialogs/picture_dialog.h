#pragma once

#include "core/maze/maze.h"

#include <QImage>
#include <QPolygonF>

class QWidget;

namespace gridwright {

struct Theme;

/// A grid that lies over a picture.
struct PictureFit {
    QImage image;
    /// They are in pixels, clockwise from the top left.
    QPolygonF corners;
    Size size;
    bool isOfBlocks = false;
    int opacityPercent = 40;
    /// What the picture shows on this grid, if it was to be read.
    std::optional<Maze> maze{};
};

enum class PictureUse { Opening, Tracing };

std::optional<PictureFit> askToFitPicture(QWidget* parent, const Theme& theme, PictureFit fit,
                                          PictureUse use);

} // namespace gridwright
