#include "core/homework/robot/robot_assignment.h"

#include "core/files/json.h"
#include "core/homework/robot/field_json.h"
#include "core/programs/languages/language.h"
#include "core/programs/robot_programs.h"
#include "core/robot/kumir/program.h"
#include "core/robot/language.h"
#include "core/robot/stretching.h"
#include "core/support/messages.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace gridwright {

namespace {

constexpr std::size_t mostFieldCells = 40'000;

/// A stall of the computer looks like an endless program, so either counts only when it happens again.
RobotRun runOnField(const Program& program, const Maze& field, const RunOptions& options, Sandbox sandbox)
{
    constexpr std::chrono::seconds mostTime{5};
    RobotRun run = runRobot(program, field, options, sandbox, mostTime);
    if (run.blame == RobotRun::Blame::Clock || run.blame == RobotRun::Blame::Computer)
        return runRobot(program, field, options, sandbox, mostTime);
    return run;
}

Result<std::vector<TestField>> fieldsOf(const Maze& drawn, int number, const RobotTask& task,
                                        const std::optional<Program>& solution, Sandbox sandbox,
                                        const Progress& progress)
{
    std::vector<StretchedField> candidates{{{}, drawn}};
    if (task.stretches)
        std::ranges::move(stretchedFields(drawn, task.allowsLengthOne ? 1 : 2),
                          std::back_inserter(candidates));

    std::vector<TestField> fields;
    for (auto& [lengths, field] : candidates) {
        const std::string key = lengths.empty() ? lengths : std::to_string(number) + lengths;
        if (progress && !progress(0))
            return cancelled();
        if (task.struck.contains(key))
            continue;
        if (!solution) {
            fields.push_back(
                {field, task.tests.empty() ? targetOfMarks(field) : Target{.isByTest = true}, key});
            continue;
        }
        const RobotRun run = runOnField(*solution, field, {.progress = progress}, sandbox);
        if (run.hasSucceeded())
            fields.push_back({field, targetOfSolution(field, run, task.needsSameEnd), key});
        else if (key.empty() || run.blame == RobotRun::Blame::Computer)
            return failure(Message::tr("the teacher's solution fails on field %1: %2")
                               .arg(number)
                               .arg(FieldResult{run}.reason()));
    }
    return fields;
}

bool isPassedByDoingNothing(const TestField& each)
{
    return judge(Robot(each.field, {}).finish(), each.field, each.target).points() == 2;
}

Message causeOf(const FieldResult& result, int passed)
{
    if (result.run.blame == RobotRun::Blame::Text)
        return Message::tr("has a slip in its text");
    if (result.isInDoubt)
        return Message::tr("gives no answer that can be read");
    switch (result.run.end) {
    case RobotRun::End::Crashed: return Message::tr("hits a wall");
    case RobotRun::End::Error: return Message::tr("has an error in the program");
    case RobotRun::End::Limit: return Message::tr("never ends");
    default:
        return passed > 0 ? Message::tr("works only on some fields")
                          : Message::tr("does not reach the target");
    }
}

Verdict verdictOf(const RobotRun& failed)
{
    if (failed.hasSucceeded())
        return Verdict::Wrong;
    return failed.end == RobotRun::End::Limit ? Verdict::Timeout : Verdict::Error;
}

} // namespace

Result<std::shared_ptr<const RobotAssignment>> RobotAssignment::make(Entries drawn,
                                                                     const std::optional<Program>& reference,
                                                                     Sandbox sandbox,
                                                                     const Progress& progress)
{
    if (drawn.empty())
        return failure(Message::tr("these are programs for the robot; open their task first"));
    const RobotTask& task = *drawn.front().robot;
    std::optional<Program> solution = reference;
    if (!solution && !task.solution.text.empty())
        solution = programOf(task.solution);

    std::vector<TestField> fields;
    for (int number = 0; const Entry& entry : drawn) {
        ++number;
        const auto* maze = std::get_if<Maze>(&entry.board);
        if (!maze || maze->size().area() > mostFieldCells)
            return failure(Message::tr("board %1: a field for marking is a maze of up to %2 cells")
                               .arg(number)
                               .arg(mostFieldCells));
        Result<std::vector<TestField>> own = fieldsOf(*maze, number, task, solution, sandbox, progress);
        if (!own)
            return failure(own);
        std::ranges::move(*own, std::back_inserter(fields));
    }
    if (std::ranges::all_of(fields, isPassedByDoingNothing))
        return failure(Message::tr(
            "the task checks nothing, since a program that does nothing would pass; write the teacher's solution, or put dots on the cells to paint"));

    std::ranges::stable_sort(fields, {}, [](const TestField& each) { return each.field.size().area(); });
    return std::make_shared<const RobotAssignment>(drawn, std::move(fields),
                                                   solution ? std::string() : task.tests);
}

RobotAssignment::RobotAssignment(Entries drawn, std::vector<TestField> fields, std::string courseTest)
    : m_drawn(drawn.begin(), drawn.end()),
      m_fields(std::move(fields)),
      m_courseTest(std::move(courseTest)),
      m_digest(QByteArray::fromStdString(m_courseTest))
{
    for (const TestField& each : m_fields)
        m_digest = QCryptographicHash::hash(m_digest + jsonText(fieldJson(each)), QCryptographicHash::Sha256);
}

Status RobotAssignment::checkFileName(const QString& name) const
{
    const ProgramLanguage* language = languageOfFile(sourceNameOf(name));
    if (language == &pythonLanguage() || (isSourceName(name) && !language))
        return {};
    return failure(Message::tr("a program for the robot is a .kum, .txt or .py file"));
}

QString RobotAssignment::suffixFor(const QString& text) const
{
    static const QRegularExpression statement(
        R"((?m)(^|;)\W*(вверх|вниз|влево|вправо|закрасить|нач)[ \t]*($|[;|.])|\bнц\b[\s\S]*\bкц\b)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    if (languageOf(text.toStdString()) == RobotLanguage::Python)
        return "py";
    return text.contains(statement) ? "kum" : "";
}

bool RobotAssignment::needsSandbox(const Program& program) const
{
    return needsProcess(program);
}

RobotRun RobotAssignment::run(const Program& program, const Maze& field, RunOptions options,
                              Sandbox sandbox) const
{
    if (m_courseTest.empty())
        return runOnField(program, field, options, sandbox);

    // A pupil's file may still have a test of its own, which must not count. Names with @ are the teacher's
    // alone.
    std::string text = splitCourseProgram(storedFormOf(program).text).visible;
    std::ranges::replace(text, '@', '_');
    options.firstTestLine = static_cast<int>(std::ranges::count(text, '\n')) + 1;
    options.function = kumir::testAlgorithm;
    return runOnField(programOf({RobotLanguage::Kumir, text + m_courseTest}), field, options, sandbox);
}

Report RobotAssignment::test(const Program& program, const RunSettings& settings, Sandbox sandbox,
                             const Progress& progress) const
{
    const RunOptions options{
        .mostSteps = settings.mostSteps, .function = settings.function.toStdString(), .progress = progress};
    Report report{.total = static_cast<int>(m_fields.size()), .points = 2};
    for (const TestField& each : m_fields) {
        const FieldResult result = judge(run(program, each.field, options, sandbox), each.field, each.target);
        if (result.run.blame == RobotRun::Blame::Computer)
            return notGraded(result.run.message);
        if (result.points() == 2)
            ++report.passed;

        const bool isInDoubt = result.run.blame == RobotRun::Blame::Text || result.isInDoubt;
        if (isInDoubt || result.points() < report.points) {
            report.points = isInDoubt ? std::nullopt : std::optional(result.points());
            report.counterexample = each.field;
            report.trial = {each.target, result};
        }
        // No further field can change the mark, and each could take as long.
        if (isInDoubt || result.run.end == RobotRun::End::Limit)
            break;
    }

    if (report.points)
        report.percent = 50 * *report.points;
    if (report.trial) {
        const FieldResult& result = report.trial->result;
        report.verdict = verdictOf(result.run);
        report.reason = result.reason();
        report.cause = causeOf(result, report.passed);
        report.run.result.line = result.run.hasSucceeded() ? 0 : result.run.line;
    }
    return report;
}

} // namespace gridwright
