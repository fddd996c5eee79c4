#pragma once

#include "core/grid/annotations.h"
#include "core/maze/maze.h"

#include <set>

namespace gridwright {

/// What a pupil has marked on a board as the answer.
struct Guess {
    std::set<Link> edges{};
    std::set<Cell> cells{};

    friend bool operator==(const Guess&, const Guess&) = default;
};

/// How a guess is drawn before it is checked.
Annotations annotate(const Guess& guess);

/// A checked attempt. Its notes are Found where it is right, Fault where it has too much, and Missed
/// elsewhere.
struct Marking {
    Annotations notes;
    int right = 0;
    int wrong = 0;
    int missed = 0;

    bool isCorrect() const { return wrong == 0 && missed == 0; }
};

Marking markGuess(const Guess& right, const Guess& given);
/// Both mazes must have the same size.
Marking markDrawing(const Maze& wanted, const Maze& drawn);

} // namespace gridwright
