#pragma once

#include <string_view>
#include <vector>

namespace gridwright {

/// The input from which a format is detected.
struct Sample {
    std::string_view text;
    /// The opening lines that are not blank.
    std::vector<std::string_view> lines;
};

enum class Match {
    No,
    /// The text is in this format, unless it makes sense as a maze in plain strings.
    UnlessMaze,
    Yes,
};

} // namespace gridwright
