#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridwright::kumir {

/// How the lines of a program stand within its blocks. The program need not be whole or right.
struct Outline {
    struct Line {
        int level = 0;
        /// The word that closes the last block which this line opens and leaves open.
        std::string_view closer{};
    };

    /// There is one more than the text has line ends.
    std::vector<Line> lines;
    std::vector<std::string_view> opened{};
    std::vector<std::string_view> closed{};

    /// How many more blocks this word should close than it does. It is negative if the word stands too often.
    std::ptrdiff_t lackOf(std::string_view closer) const;
};

inline constexpr int spacesInLevel = 2;

Outline outlineOf(std::string_view program);
/// Only the spaces at the start of each line change.
std::string indented(std::string_view program);

} // namespace gridwright::kumir
