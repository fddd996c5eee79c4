#pragma once

#include "core/grid/progress.h"
#include "core/programs/run_result.h"

#include <QByteArray>

#include <chrono>
#include <optional>

namespace gridwright {

class ConfinedProcess;

struct Allowance {
    static constexpr qsizetype usualOutput = 4 << 20;

    std::chrono::milliseconds time;
    qsizetype output = usualOutput;
    /// The wait ends with the first line of output, and leaves the process running.
    bool isForOneLine = false;
};

struct Supervised {
    QByteArray output{};
    QByteArray errors{};
    /// Why the wait was given up, if it was.
    std::optional<RunResult> stop{};
};

/// Waits a moment for output, and says whether the process still runs.
bool waitBriefly(ConfinedProcess& process);
/// Gathers what a process prints, until it ends, passes a limit or is cancelled.
Supervised supervise(ConfinedProcess& process, Allowance allowance, const Progress& progress);
/// Says which limit a process and its descendants pass together, if any.
std::optional<RunResult> excessOf(const ConfinedProcess& process);
RunResult floodedResult();
/// Says how a process has ended, unless it has ended well.
std::optional<Message> badEndOf(const ConfinedProcess& process);

} // namespace gridwright
