#include "core/programs/runner.h"

#include "core/files/json.h"
#include "core/programs/build.h"
#include "core/programs/languages/outline.h"
#include "core/programs/printed_answer.h"
#include "core/programs/sandbox.h"
#include "core/programs/supervision.h"
#include "core/support/messages.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace gridwright {
namespace {

using End = RunResult::End;

constexpr qsizetype mostShownOutput = 4000;

RunResult crashed(const Message& how, const QString& errors = {})
{
    // The name of an exception says more than the exit code that follows it.
    static const QRegularExpression thrown(R"(\b\w+(Exception|Error)\b|\bstd::\w+|Runtime error \d+)");
    const QString name = thrown.match(errors).captured();
    return {End::Failed,
            Message::tr("It crashed: %1.%2").arg(how).arg(toMessage('\n' + errors.left(mostShownOutput))),
            name.isEmpty() ? how : toMessage(name)};
}

RunResult resultOf(const QJsonObject& reply)
{
    const QString problem = reply[u"problem"].toString();
    const QStringList names = reply[u"names"].toVariant().toStringList();

    if (reply.contains(u"answer"))
        return {End::Answered, toMessage(reply[u"answer"].toString())};
    if (reply.contains(u"error"))
        return {problem == "syntax" ? End::Unusable : End::Failed, toMessage(reply[u"error"].toString()),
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
    return crashed(ConfinedProcess::faultOf(reply[u"signal"].toInt())
                       .value_or(Message::tr("it ended without an answer")));
}

} // namespace

Runner::Runner(Solution solution, const Exercise& exercise, RunSettings settings, Progress progress)
    : m_solution(std::move(solution)),
      m_exercise(exercise),
      m_settings(std::move(settings)),
      m_progress(std::move(progress))
{
}

Runner::~Runner() = default;

std::vector<WayOfInput> Runner::ways() const
{
    const ProgramLanguage* language = languageOfFile(m_solution.main);
    InputMethods methods = language ? language->inputMethodsOf(m_solution) : InputMethods{.readsInput = true};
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

RunResult Runner::run(const Board& board, const WayOfInput& way, std::chrono::milliseconds limit)
{
    const QString input = toQString(inputText(board, way.value_or(InputForm())));
    const bool isPython = languageOfFile(m_solution.main) == &pythonLanguage();
    const Build& build = buildFor(isPython || !way);
    if (!build.command())
        return build.command().error();

    RunResult result = isPython ? runInHarness(input, !way, limit) : runAlone(input, !way, limit);
    if (result.end == End::Answered)
        result.message =
            toMessage(way ? answerIn(result.printed, m_exercise) : answerOfValue(result.text(), m_exercise));
    else
        result = build.explained(std::move(result));
    result.printed = result.printed.right(mostShownOutput);
    result.input = input;
    return result;
}

const Build& Runner::buildFor(bool calls)
{
    std::unique_ptr<Build>& build = m_builds[calls];
    if (!build)
        build = std::make_unique<Build>(m_solution, calls ? std::optional(m_exercise.kind) : std::nullopt,
                                        m_settings, m_progress);
    return *build;
}

/// Python takes longer to start than a board does, so one process serves many boards.
RunResult Runner::runInHarness(const QString& input, bool calls, std::chrono::milliseconds limit)
{
    // JSON may take six bytes for one that was printed.
    constexpr qsizetype longestReply = 8 * Allowance::usualOutput;
    constexpr std::chrono::seconds mostToStart{20};
    if (!m_harness) {
        m_harness = std::make_unique<ConfinedProcess>(buildFor(true).folder(), m_settings.isSandboxed);
        m_harness->launch(*buildFor(true).command());
        if (const Supervised start = supervise(*m_harness, {mostToStart, longestReply, true}, m_progress);
            start.stop || !start.output.contains('\n')) {
            m_harness.reset();
            return unusableResult(Message::tr("Python did not start: %1")
                                      .arg(toMessage(QString::fromUtf8(start.errors).trimmed())),
                                  End::NotRun);
        }
    }
    m_harness->write(jsonText(QJsonObject{{"input", input}, {"calls", calls}}) + '\n');
    const Supervised seen = supervise(*m_harness, {limit, longestReply, true}, m_progress);
    // Whatever a board has left behind must not reach the next one.
    if (seen.stop || !seen.output.endsWith("\tclean\n"))
        m_harness.reset();
    if (seen.stop)
        return *seen.stop;
    const QJsonObject reply = QJsonDocument::fromJson(seen.output.split('\t').front()).object();
    RunResult result = resultOf(reply);
    result.printed = reply[u"printed"].toString();
    return result;
}

RunResult Runner::runAlone(const QString& input, bool calls, std::chrono::milliseconds limit)
{
    const ProgramLanguage* language = languageOfFile(m_solution.main);
    ConfinedProcess process(buildFor(calls).folder(), m_settings.isSandboxed);
    process.launch(*buildFor(calls).command(), input.toUtf8());
    const Supervised seen = supervise(
        process, {limit + std::chrono::seconds(language ? language->secondsToStart : 0)}, m_progress);

    const QString output = QString::fromUtf8(seen.output + process.writtenOutput());
    const qsizetype mark = calls ? output.lastIndexOf(ProgramLanguage::answerMark) : -1;
    RunResult result{End::Answered, toMessage(output.sliced(mark + 1))};
    if (seen.stop)
        result = *seen.stop;
    else if (const std::optional<Message> badEnd = badEndOf(process))
        result = crashed(*badEnd, QString::fromUtf8(seen.errors));
    else if (calls && mark < 0)
        result = crashed(Message::tr("it ended without an answer"));
    result.printed = output.left(mark);
    return result;
}

} // namespace gridwright
