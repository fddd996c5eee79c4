#pragma once

#include <optional>
#include <string_view>

namespace gridwright {

/// A line of two whole numbers, which gives a size or a position.
struct NumberPair {
    std::string_view text;
    int first = 0;
    int second = 0;
};

/// Reads `3 5`, `3,5`, `(3, 5)` or `3x5`. With `mayBeSingle`, a lone `5` counts as `5 5`.
std::optional<NumberPair> pairOn(std::string_view line, bool mayBeSingle = false);

} // namespace gridwright
