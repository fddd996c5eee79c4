#include "core/homework/exercise/runner.h"

#include "core/files/json.h"
#include "core/programs/build.h"
#include "core/programs/languages/outline.h"
#include "core/programs/supervision.h"
#include "core/support/messages.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright {
namespace {

using End = RunResult::End;

constexpr qsizetype mostShownOutput = 4000;

RunResult resultOf(const QJsonObject& reply)
{
    const QString problem = reply[u"problem"].toString();
    const QStringList names = reply[u"names"].toVariant().toStringList();
    if (reply.contains(u"answer"))
        return {};
    if (problem == "computer")
        return computersFault(toMessage(reply[u"error"].toString().trimmed().section('\n', -1)));
    if (reply.contains(u"error"))
        return {problem == "unusable" ? End::Unusable : End::Failed, toMessage(reply[u"error"].toString()),
                toMessage(reply[u"type"].toString()), reply[u"line"].toInt()};
    if (problem == "several")
        return unusableResult(severalFunctionsMessage(names));
    if (problem == "unknown")
        return unusableResult(unknownFunctionMessage(names));
    if (problem == "none")
        return unusableResult(noFunctionMessage());
    if (problem == "nothing")
        return {End::Failed,
                Message::tr("%1 returns nothing; the answer has to be returned, not printed.")
                    .arg(toMessage(names.join(", "))),
                Message::tr("returns nothing")};
    if (problem == "flood")
        return floodedResult();

    const std::optional<ProcessFault> fault = ConfinedProcess::faultOf(reply[u"signal"].toInt());
    if (reply.isEmpty() || (fault && fault->isFromOutside))
        return computersFault(Message::tr("the system ended its process"));
    return crashedResult(fault ? fault->name : Message::tr("it ended without an answer"));
}

bool wantsWholeLine(Supervised& seen)
{
    return !seen.output.endsWith('\n');
}

} // namespace

Runner::Runner(Program program, Kind kind, RunSettings settings, Sandbox sandbox, Progress progress)
    : m_program(std::move(program)),
      m_kind(kind),
      m_settings(std::move(settings)),
      m_sandbox(sandbox),
      m_progress(std::move(progress))
{
}

Runner::~Runner() = default;

std::vector<WayOfInput> Runner::ways() const
{
    const ProgramLanguage* language = languageOfFile(m_program.main);
    InputMethods methods = language ? language->inputMethodsOf(m_program) : InputMethods{.readsInput = true};
    if (language && !m_settings.function.isEmpty())
        methods = {m_settings.function != "__main__", m_settings.function == "__main__"};
    std::vector<WayOfInput> ways;
    if (methods.hasFunction || !methods.readsInput)
        ways.emplace_back();
    for (const InputForm& form : allInputForms()) {
        if (methods.readsInput && (m_settings.input.isEmpty() || m_settings.input == toQString(form.name)))
            ways.emplace_back(form);
    }
    return ways;
}

BoardRun Runner::run(const Board& board, const WayOfInput& way, std::chrono::milliseconds limit)
{
    const QString input = toQString(inputText(board, way.value_or(InputForm())));
    const bool isPython = languageOfFile(m_program.main) == &pythonLanguage();
    const Build& build = buildFor(isPython || !way);
    if (!build.command())
        return {build.command().error()};

    BoardRun run = isPython ? runInHarness(input, !way, limit) : runAlone(input, !way, limit);
    if (run.result.end == End::Finished)
        run.answer = answerIn(run.said, m_kind, m_settings.meanings);
    else
        run.result = build.explained(std::move(run.result));
    run.said = run.said.right(mostShownOutput);
    run.result.printed = run.result.printed.right(mostShownOutput);
    run.result.input = input;
    return run;
}

const Build& Runner::buildFor(bool calls)
{
    std::unique_ptr<Build>& build = m_builds[calls];
    if (!build)
        build = std::make_unique<Build>(
            m_program, calls ? std::optional(Call{m_kind, m_settings.function}) : std::nullopt, m_sandbox,
            m_progress);
    return *build;
}

/// Python takes longer to start than a board does, so one process serves many boards.
BoardRun Runner::runInHarness(const QString& input, bool calls, std::chrono::milliseconds limit)
{
    // JSON may take six bytes for one that was printed.
    constexpr qsizetype longestReply = 8 * Allowance::usualOutput;
    constexpr std::chrono::seconds mostToStart{20};
    if (!m_harness) {
        m_harness = std::make_unique<ConfinedProcess>(buildFor(true).folder(), m_sandbox.confines());
        m_harness->launch(*buildFor(true).command());
        const Supervised start = supervise(*m_harness, {mostToStart}, m_progress, wantsWholeLine);
        if (start.stop || !start.output.contains('\n')) {
            m_harness.reset();
            return {computersFault(Message::tr("Python did not start: %1")
                                       .arg(toMessage(QString::fromUtf8(start.errors).trimmed())))};
        }
    }

    m_harness->write(jsonText(QJsonObject{{"input", input}, {"calls", calls}}) + '\n');
    const Supervised seen = supervise(*m_harness, {limit, longestReply}, m_progress, wantsWholeLine);
    // Whatever a board has left behind must not reach the next one.
    if (seen.stop || !seen.output.endsWith("\tclean\n"))
        m_harness.reset();
    if (seen.stop)
        return {*seen.stop};

    const QJsonObject reply = QJsonDocument::fromJson(seen.output.split('\t').front()).object();
    BoardRun run{resultOf(reply), reply[calls ? u"answer" : u"printed"].toString()};
    run.result.printed = reply[u"printed"].toString();
    return run;
}

BoardRun Runner::runAlone(const QString& input, bool calls, std::chrono::milliseconds limit)
{
    const ProgramLanguage* language = languageOfFile(m_program.main);
    ConfinedProcess process(buildFor(calls).folder(), m_sandbox.confines());
    process.launch(*buildFor(calls).command(), input.toUtf8());
    const Supervised seen = supervise(
        process, {limit + std::chrono::seconds(language ? language->secondsToStart : 0)}, m_progress);

    const QString output = QString::fromUtf8(seen.output + process.writtenOutput());
    const qsizetype mark = calls ? output.lastIndexOf(ProgramLanguage::answerMark) : -1;
    BoardRun run{.said = output.sliced(mark + 1)};
    if (seen.stop)
        run.result = *seen.stop;
    else if (const std::optional<RunResult> badEnd = badEndOf(process, QString::fromUtf8(seen.errors)))
        run.result = *badEnd;
    else if (calls && mark < 0)
        run.result = crashedResult(Message::tr("it ended without an answer"));
    run.result.printed = output.left(mark);
    return run;
}

} // namespace gridwright
