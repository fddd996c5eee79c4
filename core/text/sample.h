#pragma once

#include <string_view>
#include <vector>

namespace gridwright {

/// The input from which a format is detected.
struct Sample {
    std::string_view text;
    /// The opening lines that are not blank.
    std::vector<std::string_view> lines;
    /// The characters that the user has named as solid, if any.
    std::string_view wall{};
    bool mayBeMaze = true;
    bool prefersSudoku = false;
};

/// How well a text fits a format. Detection takes the best fit, and the file's extension breaks a tie.
enum class Fit { No, Weak, Likely, VeryLikely, Certain };

inline Fit certainIf(bool isSo)
{
    return isSo ? Fit::Certain : Fit::No;
}

} // namespace gridwright
