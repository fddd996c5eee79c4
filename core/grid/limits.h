#pragma once

#include <cstddef>

namespace gridwright::limits {

inline constexpr int mazeSide = 4096;
inline constexpr std::size_t fileMebibytes = 256;
inline constexpr std::size_t fileBytes = fileMebibytes << 20;
inline constexpr std::size_t boards = 1'000'000;
inline constexpr int bracketDepth = 32;

/// Of a maze that is stepped through, practised on or written out by hand.
inline constexpr std::size_t lessonCells = 1024;
/// Of a maze that a program is tested on, or whose faults are drawn.
inline constexpr std::size_t checkedCells = 10'000;

/// No board's text has more rows, or more cells in a row, than the largest maze has corners a side.
inline constexpr std::size_t textSide = mazeSide + 1;

} // namespace gridwright::limits
