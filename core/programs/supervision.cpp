#include "core/programs/supervision.h"

#include "core/programs/sandbox.h"
#include "core/support/messages.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace gridwright {

namespace {

/// Waits a moment for output, and says whether the process still runs.
bool waitBriefly(ConfinedProcess& process)
{
    constexpr int sliceMs = 10;
    // A process that has closed its output makes the first wait return at once.
    if (!process.waitForReadyRead(sliceMs) && process.state() != QProcess::NotRunning)
        process.waitForFinished(1);
    return process.state() != QProcess::NotRunning;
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

} // namespace

Supervised supervise(ConfinedProcess& process, Allowance allowance, const Progress& progress,
                     const Listener& listen)
{
    constexpr int msBetweenSamples = 40;
    const QDeadlineTimer deadline(allowance.time);
    QDeadlineTimer nextSample(msBetweenSamples);
    Supervised seen;
    for (bool isRunning = true; isRunning && !seen.stop;) {
        isRunning = waitBriefly(process);
        seen.output += process.readAllStandardOutput();
        seen.errors += process.readAllStandardError();
        if (listen && !listen(seen))
            break;

        if (seen.output.size() + seen.errors.size() + process.bytesToWrite() > allowance.output) {
            seen.stop = floodedResult();
        } else if (isRunning && (deadline.hasExpired() || (progress && !progress(0)))) {
            seen.stop = {RunResult::End::TimedOut, Message::tr("It gave no answer within 2 seconds."),
                         Message::tr("too slow")};
        } else if (isRunning && nextSample.hasExpired()) {
            seen.stop = excessOf(process);
            nextSample.setRemainingTime(msBetweenSamples);
        }
    }
    return seen;
}

namespace {

RunResult resultOfBadEnd(int exitCode, const std::optional<ProcessFault>& fault, const QString& errors)
{
    // These are the words of the sandbox, the loader, the shell and Java when they cannot do their work.
    static const QRegularExpression systemsWords(
        R"((?m)^(bwrap|prlimit|gridwright-confine|ln|cp): .*|.*(No space left on device|Disk quota exceeded|Cannot fork|Resource temporarily unavailable|error while loading shared libraries|initialization of VM|insufficient memory for the Java).*)");

    if (const QRegularExpressionMatch said = systemsWords.match(errors.right(4000)); said.hasMatch())
        return computersFault(toMessage(said.captured()));

    if (fault && fault->isFromOutside)
        return computersFault(Message::tr("the system ended its process"));
    return crashedResult(fault ? fault->name : Message::tr("exit code %1").arg(exitCode), errors);
}

} // namespace

std::optional<RunResult> badEndOf(const ConfinedProcess& process, const QString& errors)
{
    if (process.error() == QProcess::FailedToStart)
        return computersFault(toMessage(process.errorString()));
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return std::nullopt;
    return resultOfBadEnd(process.exitCode(), process.fault(), errors);
}

std::optional<RunResult> badEndOf(int exitCode, const QString& errors)
{
    constexpr int firstSignalCode = 128;
    if (exitCode == 0)
        return std::nullopt;
    return resultOfBadEnd(exitCode, ConfinedProcess::faultOf(exitCode - firstSignalCode), errors);
}

RunResult crashedResult(const Message& how, const QString& errors)
{
    constexpr qsizetype mostShown = 4000;
    // The name of an exception says more than the exit code that follows it.
    static const QRegularExpression thrown(R"(\b\w+(Exception|Error)\b|\bstd::\w+|Runtime error \d+)");
    const QString name = thrown.match(errors).captured();
    return {RunResult::End::Failed,
            Message::tr("It crashed: %1.%2").arg(how).arg(toMessage('\n' + errors.left(mostShown))),
            name.isEmpty() ? how : toMessage(name)};
}

RunResult floodedResult()
{
    return {RunResult::End::OverLimit, Message::tr("It printed more than 4 MiB."),
            Message::tr("prints too much")};
}

} // namespace gridwright
