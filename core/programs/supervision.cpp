#include "core/programs/supervision.h"

#include "core/programs/sandbox.h"
#include "core/support/messages.h"

#include <QDeadlineTimer>

namespace gridwright {

bool waitBriefly(ConfinedProcess& process)
{
    constexpr int sliceMs = 10;
    // A process that has closed its output makes the first wait return at once.
    if (!process.waitForReadyRead(sliceMs) && process.state() != QProcess::NotRunning)
        process.waitForFinished(1);
    return process.state() != QProcess::NotRunning;
}

Supervised supervise(ConfinedProcess& process, Allowance allowance, const Progress& progress)
{
    constexpr int msBetweenSamples = 25;
    const QDeadlineTimer deadline(allowance.time);
    QDeadlineTimer nextSample(msBetweenSamples);
    Supervised seen;
    for (bool isRunning = true;
         isRunning && !seen.stop && !(allowance.isForOneLine && seen.output.endsWith('\n'));) {
        if (deadline.hasExpired() || (progress && !progress(0))) {
            seen.stop = {RunResult::End::TimedOut, Message::tr("It gave no answer within 2 seconds."),
                         Message::tr("too slow")};
            break;
        }
        isRunning = waitBriefly(process);
        seen.output += process.readAllStandardOutput();
        seen.errors += process.readAllStandardError();
        if (seen.output.size() + seen.errors.size() > allowance.output) {
            seen.stop = floodedResult();
        } else if (isRunning && nextSample.hasExpired()) {
            seen.stop = excessOf(process);
            nextSample.setRemainingTime(msBetweenSamples);
        }
    }
    return seen;
}

std::optional<RunResult> excessOf(const ConfinedProcess& process)
{
    switch (process.excess()) {
    case ConfinedProcess::Excess::Memory:
        return RunResult{RunResult::End::OverLimit, Message::tr("It took more than 1 GiB of memory."),
                         Message::tr("takes too much memory")};
    case ConfinedProcess::Excess::Processes:
        return RunResult{
            RunResult::End::OverLimit,
            Message::tr("It started more than %1 processes or threads.").arg(ConfinedProcess::mostProcesses),
            Message::tr("starts too many processes")};
    case ConfinedProcess::Excess::None: break;
    }
    return std::nullopt;
}

RunResult floodedResult()
{
    return {RunResult::End::OverLimit, Message::tr("It printed more than 4 MiB."),
            Message::tr("prints too much")};
}

std::optional<Message> badEndOf(const ConfinedProcess& process)
{
    if (process.error() == QProcess::FailedToStart)
        return toMessage(process.errorString());
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return std::nullopt;
    return process.fault().value_or(Message::tr("exit code %1").arg(process.exitCode()));
}

} // namespace gridwright
