#pragma once

#include "core/robot/run_log.h"

namespace gridwright {

/// Is between a program and the person who runs it.
class Terminal {
public:
    Terminal(RunLog& log, const RunOptions& options) : m_log(log), m_options(options) {}

    void print(std::string_view text);
    /// There is no value at the end of the input.
    std::optional<std::string> readLine();
    /// Whether a micromouse's Reset has been pressed since the last call.
    bool takeReset();

private:
    RunLog& m_log;
    const RunOptions& m_options;
};

} // namespace gridwright
