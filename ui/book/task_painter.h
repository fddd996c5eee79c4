#pragma once

#include "core/teach/tasks.h"

#include <QRectF>

class QPainter;

namespace gridwright {

inline constexpr std::size_t mostPrintedBoards = 1000;
/// Nobody could draw in smaller cells. A key may have them.
inline constexpr double smallestCell = 7;

Failure cellsTooSmall();

/// Paints a board with its labels, and its answer or the lines for that.
Status paintTask(QPainter& painter, const WorksheetItem& item, const QRectF& room);

} // namespace gridwright
