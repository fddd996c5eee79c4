#pragma once

#include "core/text/diagnostic.h"

#include <QImage>

namespace gridwright {

/// Decodes a picture of any type that Qt knows. One above the limit of pixels is refused by its header.
Result<QImage> decodeImage(std::string_view bytes);
Result<QImage> loadImage(const QString& path);
/// Reads a shape as black on white. Where a picture has any transparency, the shape is what is not
/// transparent.
Result<QImage> loadMask(const QString& path);

/// Puts white under whatever is transparent, and gives RGB32.
QImage onWhite(QImage image);
/// Reduces a large picture to what a screen can show.
QImage reduced(const QImage& image);

} // namespace gridwright
