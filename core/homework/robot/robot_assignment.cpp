#include "core/homework/robot/robot_assignment.h"

#include "core/files/json.h"
#include "core/homework/robot/packed_fields.h"
#include "core/homework/robot/robot_tally.h"
#include "core/programs/languages/language.h"
#include "core/programs/robot_programs.h"
#include "core/robot/exam/turning.h"
#include "core/robot/kumir/hidden_lines.h"
#include "core/robot/kumir/program.h"
#include "core/robot/language.h"
#include "core/support/messages.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace gridwright {

namespace {

constexpr std::size_t mostFieldCells = 40'000;

/// A stall of the computer looks like an endless program, so either counts only when it happens again.
RobotRun runOnField(const Program& program, const Maze& field, const RunOptions& options, Sandbox sandbox,
                    int teachersMoves)
{
    const std::chrono::seconds mostTime{5 + teachersMoves / 1000};
    RobotRun run = runRobot(program, field, options, sandbox, mostTime);
    if (run.blame == RobotRun::Blame::Clock || run.blame == RobotRun::Blame::Computer)
        return runRobot(program, field, options, sandbox, mostTime);
    return run;
}

Result<TestField> drawnFieldOf(const Maze& field, const RobotTask& task, const Solver& solve)
{
    if (!solve)
        return TestField{field, task.tests.empty() ? targetOfMarks(field) : Target{.isByTest = true}, true};
    const RobotRun run = solve(field);
    if (!run.hasSucceeded())
        return failure(FieldResult{run}.reason());
    return TestField{field, targetOfSolution(field, run, task.needsSameEnd), true, {}, run.state.moves};
}

bool isPassedByDoingNothing(const TestField& each)
{
    return judge(restingRun(each.field), each.field, each.target).points() == 2;
}

int variantNamedIn(const Program& program)
{
    static const QRegularExpression comment(R"([|#] *Gridwright,? +(?:variant|вариант) +([1-8])\b)",
                                            QRegularExpression::CaseInsensitiveOption
                                                | QRegularExpression::UseUnicodePropertiesOption);
    return std::max(comment.match(program.mainSource()).captured(1).toInt() - 1, 0);
}

} // namespace

QString variantComment(int variant, RobotLanguage language)
{
    if (variant == 0)
        return {};
    return QString(language == RobotLanguage::Kumir ? "| Gridwright, вариант %1\n"
                                                    : "# Gridwright, variant %1\n")
        .arg(variant + 1);
}

Solver solverOf(const Program& solution, Sandbox sandbox, const Progress& progress)
{
    return [=](const Maze& field) { return runOnField(solution, field, {.progress = progress}, sandbox, 0); };
}

Result<std::shared_ptr<const RobotAssignment>> RobotAssignment::make(Entries drawn,
                                                                     const std::optional<Program>& reference,
                                                                     Sandbox sandbox,
                                                                     const Progress& progress, int number)
{
    const RobotTask& task = *drawn.front().robot;
    Solver solve;
    if (reference || !task.solution.text.empty())
        solve = solverOf(reference.value_or(programOf(task.solution)), sandbox, progress);
    if (!solve && !task.checks.empty()) {
        Result<std::vector<TestField>> hidden = unpackFields(task.checks);
        if (!hidden)
            return failure(hidden);
        return std::make_shared<const RobotAssignment>(drawn, std::move(*hidden), std::vector<ExamModel>(),
                                                       number);
    }

    std::vector<TestField> fields;
    std::vector<ExamModel> models;
    for (int place = 0; const Entry& entry : drawn) {
        ++place;
        const auto* maze = std::get_if<Maze>(&entry.board);
        if (!maze || maze->size().area() > mostFieldCells)
            return failure(Message::tr("board %1: a field for marking is a maze of up to %2 cells")
                               .arg(place)
                               .arg(mostFieldCells));
        const auto refusal = [place](const Diagnostic& why) {
            return failure(
                Message::tr("the teacher's solution fails on field %1: %2").arg(place).arg(why.message),
                why.topic);
        };

        // A course's test knows only its own fields.
        if (task.stretches && (solve || task.tests.empty())) {
            Result<ExamModel> model = modelOf(*maze, place, task, solve, progress);
            if (!model)
                return refusal(model.error());
            std::ranges::move(std::exchange(model->fields, {}), std::back_inserter(fields));
            models.push_back(std::move(*model));
        } else if (const Result<TestField> field = drawnFieldOf(*maze, task, solve)) {
            fields.push_back(*field);
        } else {
            return refusal(field.error());
        }
    }
    if (std::ranges::all_of(fields, isPassedByDoingNothing))
        return failure(Message::tr(
            "the task checks nothing, since a program that does nothing would pass; write the teacher's solution, or put dots on the cells to paint"));

    std::ranges::stable_sort(fields, {}, [](const TestField& each) {
        return std::tuple(!each.isDrawn, !each.variation, each.field.size().area());
    });
    return std::make_shared<const RobotAssignment>(drawn, std::move(fields), std::move(models), number);
}

RobotAssignment::RobotAssignment(Entries drawn, std::vector<TestField> fields, std::vector<ExamModel> models,
                                 int number)
    : m_drawn(drawn.begin(), drawn.end()),
      m_fields(std::move(fields)),
      m_models(std::move(models)),
      m_number(number),
      m_digest(QByteArray::fromStdString(task().tests))
{
    for (const TestField& each : m_fields)
        m_digest = QCryptographicHash::hash(m_digest + jsonText(fieldJson(each)), QCryptographicHash::Sha256);
}

bool RobotAssignment::isSetOn(Entries fields) const
{
    const auto originOf = [](Entries each) {
        return each.front().robot->origin.empty() ? fingerprintOfDrawing(each) : each.front().robot->origin;
    };
    // The teacher may have mended the drawing since it was handed out.
    const std::string& title = m_drawn.front().caption.title;
    return originOf(fields) == originOf(m_drawn) || (!title.empty() && title == fields.front().caption.title);
}

Status RobotAssignment::checkFileName(const QString& name) const
{
    const ProgramLanguage* language = languageOfFile(sourceNameOf(name));
    if (language == &pythonLanguage() && isJudgedByCourse())
        return failure(Message::tr("a course's test can judge only a program in KuMir"));
    if (language == &pythonLanguage() || (isSourceName(name) && !language)
        || name.endsWith(".gridwright", Qt::CaseInsensitive))
        return {};
    return failure(Message::tr("a program for the robot is a .kum, .txt, .py or .gridwright file"));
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

RobotRun RobotAssignment::run(const Program& program, const Maze& field, RunOptions options, Sandbox sandbox,
                              int teachersMoves) const
{
    if (!isJudgedByCourse())
        return runOnField(program, field, options, sandbox, teachersMoves);

    // A pupil's file may still have a test of its own, which must not count. Names with @ are the teacher's
    // alone.
    std::string text = kumir::splitCourseProgram(storedFormOf(program).text).visible;
    std::ranges::replace(text, '@', '_');
    options.firstTestLine = static_cast<int>(std::ranges::count(text, '\n')) + 1;
    options.function = kumir::testAlgorithm;
    return runOnField(programOf({RobotLanguage::Kumir, kumir::withHiddenLines(text, task().tests)}), field,
                      options, sandbox, 0);
}

Report RobotAssignment::test(const Program& program, const RunSettings& settings, Sandbox sandbox,
                             const Progress& progress) const
{
    const RunOptions options{
        .mostSteps = settings.mostSteps, .function = settings.function.toStdString(), .progress = progress};
    const auto resultOn = [&](const TestField& each) {
        return judge(run(program, each.field, options, sandbox, each.moves), each.field, each.target);
    };
    // A pupil's copy has been turned already.
    const int named = variantNamedIn(program);
    if (task().variant != 0 && named != 0 && named != task().variant)
        return notGraded(Message::tr("it is for variant %1, and this is variant %2")
                             .arg(named + 1)
                             .arg(task().variant + 1));
    const Variant variant{task().variant == 0 ? named : 0};

    RobotTally tally(static_cast<int>(m_fields.size()));
    for (const TestField& unturned : m_fields) {
        const TestField each = variant.of(unturned);
        if (!tally.add(each, resultOn(each)))
            break;
    }
    Report report = tally.report();

    // On paper a pupil may leave the variant unsaid.
    const bool mayBeOfOtherVariant = report.points == 0 && report.passed == 0 && named == 0
                                     && !m_models.empty() && report.verdict != Verdict::Timeout;
    for (Variant other{1}; mayBeOfOtherVariant && report.points && other.number < Variant::count;
         ++other.number) {
        const auto passes = [&](const TestField& each) { return resultOn(other.of(each)).points() == 2; };
        if (std::ranges::all_of(m_fields, passes)) {
            report.points = report.percent = std::nullopt;
            report.reason = report.cause =
                Message::tr("it solves the task as it is turned in variant %1").arg(other.number + 1);
        }
    }
    return report;
}

} // namespace gridwright
