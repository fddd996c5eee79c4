#pragma once

#include "core/board.h"

#include <QImage>
#include <QPolygonF>
#include <QTransform>

namespace gridwright {

/// A maze's underlay, ready to be painted.
struct Tracing {
    /// A picture that cannot be decoded is empty. `known` spares decoding the same picture again.
    explicit Tracing(Underlay stored, const Tracing* known = nullptr);

    Underlay underlay;
    QImage image;
    /// It takes a pixel to board coordinates.
    QTransform toBoard;
};

QPolygonF cornersOf(const Underlay& underlay);
void setCorners(Underlay& underlay, const QPolygonF& corners);
/// Reduces a large picture, so that the document stays small.
Underlay underlayOf(const QImage& image, const QPolygonF& corners, Size size);

} // namespace gridwright
