#pragma once

#include "core/maze/picture/sighting.h"

namespace gridwright {

/// The likeliest reading of a picture, and how it has stood the checks.
struct Finding {
    /// The better ones come first.
    enum class Verdict { Sure, HasManyGaps, InDoubt, NoMaze };

    Sighting sighting;
    Verdict verdict;

    bool isBetterThan(const Finding& other) const;
};

/// Tries the grids that the ink suggests, inside any frame too. With `wantsBlocks`, each block is a cell.
std::optional<Finding> findMaze(const Ink& ink, bool wantsBlocks);

} // namespace gridwright
