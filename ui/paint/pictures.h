#pragma once

#include "core/board.h"
#include "ui/paint/scene.h"

#include <QImage>

class QPagedPaintDevice;

// Boards as pictures and pages, by the screen's painter. All of it is safe on a worker thread.
namespace gridwright {

enum class PictureType { Png, Svg, Pdf };

/// Past this many cells a side, those of an image are too small for a maze's codes.
inline constexpr int longestImageWithCodes = 120;

std::optional<PictureType> pictureTypeOf(std::string_view extension);

Result<QImage> renderImage(const Entry& entry, Overlays overlays, const Annotations* notes = nullptr);
/// A wider and taller picture, with plain text under it.
QImage withWordsBelow(const QImage& picture, const QString& words);
/// The bytes of a file. A PDF has a page for each board; the others take the first.
Result<std::string> renderFile(Entries entries, PictureType type, Overlays overlays,
                               const Progress& progress = {}, const Annotations* notes = nullptr);

/// Refuses more pages, or finer ones, than make sense.
Status checkPages(Entries entries, std::size_t mostPages);
/// In black on white.
Status paintPages(QPagedPaintDevice& device, Entries entries, Overlays overlays,
                  const Progress& progress = {}, const Annotations* notes = nullptr);

} // namespace gridwright
