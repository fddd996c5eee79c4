#pragma once

#include "core/board.h"
#include "ui/paint/scene.h"

#include <QString>

namespace gridwright {

/// A cell of a board's text in words, for a screen reader. It tells no more than the scene shows.
QString describeCell(const Board& board, Cell cell, const Scene& scene);

} // namespace gridwright
