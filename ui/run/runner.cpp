#include "ui/run/runner.h"

#include "ui/platform/sandbox.h"
#include "ui/support/messages.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright {
namespace {

using End = RunResult::End;

constexpr qsizetype mostOutput = 4 << 20;
constexpr qsizetype mostShownErrors = 4000;

RunResult flooded()
{
    return {End::Failed, Message::tr("It printed more than 4 MiB.")};
}

RunResult crashed()
{
    return {End::Failed, Message::tr("It crashed, or ended without an answer.")};
}

RunResult resultOf(const QJsonObject& reply)
{
    const QString problem = reply[u"problem"].toString();
    const Message names = toMessage(reply[u"names"].toVariant().toStringList().join(", "));
    if (reply.contains(u"answer"))
        return {End::Answered, toMessage(reply[u"answer"].toString())};
    if (reply.contains(u"error"))
        return {End::Failed, toMessage(reply[u"error"].toString())};
    if (problem == "several")
        return {End::Unusable,
                Message::tr("It is unclear which function is the solution: %1. Name it, as with --function.")
                    .arg(names)};
    if (problem == "unknown")
        return {End::Unusable, Message::tr("It has no function of that name, only: %1.").arg(names)};
    if (problem == "nothing")
        return {End::Failed,
                Message::tr("%1 returns nothing; the answer has to be returned, not printed.").arg(names)};
    if (problem == "none")
        return {End::Unusable, Message::tr("It has no function of one argument, and reads no input.")};
    return problem == "flood" ? flooded() : crashed();
}

QString harness()
{
    QFile file(":/grade/harness.py");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

Runner::Runner(Solution solution, Kind kind, Progress progress)
    : m_solution(std::move(solution)), m_kind(kind), m_progress(std::move(progress))
{
}

Runner::~Runner() = default;

RunResult Runner::run(const Board& board, std::chrono::milliseconds limit)
{
    const QFileInfo file(m_solution.path);
    const bool isPython = file.suffix().toLower() == "py";
    if (!file.isFile() || !file.isReadable())
        return {End::Unusable, Message::tr("The file cannot be read.")};
    if (!isPython && !file.isExecutable())
        return {End::Unusable, Message::tr("It is neither a .py file nor executable.")};
    QByteArray rows;
    for (const std::string& row : rowTexts(board))
        rows += row.c_str() + QByteArray(isPython ? " " : "\n");
    return isPython ? runPython(rows, limit) : runExecutable(rows, limit);
}

RunResult Runner::runPython(const QByteArray& rows, std::chrono::milliseconds limit)
{
    if (!m_python) {
        const Result<QString> python = findPython(m_solution.isSandboxed);
        if (!python)
            return {End::Unusable, toMessage(toSentence(python.error()))};
        m_python = std::make_unique<ConfinedProcess>(m_solution.path, m_solution.isSandboxed);
        m_python->launch({*python, "-I", "-c", harness(), m_python->innerPath(), toQString(kindName(m_kind)),
                          m_solution.function});
        // Starting up is not the solution's time.
        constexpr std::chrono::seconds mostToStart{20};
        if (await(*m_python, mostToStart, [this] { return m_output.contains('\n'); })
            || !m_output.contains('\n')) {
            m_python.reset();
            return {End::Unusable, Message::tr("Python did not start: %1")
                                       .arg(toMessage(QString::fromUtf8(m_errors).trimmed()))};
        }
    }
    m_python->write(rows + '\n');
    const std::optional<RunResult> stopped =
        await(*m_python, limit, [this] { return m_output.endsWith('\n'); });
    if (stopped || m_python->state() == QProcess::NotRunning)
        m_python.reset();
    return stopped ? *stopped : resultOf(QJsonDocument::fromJson(m_output).object());
}

RunResult Runner::runExecutable(const QByteArray& rows, std::chrono::milliseconds limit)
{
    ConfinedProcess process(m_solution.path, m_solution.isSandboxed);
    process.launch({process.innerPath()});
    if (process.error() == QProcess::FailedToStart)
        return {End::Unusable, toMessage(process.errorString())};
    process.write(rows);
    process.closeWriteChannel();
    if (const std::optional<RunResult> stopped = await(process, limit, [] { return false; }))
        return *stopped;
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return {End::Answered, toMessage(QString::fromUtf8(m_output))};
    return {End::Failed, Message::tr("It ended with exit code %1.%2")
                             .arg(process.exitCode())
                             .arg(toMessage('\n' + QString::fromUtf8(m_errors.right(mostShownErrors))))};
}

std::optional<RunResult> Runner::await(ConfinedProcess& process, std::chrono::milliseconds limit,
                                       const std::function<bool()>& isDone)
{
    constexpr int sliceMs = 10;
    const QDeadlineTimer deadline(limit);
    m_output.clear();
    m_errors.clear();
    for (bool isRunning = true; isRunning && !isDone();) {
        if (deadline.hasExpired() || (m_progress && !m_progress(0)))
            return RunResult{End::TimedOut, Message::tr("It gave no answer within 2 seconds.")};
        // A process that has closed its output makes the first wait return at once.
        if (!process.waitForReadyRead(sliceMs) && process.state() != QProcess::NotRunning)
            process.waitForFinished(1);
        isRunning = process.state() != QProcess::NotRunning;
        m_output += process.readAllStandardOutput();
        m_errors += process.readAllStandardError();
        if (m_output.size() + m_errors.size() > mostOutput)
            return flooded();
    }
    return std::nullopt;
}

} // namespace gridwright
