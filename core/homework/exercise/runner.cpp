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

std::chrono::milliseconds withTimeToStart(std::chrono::milliseconds limit, const Program& program)
{
    const ProgramLanguage* language = languageOfFile(program.main);
    return limit + std::chrono::seconds(language ? language->secondsToStart : 0);
}

BoardRun runOf(const QByteArray& printed, bool calls, const std::optional<RunResult>& badEnd)
{
    const QString output = QString::fromUtf8(printed);
    const qsizetype mark = calls ? output.lastIndexOf(ProgramLanguage::answerMark) : -1;
    BoardRun run{.said = output.sliced(mark + 1)};
    if (badEnd)
        run.result = *badEnd;
    else if (calls && mark < 0)
        run.result = crashedResult(Message::tr("it ended without an answer"));
    run.result.printed = output.left(mark);
    return run;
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

    BoardRun run;
    if (isPython)
        run = runInHarness(input, !way, limit);
    else if (build.serverCommand().isEmpty())
        run = runAlone(input, !way, limit);
    else
        run = runInServer(input, !way, limit);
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

std::optional<RunResult> Runner::keepServing(const Build& build, const QStringList& command)
{
    constexpr std::chrono::seconds mostToStart{20};
    if (m_server && m_servedBuild == &build)
        return std::nullopt;
    m_servedBuild = &build;
    m_server = std::make_unique<ConfinedProcess>(build.folder(), m_sandbox.confines());
    m_server->launch(command);
    const Supervised start = supervise(*m_server, {mostToStart}, m_progress, wantsWholeLine);
    if (!start.stop && start.output.contains('\n'))
        return std::nullopt;
    m_server.reset();
    return computersFault(Message::tr("the program could not be started: %1")
                              .arg(toMessage(QString::fromUtf8(start.errors + start.output).trimmed())));
}

/// Python takes longer to start than a board does, so one process serves many boards.
BoardRun Runner::runInHarness(const QString& input, bool calls, std::chrono::milliseconds limit)
{
    // JSON may take six bytes for one that was printed.
    constexpr qsizetype longestReply = 8 * Allowance::usualOutput;
    if (std::optional<RunResult> failed = keepServing(buildFor(true), *buildFor(true).command()))
        return {std::move(*failed)};

    m_server->write(jsonText(QJsonObject{{"input", input}, {"calls", calls}}) + '\n');
    const Supervised seen = supervise(*m_server, {limit, longestReply}, m_progress, wantsWholeLine);
    // Whatever a board has left behind must not reach the next one.
    if (seen.stop || !seen.output.endsWith("\tclean\n"))
        m_server.reset();
    if (seen.stop)
        return {*seen.stop};

    const QJsonObject reply = QJsonDocument::fromJson(seen.output.split('\t').front()).object();
    BoardRun run{resultOf(reply), reply[calls ? u"answer" : u"printed"].toString()};
    run.result.printed = reply[u"printed"].toString();
    return run;
}

/// A sandbox and a runtime take longer to start than a board does.
BoardRun Runner::runInServer(const QString& input, bool calls, std::chrono::milliseconds limit)
{
    const Build& build = buildFor(calls);
    if (std::optional<RunResult> failed = keepServing(build, build.serverCommand()))
        return {std::move(*failed)};
    const auto endIn = [](const QByteArray& output) {
        constexpr qsizetype longestEnd = 40;
        return output.endsWith('\n')
                   ? output.indexOf(BuildPlan::endMark, std::max<qsizetype>(output.size() - longestEnd, 0))
                   : -1;
    };
    m_server->write(input.toUtf8().replace('\n', "\\n") + '\n');
    Supervised seen = supervise(*m_server, {withTimeToStart(limit, m_program)}, m_progress,
                                [&endIn](Supervised& sofar) { return endIn(sofar.output) < 0; });
    // The listener is asked before the limits are.
    if (seen.output.size() + seen.errors.size() > Allowance::usualOutput)
        seen.stop = floodedResult();
    const qsizetype end = endIn(seen.output);
    const QByteArrayList ending = end < 0 ? QByteArrayList() : seen.output.sliced(end).trimmed().split(' ');
    std::optional<RunResult> badEnd = seen.stop;
    // With no ending, the program has taken the server with it.
    if (!badEnd)
        badEnd = end < 0 ? badEndOf(*m_server, QString::fromUtf8(seen.errors))
                         : badEndOf(ending.value(1).toInt(), QString::fromUtf8(seen.errors));
    // Whatever a board has left behind must not reach the next one.
    if (seen.stop || ending.value(2) != "clean")
        m_server.reset();
    return runOf(seen.output.left(end < 0 ? seen.output.size() : end), calls, badEnd);
}

BoardRun Runner::runAlone(const QString& input, bool calls, std::chrono::milliseconds limit)
{
    ConfinedProcess process(buildFor(calls).folder(), m_sandbox.confines());
    process.launch(*buildFor(calls).command(), input.toUtf8());
    const Supervised seen = supervise(process, {withTimeToStart(limit, m_program)}, m_progress);
    return runOf(seen.output + process.writtenOutput(), calls,
                 seen.stop ? seen.stop : badEndOf(process, QString::fromUtf8(seen.errors)));
}

} // namespace gridwright
