#pragma once

#include "core/board.h"
#include "core/grid/annotations.h"

namespace gridwright {

/// A pupil's attempt, marked: what is right is Found, what is too much a Fault, and the rest Missed.
struct Marking {
    Annotations notes;
    int right = 0;
    int wrong = 0;
    int missed = 0;

    bool isCorrect() const { return wrong == 0 && missed == 0; }
};

/// A maze's guess is its links, and the others' their cells. The board must be answerable.
Marking markPrediction(const Board& board, const Annotations& guess);
/// Both have the same size.
Marking markDrawing(const Maze& wanted, const Maze& drawn);

} // namespace gridwright
