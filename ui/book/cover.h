#pragma once

#include "core/board.h"

#include <QRectF>

class QPainter;

namespace gridwright {

/// Paints the title, the child's name as a maze, one of the book's boards and a row of figures.
Status paintCover(Entries entries, const BookDesign& design, QPainter& painter, const QRectF& body);

} // namespace gridwright
