#pragma once

#include "core/board.h"
#include "ui/paint/scene.h"

#include <QImage>

class QPagedPaintDevice;

// Boards as pictures and pages, by the screen's painter. All of it is safe on a worker thread.
namespace gridwright {

enum class PictureType { Png, Svg, Pdf };

/// Above this many cells a side, an image's cells are too small for a maze's codes.
inline constexpr int longestImageWithCodes = 120;

std::optional<PictureType> pictureTypeOf(std::string_view extension);

Result<QImage> renderImage(const Entry& entry, Overlays overlays, const Annotations* notes = nullptr);
/// Returns a larger picture that has plain text under the given one.
QImage withWordsBelow(const QImage& picture, const QString& words);
/// Returns the bytes of a file. A PDF has a page for each board, and the other types show the first.
Result<std::string> renderFile(Entries entries, PictureType type, Overlays overlays,
                               const Progress& progress = {}, const Annotations* notes = nullptr);

/// Fails if there are too many pages, or too many cells on them.
Status checkPages(Entries entries, std::size_t mostPages);
/// Paints a page for each board, in black on white.
Status paintPages(QPagedPaintDevice& device, Entries entries, Overlays overlays,
                  const Progress& progress = {}, const Annotations* notes = nullptr);

} // namespace gridwright
