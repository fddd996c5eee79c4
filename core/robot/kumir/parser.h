#pragma once

#include "core/robot/kumir/program.h"

namespace gridwright::kumir {

inline constexpr std::size_t mostProgramBytes = std::size_t{1} << 20;

/// Parses a program in KuMir's school language, or an exam answer that has only statements. The program runs
/// the algorithm named `entry`, or else its first.
Result<Program> parseProgram(std::string_view text, std::string_view entry = {}, int firstTestLine = 0);

} // namespace gridwright::kumir
