#pragma once

#include "core/maze/picture/ink.h"

#include <QImage>
#include <QVector2D>

namespace gridwright {

/// One guess at which colours of a picture are its paper and its walls.
struct Colouring {
    int paperLight = 255;
    bool hasLightWalls = false;
    /// A tint is a colour without its lightness.
    QVector2D paperTint{};
    QVector2D wallTint{};
};

/// Dark walls come first, and of those the colour that there is most of. The image must be in RGB32.
std::vector<Colouring> likelyColourings(const QImage& image);
Ink inkOf(const QImage& image, const Colouring& colouring);

/// Takes out the shadows of a photograph, as far as they change little over this many pixels.
QImage evenlyLit(QImage image, int reach);

} // namespace gridwright
