#pragma once

#include <cstddef>

namespace gridwright::limits {

inline constexpr int mazeSide = 4096;
/// The most cells in a maze that is not made of squares.
inline constexpr int tiledCells = 250'000;
inline constexpr std::size_t fileMebibytes = 256;
inline constexpr std::size_t fileBytes = fileMebibytes << 20;
inline constexpr std::size_t boards = 1'000'000;
inline constexpr int bracketDepth = 32;
inline constexpr std::size_t picturePixels = 64'000'000;

/// The most cells in a maze that is stepped through, practised on or written out by hand.
inline constexpr std::size_t lessonCells = 1024;
/// The most cells in a maze that a program is tested on, or whose faults are drawn.
inline constexpr std::size_t checkedCells = 10'000;

/// The most rows, and the most cells in a row, in any board's text: the largest maze's corners on one side.
inline constexpr std::size_t textSide = mazeSide + 1;

} // namespace gridwright::limits
