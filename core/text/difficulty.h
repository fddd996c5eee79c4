#pragma once

#include "core/text/message.h"

#include <array>

namespace gridwright {

/// The grades of a sudoku or a maze. Each kind has its own measure.
enum class Difficulty { Easy, Medium, Hard, Expert };

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard,
                                            Difficulty::Expert};

/// The name of a difficulty on the command line.
std::string_view difficultyName(Difficulty difficulty);
Message describe(Difficulty difficulty);

} // namespace gridwright
