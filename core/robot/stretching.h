#pragma once

#include "core/maze/maze.h"

#include <string>
#include <vector>

namespace gridwright {

/// A field that was made from a drawn one.
struct StretchedField {
    /// The lengths of its runs, such as `x2x31y4`. It names the field for as long as the drawing has the same
    /// runs.
    std::string key;
    Maze field;
};

/// Makes fields in which the runs of two or more identical columns or rows are shorter and longer, alone and
/// together. No run gets shorter than `shortest`. The drawn field itself is not among them.
std::vector<StretchedField> stretchedFields(const Maze& drawn, int shortest = 2);

} // namespace gridwright
