#include "core/files/files.h"
#include "core/programs/build.h"
#include "core/programs/robot_programs.h"
#include "core/programs/sandbox.h"
#include "core/programs/supervision.h"
#include "core/robot/mms_protocol.h"
#include "core/robot/python_protocol.h"
#include "core/support/messages.h"

#include <QDirIterator>

namespace gridwright {
namespace {

using Answerer = std::function<std::optional<std::string>(std::string_view)>;

/// Our modules stand in for the libraries that pupils import.
void addRobotModules(Program& program)
{
    for (QDirIterator modules(":/robot", QDir::Files, QDirIterator::Subdirectories); modules.hasNext();) {
        const QString name = modules.next().mid(2);
        program.files.insert("gridwright/" + name, builtInFile(name));
    }
}

QStringList pythonRobotCommand(const QStringList& plain, const QString& folder, const RunOptions& options)
{
    return {plain.front(),
            "-IB",
            "-Xutf8",
            folder + "/gridwright/robot/gridwright_runner.py",
            plain.back(),
            QString::number(options.mostSteps),
            options.keepsTrace ? "1" : "0",
            toQString(options.function)};
}

/// Answers the requests that have come whole, and returns whether the run goes on.
bool converse(ConfinedProcess& process, Supervised& seen, const RunLog& log, const Answerer& answer)
{
    qsizetype start = 0;
    for (qsizetype end = seen.output.indexOf('\n'); end >= 0 && log.isRunning();
         end = seen.output.indexOf('\n', start)) {
        const std::optional<std::string> reply =
            answer(seen.output.sliced(start, end - start).replace('\r', "").toStdString());
        if (reply && log.isRunning())
            process.write(QByteArray::fromStdString(*reply + '\n'));
        start = end + 1;
    }
    seen.output.remove(0, start);
    return log.isRunning();
}

/// A solver may log each step for ever, so a long log is cut and does not end the run.
void takeLog(Supervised& seen, Runtime& runtime, QByteArray& endOfLog)
{
    constexpr std::size_t room = RunOptions::mostOutput / 2;
    if (!seen.errors.isEmpty() && runtime.log.run().output.size() < room)
        runtime.terminal.print(seen.errors.left(room).toStdString());
    endOfLog = (endOfLog + std::exchange(seen.errors, {})).right(600);
}

void stopFor(const RunResult& result, RunLog& log, std::chrono::seconds mostTime)
{
    using Blame = RobotRun::Blame;
    switch (result.end) {
    case RunResult::End::TimedOut:
        log.stop(RobotRun::End::Limit,
                 Message::tr("the program has not ended after %1 seconds; look for a loop that never ends")
                     .arg(mostTime.count()),
                 Blame::Clock);
        break;
    case RunResult::End::OverLimit:
        log.stop(RobotRun::End::Limit, Message::tr("the program %1").arg(result.cause));
        break;
    case RunResult::End::Unusable:
        log.setLine(result.line);
        log.stop(RobotRun::End::Error, result.message, Blame::Text);
        break;
    case RunResult::End::NotRun: log.stop(RobotRun::End::Error, result.message, Blame::Computer); break;
    default: log.stop(RobotRun::End::Error, toMessage(result.text()));
    }
}

} // namespace

RobotRun runAsProcess(Program program, const Maze& field, const RunOptions& options, Sandbox sandbox,
                      std::chrono::seconds mostTime)
{
    const bool isMouse = program.protocol == RobotLanguage::Mms;
    Runtime runtime(field, options, isMouse ? RobotRun::Model::Mouse : RobotRun::Model::Painter);
    RunLog& log = runtime.log;
    if (!isMouse)
        addRobotModules(program);
    const Build build(program, std::nullopt, sandbox, options.progress);
    if (!build.command()) {
        stopFor(build.command().error(), log, mostTime);
        return log.finish();
    }

    // A solver may keep files beside itself.
    ConfinedProcess process(build.folder(), sandbox.confines(),
                            isMouse ? ConfinedProcess::Start::InCopy : ConfinedProcess::Start::InScratch);
    std::optional<MmsProtocol> mouse;
    Answerer answer = [&runtime](std::string_view line) { return answerPython(line, runtime); };
    if (isMouse) {
        answer = std::bind_front(&MmsProtocol::answer, &mouse.emplace(runtime));
        process.launch(*build.command());
    } else {
        process.launch(pythonRobotCommand(
            *build.command(), ConfinedProcess::innerPath(build.folder(), sandbox.confines()), options));
    }

    QByteArray endOfLog;
    std::optional<RunResult> stop = supervise(process, {mostTime}, options.progress, [&](Supervised& seen) {
                                        takeLog(seen, runtime, endOfLog);
                                        return converse(process, seen, log, answer);
                                    }).stop;
    if (!stop && log.isRunning())
        stop = badEndOf(process, QString::fromUtf8(endOfLog));
    if (stop)
        stopFor(*stop, log, mostTime);
    return log.finish();
}

} // namespace gridwright
