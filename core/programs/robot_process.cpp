#include "core/files/files.h"
#include "core/programs/build.h"
#include "core/programs/robot_programs.h"
#include "core/programs/sandbox.h"
#include "core/programs/supervision.h"
#include "core/robot/mms_protocol.h"
#include "core/robot/python_protocol.h"
#include "core/support/messages.h"

#include <QDeadlineTimer>
#include <QDirIterator>

#include <utility>

namespace gridwright {
namespace {

using Answerer = std::function<std::optional<std::string>(std::string_view)>;

/// Our modules stand in for the libraries that pupils import.
void addRobotModules(Solution& solution)
{
    for (QDirIterator modules(":/robot", QDir::Files, QDirIterator::Subdirectories); modules.hasNext();) {
        const QString name = modules.next().mid(2);
        solution.files.insert("gridwright/" + name, builtInFile(name));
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

class Conversation {
public:
    Conversation(ConfinedProcess& process, Robot& robot, Answerer answer)
        : m_process(process), m_robot(robot), m_answer(std::move(answer))
    {
    }

    void hold(std::chrono::seconds mostTime)
    {
        const QDeadlineTimer deadline(mostTime);
        for (bool isAlive = true; isAlive && m_robot.isRunning();) {
            isAlive = waitBriefly(m_process);
            takeLog();
            takeRequests();
            checkExcess();
            if (deadline.hasExpired())
                m_robot.stop(
                    RobotRun::End::Limit,
                    Message::tr("the program has not ended after %1 seconds; look for a loop that never ends")
                        .arg(mostTime.count()));
            else if (const Progress& progress = m_robot.options().progress; progress && !progress(0))
                m_robot.stop(RobotRun::End::Limit, Message::tr("the run was stopped"));
        }
        if (const std::optional<Message> badEnd = m_robot.isRunning() ? badEndOf(m_process) : std::nullopt)
            m_robot.stop(RobotRun::End::Error, Message::tr("the program has crashed (%1): %2")
                                                   .arg(*badEnd)
                                                   .arg(toMessage(QString::fromUtf8(m_endOfLog).trimmed())));
    }

private:
    void checkExcess()
    {
        constexpr int msBetweenSamples = 100;
        if (!m_nextSample.hasExpired())
            return;
        if (const std::optional<RunResult> excess = excessOf(m_process))
            m_robot.stop(RobotRun::End::Limit, Message::tr("the program %1").arg(excess->cause));
        m_nextSample.setRemainingTime(msBetweenSamples);
    }

    /// A solver may log each step for ever, so a long log is cut and does not end the run.
    void takeLog()
    {
        const QByteArray log = m_process.readAllStandardError();
        m_endOfLog = (m_endOfLog + log).right(600);
        if (const std::size_t room = RunOptions::mostOutput / 2;
            !log.isEmpty() && m_robot.run().output.size() < room)
            m_robot.print(log.left(room).toStdString());
    }

    void takeRequests()
    {
        while (m_robot.isRunning() && m_process.canReadLine()) {
            const std::optional<std::string> reply =
                m_answer(m_process.readLine().chopped(1).replace('\r', "").toStdString());
            if (reply && m_robot.isRunning())
                m_process.write(QByteArray::fromStdString(*reply + '\n'));
        }
        if (std::cmp_greater(m_process.bytesAvailable() + m_process.bytesToWrite(),
                             4 * RunOptions::mostOutput))
            m_robot.stop(RobotRun::End::Limit,
                         Message::tr("the program has printed more than the limit, 1 MiB"));
    }

    ConfinedProcess& m_process;
    Robot& m_robot;
    Answerer m_answer;
    QByteArray m_endOfLog;
    QDeadlineTimer m_nextSample{50};
};

} // namespace

RobotRun runAsProcess(const RobotProgram& program, const Maze& field, const RunOptions& options,
                      Confinement confinement)
{
    const bool isMouse = program.language == RobotLanguage::Mms;
    Robot robot(field, options, isMouse ? RobotRun::Model::Mouse : RobotRun::Model::Painter);
    const Status sandbox = confinement.isSandboxed ? checkSandbox() : Status();
    Result<Solution> solution = sandbox ? solutionOf(program) : failure(sandbox);
    if (!solution) {
        robot.stop(RobotRun::End::Error, solution.error().message);
        return robot.finish();
    }
    if (!isMouse)
        addRobotModules(*solution);
    const Build build(*solution, std::nullopt, {.isSandboxed = confinement.isSandboxed}, options.progress);
    if (!build.command()) {
        robot.setLine(build.command().error().line);
        robot.stop(RobotRun::End::Error, build.command().error().message);
        return robot.finish();
    }

    std::optional<MmsProtocol> mouse;
    if (isMouse)
        mouse.emplace(robot);
    // A solver may keep files beside itself.
    ConfinedProcess process(build.folder(), confinement.isSandboxed,
                            isMouse ? ConfinedProcess::Start::InCopy : ConfinedProcess::Start::InScratch);
    process.launch(
        isMouse ? *build.command()
                : pythonRobotCommand(*build.command(),
                                     ConfinedProcess::innerPath(build.folder(), confinement.isSandboxed),
                                     options));
    Conversation(process, robot, [&](std::string_view line) {
        return mouse ? mouse->answer(line) : answerPython(line, robot);
    }).hold(confinement.mostTime);
    return robot.finish();
}

} // namespace gridwright
