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
};

struct Supervised {
    QByteArray output{};
    QByteArray errors{};
    /// Why the wait was given up, if it was.
    std::optional<RunResult> stop{};
};

/// It may take from what has come so far, and returns whether to wait for more.
using Listener = std::function<bool(Supervised&)>;

/// Gathers what a process prints, until it ends, passes a limit or is cancelled, or the listener has enough.
Supervised supervise(ConfinedProcess& process, Allowance allowance, const Progress& progress,
                     const Listener& listen = {});

/// Says how a process has ended and whose fault that is, unless it has ended well.
std::optional<RunResult> badEndOf(const ConfinedProcess& process, const QString& errors);
/// The same for a run that a server has reported, with its exit code as a shell gives it.
std::optional<RunResult> badEndOf(int exitCode, const QString& errors);

RunResult crashedResult(const Message& how, const QString& errors = {});
RunResult floodedResult();

} // namespace gridwright
