#include "ui/robot/robot_activity.h"

#include "core/programs/robot_programs.h"
#include "core/robot/kumir/hidden_lines.h"
#include "core/robot/kumir/interpreter.h"
#include "core/robot/language.h"
#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"

#include <QFileInfo>

namespace gridwright {
namespace {

constexpr std::size_t mostShownFieldCells = 1 << 20;
/// A run that is watched ends when the user stops it.
constexpr std::chrono::hours mostWatchedTime{24 * 7};

/// The robot at its start, before any run.
RobotRun runAtRest(const Maze& field, const RobotProgram& program)
{
    using Model = RobotRun::Model;
    const Model usual = program.text.contains("karel") ? Model::Karel : Model::Painter;
    return restingRun(field, {.keepsTrace = true},
                      program.language == RobotLanguage::Mms ? Model::Mouse : usual);
}

} // namespace

bool RobotActivity::canShow(const Board& board)
{
    return kindOf(board) == Kind::Maze && hasSquares(board) && sizeOf(board).area() <= mostShownFieldCells;
}

RobotActivity* RobotActivity::startIn(TabModel& tab)
{
    if (canShow(tab.document().board()))
        return &tab.turnTo<RobotActivity>();
    Q_EMIT tab.announced(toSentence(Message::tr(
        "the window runs a robot in mazes of up to 1024×1024 cells; 'gridwright robot' takes any")));
    return nullptr;
}

RobotActivity::RobotActivity(TabModel& tab)
    : Activity(tab),
      m_sourceBoard(tab.document().board()),
      m_sourceTask(tab.document().task()),
      m_taskIndex(tab.document().taskIndex()),
      m_mergeId(tab.document().newMergeId())
{
    connect(&m_player, &RunPlayer::changed, this, &RobotActivity::followPlayer);
    connect(&m_check, &ProgramCheck::changed, this, &Activity::changed);
    // A file that is gone or half written leaves the program as it is.
    connect(&m_file, &FileWatcher::changed, this, [this] {
        if (const Status opened = open(m_path); !opened)
            Q_EMIT this->tab().announced(toSentence(opened.error()));
    });
    reset();
}

Permissions RobotActivity::permissions() const
{
    const bool showsOwnField = !trial() || m_inspection->report.counterexample == m_sourceBoard;
    return {.changesDocument = !isPupils(), .usesTools = showsOwnField && !isPupils(), .showsAnswer = false};
}

Undoable* RobotActivity::history()
{
    return &tab().document();
}

std::optional<QPointF> RobotActivity::pointToFollow() const
{
    return m_hasRun ? std::optional(m_view.place) : std::nullopt;
}

const Board& RobotActivity::shownBoard() const
{
    return m_shown ? *m_shown : tab().document().board();
}

void RobotActivity::adjustScene(Scene& scene) const
{
    scene.robot = &m_view;
    if (m_isDriving || !permissions().usesTools)
        scene.cursor.reset();
}

std::optional<ToolInfo> RobotActivity::ownTool()
{
    if (m_isDriving)
        return ToolInfo{.help = tr("The arrow keys move the robot, and Enter paints its cell."),
                        .step =
                            [this](BoardEditor& /*editor*/, ArrowKey key) {
                                drive(key.way);
                                return true;
                            },
                        .activate = [this](BoardEditor& /*editor*/) { drive({}); }};
    if (isPupils() && !trial())
        return ToolInfo{
            .help =
                tr("F7 runs your program on this field, and Ctrl+F7 checks it on all the task's fields.")};
    if (!permissions().usesTools)
        return ToolInfo{.help = tr("This is one of the task's fields. Press Shift+F7 to go back to yours.")};
    return std::nullopt;
}

bool RobotActivity::followBoard()
{
    const Document& document = tab().document();
    if (!canShow(document.board()))
        return false;
    const bool isSameTask = std::exchange(m_taskIndex, document.taskIndex()) == document.taskIndex();
    if (!isSameTask)
        turnToProgram(false);
    const bool isSameBoard = isSameTask && document.board() == m_sourceBoard;
    if (isSameBoard && document.task() == m_sourceTask)
        return true;
    if (!isSameBoard)
        m_sourceBoard = document.board();
    m_sourceTask = document.task();
    // A program that is being mended stays on the field that it failed on.
    if (!isSameBoard || !trial())
        m_inspection.reset();
    reset();
    return true;
}

bool RobotActivity::advance(int direction)
{
    if (m_hasRun)
        m_player.goTo(m_player.step() + direction);
    else if (direction > 0 && !program().text.empty())
        startRun({});
    return true;
}

void RobotActivity::setEditsSolution(bool editsSolution)
{
    turnToProgram(editsSolution);
    stop();
}

/// The followed file and the open undo step belong to the program that was shown before.
void RobotActivity::turnToProgram(bool isSolution)
{
    m_editsSolution = isSolution;
    m_mergeId = tab().document().newMergeId();
    m_file.watch(m_path = QString());
    m_origin = {};
}

bool RobotActivity::dismiss()
{
    const bool hadSomething = m_isDriving || m_isComputing || m_player.isPlaying() || m_player.isLive();
    // The moves that were made by hand stay, so that they can still be written.
    if (std::exchange(m_isDriving, false))
        Q_EMIT changed();
    else if (hadSomething)
        stop();
    return hadSomething;
}

const RobotProgram& RobotActivity::program() const
{
    return m_editsSolution ? m_sourceTask.solution : m_sourceTask.program;
}

void RobotActivity::setText(const QString& text)
{
    store(tr("Edit Program"),
          {!m_path.isEmpty() && program().language == RobotLanguage::Mms ? RobotLanguage::Mms
                                                                         : languageOf(text.toStdString()),
           text.toStdString()},
          m_mergeId);
}

Status RobotActivity::open(const QString& path)
{
    const Result<Program> loaded = loadRobotProgram(path);
    if (!loaded)
        return failure(loaded);
    store(tr("Open Program"), storedFormOf(*loaded));
    m_file.watch(m_path = QFileInfo(path).absoluteFilePath());
    return {};
}

void RobotActivity::store(const QString& name, RobotProgram program, int mergeId)
{
    RobotTask task = m_sourceTask;
    (m_editsSolution ? task.solution : task.program) = std::move(program);
    tab().document().setTask(name, std::move(task), mergeId);
}

const Maze& RobotActivity::field() const
{
    if (trial())
        return std::get<Maze>(*m_inspection->report.counterexample);
    return m_endlessField ? *m_endlessField : std::get<Maze>(m_sourceBoard);
}

std::function<Program()> RobotActivity::programLoader() const
{
    return [stored = program(), path = m_path, origin = m_origin] {
        return programOf(stored, path.isEmpty() ? origin : loadRobotProgram(path).value_or(origin));
    };
}

bool RobotActivity::mayRun(bool needsProcess, const std::function<void()>& retry)
{
    if (!needsProcess || m_sandbox.check())
        return true;
    Q_EMIT consentNeeded(retry);
    return false;
}

void RobotActivity::startRun(const std::function<void()>& then)
{
    const bool isKumir = program().language == RobotLanguage::Kumir;
    if (!mayRun(!isKumir, [this, then] { startRun(then); }))
        return;
    m_isDriving = false;
    m_mergeId = tab().document().newMergeId();
    reset();
    const auto begun = [this, then] {
        m_isComputing = false;
        m_hasRun = true;
        followPlayer();
        if (then && !m_player.isAtEnd())
            then();
    };
    if (m_inspection) {
        // The run that gave a mark had nobody to wait for, and is made again just so.
        m_task.start(
            [load = programLoader(), maze = field(), sandbox = m_sandbox,
             assignment = m_inspection->assignment](const Progress& progress) {
                return assignment->run(load(), maze, {.keepsTrace = true, .progress = progress}, sandbox);
            },
            [this, begun](RobotRun run) {
                m_player.load(std::move(run));
                begun();
            });
    } else if (isKumir) {
        m_player.follow([text = kumir::withHiddenLines(program().text, m_sourceTask.tests), maze = field()](
                            const RunOptions& options) { return kumir::run(text, maze, options); },
                        begun);
    } else {
        m_player.follow(
            [load = programLoader(), maze = field(), sandbox = m_sandbox](const RunOptions& options) {
                return runRobot(load(), maze, options, sandbox, mostWatchedTime);
            },
            begun);
    }
    m_isComputing = true;
    Q_EMIT changed();
}

void RobotActivity::togglePlaying()
{
    if (m_player.isPlaying() || (m_hasRun && !hasMoves() && !m_player.isAtEnd()))
        m_player.togglePlaying();
    else
        startRun([this] {
            if (!m_player.breakpoints().contains(m_player.view().state.line))
                m_player.togglePlaying();
        });
}

void RobotActivity::stop()
{
    m_inspection.reset();
    reset();
}

void RobotActivity::reset()
{
    m_task.cancel();
    m_hasRun = m_isComputing = false;
    m_refusal.reset();
    m_moves.clear();
    m_endlessField.reset();
    if (m_sourceTask.stretches && m_sourceTask.border == FieldBorder::Endless)
        m_endlessField = fieldAsStated(std::get<Maze>(m_sourceBoard), m_sourceTask);
    m_player.load(runAtRest(field(), program()));
    m_check.follow(program(), m_sourceTask.tests);
}

void RobotActivity::followPlayer()
{
    m_view = m_player.view();
    if (m_hasRun && m_player.isAtEnd() && trial() && m_player.run().hasSucceeded()) {
        const FieldResult result = judge(m_player.run(), field(), trial()->target);
        m_view.missed = result.missed;
        m_view.extra = result.extra;
    }
    if (trial() && trial()->variation)
        m_view.dimensions = {trial()->variation->dimension};
    m_shown.reset();
    if (!m_view.state.floors.empty() || !permissions().usesTools || m_endlessField)
        m_shown = fieldUnder(field(), m_view.state);
    Q_EMIT changed();
}

void RobotActivity::check()
{
    const bool isAllKumir =
        program().language == RobotLanguage::Kumir && m_sourceTask.solution.language == RobotLanguage::Kumir;
    if (!mayRun(!isAllKumir, [this] { check(); }))
        return;
    stop();
    const Entries fields = tab().document().taskFields();
    m_task.start(
        [drawn = std::vector(fields.begin(), fields.end()), load = programLoader(),
         sandbox = m_sandbox](const Progress& progress) -> Result<Inspection> {
            const auto assignment = RobotAssignment::make(drawn, {}, sandbox, progress);
            if (!assignment)
                return failure(assignment);
            const Program program = load();
            const Report report = (*assignment)->test(program, {}, sandbox, progress);
            if (report.verdict == Verdict::NotGraded)
                return failure(report.reason);
            return Inspection{*assignment, program, report};
        },
        [this](const Result<Inspection>& mark) {
            reset();
            if (mark)
                inspect(*mark);
            else
                m_refusal = mark.error();
            Q_EMIT changed();
        });
    m_isComputing = true;
    Q_EMIT changed();
}

void RobotActivity::inspect(const Inspection& inspection)
{
    m_inspection = inspection;
    m_origin = inspection.program;
    if (trial())
        startRun([this] { m_player.goTo(m_player.lastStep()); });
    else
        reset();
}

void RobotActivity::setDriving(bool isDriving)
{
    m_isDriving = isDriving;
    stop();
}

void RobotActivity::drive(HandMove move)
{
    if (!m_player.run().hasSucceeded())
        m_moves.pop_back();
    m_moves.push_back(move);
    m_hasRun = true;
    m_player.load(kumir::run(programOfMoves(m_moves, RobotLanguage::Kumir), field(), {.keepsTrace = true}));
    m_player.goTo(m_player.lastStep());
}

void RobotActivity::writeMoves()
{
    if (!m_player.run().hasSucceeded())
        m_moves.pop_back();
    const bool isKumir =
        program().text.empty() ? languageInUse() == "ru" : program().language == RobotLanguage::Kumir;
    const RobotLanguage language = isKumir ? RobotLanguage::Kumir : RobotLanguage::Python;
    m_isDriving = false;
    store(tr("Write the Moves"), {language, programOfMoves(m_moves, language)});
    reset();
}

int RobotActivity::troubleLine() const
{
    return m_hasRun && !hasMoves() && m_player.isAtEnd() ? m_player.run().line : 0;
}

RobotActivity::Outcome RobotActivity::outcomeBeforeRun() const
{
    const ProgramCheck::Findings& found = m_check.findings();
    if (found.error || !found.warnings.empty()) {
        const Diagnostic& fault = found.error ? *found.error : found.warnings.front();
        return {toSentence(Message::tr("line %1: %2").arg(fault.place.line).arg(fault.message)),
                found.error.has_value()};
    }
    if (program().text.empty())
        return {tr("Write a program in KuMir or Python, and press F7.")};
    return {tr("Press F7 to run the program.")};
}

RobotActivity::Outcome RobotActivity::outcome() const
{
    const RobotRun& run = m_player.run();
    if (m_isComputing)
        return {tr("Running…")};
    if (m_refusal)
        return {toSentence(*m_refusal), true};
    if (m_isDriving)
        return {run.hasSucceeded() ? tr("The arrow keys move the robot, and Enter paints its cell.")
                                   : toSentence({run.message}),
                !run.hasSucceeded()};
    QString mark;
    if (m_inspection && m_inspection->report.points
        && storedFormOf(m_inspection->program).text == program().text) {
        const Report& report = m_inspection->report;
        mark =
            tr("Mark %1. Fields passed: %2 of %3.").arg(*report.points).arg(report.passed).arg(report.total)
            + ' ';
        if (m_hasRun && m_player.isAtEnd() && report.trial)
            return {mark + reasonOf(report), true};
    }
    if (!m_hasRun && !mark.isEmpty())
        return {mark};
    if (!m_hasRun)
        return outcomeBeforeRun();
    if (m_player.wantsInput())
        return {tr("The program waits for your input.")};
    if (m_player.isLive())
        return {tr("Step %L1.").arg(m_player.step() + 1)};
    if (!m_player.isAtEnd())
        return {mark + tr("Step %L1 of %L2.").arg(m_player.step() + 1).arg(m_player.lastStep())};
    const FieldResult result = trial() ? judge(run, field(), trial()->target) : FieldResult{run};
    const QString score = run.score ? ' ' + tr("Score: %L1.").arg(*run.score) : QString();
    if (result.points() < 2)
        return {mark + toSentence({result.reason()}) + score, true};
    return {mark + tr("Finished after %Ln move(s).", nullptr, run.state.moves) + score};
}

} // namespace gridwright
