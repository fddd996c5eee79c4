#pragma once

#include "core/homework/robot/robot_assignment.h"
#include "core/robot/written_moves.h"
#include "ui/editor/model/activity.h"
#include "ui/editor/model/background_task.h"
#include "ui/editor/model/file_watcher.h"
#include "ui/robot/program_check.h"
#include "ui/robot/run_player.h"

namespace gridwright {

/// Runs a program on the document's maze. The programs are part of the document, and a run never changes it.
class RobotActivity : public Activity {
    Q_OBJECT
public:
    struct Outcome {
        QString text;
        bool isTrouble = false;
    };

    /// A report, with what it was made from.
    struct Inspection {
        std::shared_ptr<const RobotAssignment> assignment;
        Program program;
        Report report;
    };

    /// Returns null if the tab's board is no field for the robot, and then announces why.
    static RobotActivity* startIn(TabModel& tab);

    explicit RobotActivity(TabModel& tab);

    QString id() const override { return "robot"; }
    Permissions permissions() const override;
    QWidget* makePanel(QWidget* parent) override;
    PanelNeeds panelNeeds() const override { return {.isWide = true, .takesKeyboard = true}; }
    const Board& shownBoard() const override;
    void adjustScene(Scene& scene) const override;
    std::optional<ToolInfo> ownTool() override;
    bool followBoard() override;
    bool advance(int direction) override;
    bool dismiss() override;
    bool needsWallsView() const override { return true; }
    std::optional<QPointF> pointToFollow() const override;
    Undoable* history() override;
    bool mayEnd() const override { return !isPupils(); }

    /// Whether the task has been handed out. Its field cannot be edited, and it has no solution to show.
    bool isPupils() const { return !m_sourceTask.checks.empty(); }

    /// The editor shows either the pupil's program or the teacher's solution.
    bool editsSolution() const { return m_editsSolution; }
    void setEditsSolution(bool editsSolution);
    const RobotProgram& program() const;
    /// Typing in a row is one step to undo.
    void setText(const QString& text);
    /// Takes a program's text into the document, and again whenever its file changes.
    Status open(const QString& path);

    const ProgramCheck& programCheck() const { return m_check; }

    RunPlayer& player() { return m_player; }
    bool hasRun() const { return m_hasRun; }
    bool isComputing() const { return m_isComputing; }
    /// Whether a micromouse solver is running, and so can be told that its mouse was picked up.
    bool hasReset() const { return m_player.isLive() && program().language == RobotLanguage::Mms; }
    void togglePlaying();
    void stop();
    Outcome outcome() const;
    /// The line of the error or the crash that is shown, or 0.
    int troubleLine() const;

    /// Marks the program on the task's fields.
    void check();
    /// Shows a mark, and the run on the field that cost it.
    void inspect(const Inspection& inspection);
    Sandbox& sandbox() { return m_sandbox; }

    bool isDriving() const { return m_isDriving; }
    void setDriving(bool isDriving);
    bool hasMoves() const { return !m_moves.empty(); }
    void writeMoves();

Q_SIGNALS:
    /// A program has to run that the sandbox does not allow yet. `retry` is to be called once it does.
    void consentNeeded(const std::function<void()>& retry);

private:
    static bool canShow(const Board& board);
    const Maze& field() const;
    /// Gives the program with its other files as they are by then. It reads them, so it is for a worker
    /// thread.
    std::function<Program()> programLoader() const;
    bool mayRun(bool needsProcess, const std::function<void()>& retry);
    const FieldTrial* trial() const
    {
        return m_inspection && m_inspection->report.trial ? &*m_inspection->report.trial : nullptr;
    }
    void store(const QString& name, RobotProgram program, int mergeId = 0);
    void startRun(const std::function<void()>& then);
    Outcome outcomeBeforeRun() const;
    void drive(HandMove move);
    void turnToProgram(bool isSolution);
    void reset();
    void followPlayer();

    RunPlayer m_player;
    /// What the run that is shown was made from.
    Board m_sourceBoard;
    RobotTask m_sourceTask;
    /// The board as the robot meets it, if the task takes its border away.
    std::optional<Maze> m_endlessField;
    /// While a mark is shown, the program runs on the field that cost it.
    std::optional<Inspection> m_inspection;
    /// The other files of a program that was handed in.
    Program m_origin;
    Sandbox m_sandbox;
    std::optional<Diagnostic> m_refusal;
    /// The field with the beepers of the moment, if it differs from the document's.
    std::optional<Board> m_shown;
    RobotView m_view;
    std::vector<HandMove> m_moves;
    QString m_path;
    ProgramCheck m_check;
    int m_taskIndex;
    int m_mergeId;
    bool m_editsSolution = false;
    bool m_hasRun = false;
    bool m_isComputing = false;
    bool m_isDriving = false;
    FileWatcher m_file;
    BackgroundTask m_task;
};

} // namespace gridwright
