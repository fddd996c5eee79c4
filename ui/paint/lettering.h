#pragma once

#include <QImage>
#include <QString>

namespace gridwright {

// Words in bold letters, black on white, with one pixel for each cell of a maze. These need a
// QGuiApplication.

/// The size of type, in pixels, at which strokes are three cells wide.
inline constexpr int usualLetterSize = 17;
/// Below this size, strokes have no room for two passages and holes close up.
inline constexpr int leastLetterSize = 12;

/// Long words take two lines. Neighbours are joined by bridges one pixel wide. The picture is null if nothing
/// can be drawn.
QImage letteringOf(const QString& words, int letterSize);

/// The largest lettering that fits, or the least one if none does.
QImage letteringWithin(const QString& words, QSize room);

} // namespace gridwright
