#include "ui/run/robot_process.h"

#include "core/robot/mms_protocol.h"
#include "core/robot/python_protocol.h"
#include "ui/platform/sandbox.h"
#include "ui/run/staged_program.h"
#include "ui/support/messages.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QStandardPaths>

#include <utility>

namespace gridwright {
namespace {

using Answerer = std::function<std::optional<std::string>(std::string_view)>;

/// The scripts get the staged folder, the main file and Python as arguments, so no name is ever read as a
/// command.
Result<QStringList> commandFor(const QString& main, const QString& folder, const Robot& robot, bool isMouse,
                               bool isSandboxed)
{
    const QString suffix = QFileInfo(main).suffix().toLower();
    const Result<QString> python = suffix == "py" || !isMouse ? findPython(isSandboxed) : QString();
    if (!python)
        return failure(python);
    const RunOptions& options = robot.options();
    if (!isMouse)
        return QStringList{*python,
                           "-IB",
                           folder + "/robot/gridwright_runner.py",
                           folder + "/program/" + main,
                           QString::number(options.mostSteps),
                           options.keepsTrace ? "1" : "0",
                           toQString(options.function)};

    QString start = suffix == "py" ? R"(exec "$3" -u "./$2")" : R"(exec "./$2")";
    if (QStringList{"cpp", "cc", "c"}.contains(suffix)) {
        if (QStandardPaths::findExecutable("g++").isEmpty())
            return failure(
                Message::tr("a solver in C or C++ needs a compiler; install the system's package g++"));
        start = QString(R"(find . -name '*.%1' -exec %2 -pipe -w -I. -o ../solver {} + && exec ../solver)")
                    .arg(suffix, suffix == "c" ? "gcc -Wl,--no-as-needed -lm" : "g++ -std=c++20");
    }
    return QStringList{"/bin/sh", "-c",   R"(cp -R "$1/program" . && cd program && )" + start, "sh", folder,
                       main,      *python};
}

class Conversation {
public:
    Conversation(ConfinedProcess& process, Robot& robot, Answerer answer)
        : m_process(process), m_robot(robot), m_answer(std::move(answer))
    {
    }

    void hold(std::chrono::seconds mostTime)
    {
        constexpr int sliceMs = 10;
        const QDeadlineTimer deadline(mostTime);
        for (bool isAlive = true; isAlive && m_robot.isRunning();) {
            // A process that has closed its output makes the first wait return at once.
            if (!m_process.waitForReadyRead(sliceMs) && m_process.state() != QProcess::NotRunning)
                m_process.waitForFinished(1);
            isAlive = m_process.state() != QProcess::NotRunning;
            takeLog();
            takeRequests();
            if (deadline.hasExpired())
                m_robot.stop(
                    RobotRun::End::Limit,
                    Message::tr("the program has not ended after %1 seconds; look for a loop that never ends")
                        .arg(mostTime.count()));
            else if (const Progress& progress = m_robot.options().progress; progress && !progress(0))
                m_robot.stop(RobotRun::End::Limit, Message::tr("the run was stopped"));
        }
        if (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0
            || m_process.error() == QProcess::FailedToStart)
            m_robot.stop(RobotRun::End::Error, Message::tr("the program ended with exit code %1: %2")
                                                   .arg(m_process.exitCode())
                                                   .arg(toMessage(QString::fromUtf8(m_endOfLog).trimmed())));
    }

private:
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
            const std::optional<std::string> reply = m_answer(m_process.readLine().chopped(1).toStdString());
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
};

} // namespace

RobotRun runAsProcess(const RobotProgram& program, const Maze& field, const RunOptions& options,
                      Confinement confinement)
{
    const bool isMouse = program.language == RobotLanguage::Mms;
    Robot robot(field, options, isMouse ? RobotRun::Model::Mouse : RobotRun::Model::Painter);
    const StagedProgram staged(program);
    ConfinedProcess process(staged.folder(), confinement.isSandboxed);
    const Status sandbox = confinement.isSandboxed ? checkSandbox() : Status();
    const Result<QString> main = sandbox ? staged.mainFile() : failure(sandbox);
    const Result<QStringList> command =
        main ? commandFor(*main, process.innerPath(), robot, isMouse, confinement.isSandboxed)
             : failure(main);
    if (!command) {
        robot.stop(RobotRun::End::Error, command.error().message);
        return robot.finish();
    }

    std::optional<MmsProtocol> mouse;
    if (isMouse)
        mouse.emplace(robot);
    process.launch(*command);
    Conversation(process, robot, [&](std::string_view line) {
        return mouse ? mouse->answer(line) : answerPython(line, robot);
    }).hold(confinement.mostTime);
    return robot.finish();
}

} // namespace gridwright
