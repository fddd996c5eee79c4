#pragma once

#include "core/maze/picture/search.h"

#include <QImage>
#include <QPolygonF>

namespace gridwright {

struct PictureFinding {
    Finding finding;
    /// Whether each spot of colour has become the start or the goal.
    bool areSpotsRead = true;
};

/// Tries each likely colouring of a picture. There is no value if it has no lines at all.
std::optional<PictureFinding> findMazeIn(const QImage& image, bool wantsBlocks = false);

/// Reads the grid that the user has laid over a picture. Its corners are in pixels, clockwise from the top
/// left, and must make a convex shape.
Sighting sightWithin(const QImage& image, const QPolygonF& corners, Size cells, bool isOfBlocks);

} // namespace gridwright
