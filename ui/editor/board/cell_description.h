#pragma once

#include "core/board.h"
#include "ui/paint/scene.h"

#include <QString>

namespace gridwright {

/// Describes a cell for a screen reader. It tells no more than the scene shows.
QString describeCell(const Board& board, Cell cell, const Scene& scene);

} // namespace gridwright
