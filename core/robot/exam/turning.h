#pragma once

#include "core/board.h"
#include "core/robot/exam/model.h"

namespace gridwright {

/// One of the eight ways to turn and mirror a task. Variant 0 leaves it as it is.
struct Variant {
    static constexpr int count = 8;
    static constexpr int mirrored = 1;
    static constexpr int turnedRight = 4;

    int number = 0;

    Direction of(Direction way) const;
    Maze of(Maze maze) const;
    TestField of(TestField test) const;
    /// The words for directions in KuMir and in the module `robot` follow.
    std::string ofProgram(std::string_view text) const;
    /// Fails for a word that speaks of a direction and has no counterpart for the others.
    Result<std::string> ofStatement(std::string_view text) const;
    /// A task's fields, with their statement, programs and unknowns.
    Result<std::vector<Entry>> ofTask(Entries fields) const;
};

/// It changes whenever the walls or the start of one of a task's fields do.
std::string fingerprintOfDrawing(Entries fields);

} // namespace gridwright
