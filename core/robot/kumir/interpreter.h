#pragma once

#include "core/robot/kumir/program.h"
#include "core/robot/run.h"

namespace gridwright::kumir {

// The limits of a run, beside its steps and its output.
inline constexpr std::size_t mostCalls = 4000;
inline constexpr std::size_t mostCharacters = 1'000'000;
inline constexpr std::size_t mostMebibytes = 128;

RobotRun run(const Program& program, const Maze& field, const RunOptions& options);
/// Parses and runs. A fault in the text is a run that ends with an error before its first step.
RobotRun run(std::string_view text, const Maze& field, const RunOptions& options);

} // namespace gridwright::kumir
