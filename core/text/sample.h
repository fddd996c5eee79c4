#pragma once

#include "core/text/message.h"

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
    /// It is in lower case, without its dot.
    std::string_view extension{};
};

/// How well a text fits a format. Detection takes the best fit, and the file's extension breaks a tie.
struct Fit {
    enum Level { No, Weak, Likely, VeryLikely, Certain };

    Level level = No;
    /// If the text does not fit at all, this is what it lacks, as a clause.
    Message whyNot{};
};

inline Fit noFit(Message whyNot)
{
    return {Fit::No, std::move(whyNot)};
}

inline Fit certainIf(bool isSo, Message whyNot)
{
    return isSo ? Fit{Fit::Certain} : noFit(std::move(whyNot));
}

} // namespace gridwright
