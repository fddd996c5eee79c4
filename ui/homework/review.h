#pragma once

#include "core/exercise/judgement.h"
#include "core/homework/assignment.h"
#include "ui/editor/model/activity.h"
#include "ui/editor/model/background_task.h"
#include "ui/editor/model/file_watcher.h"

namespace gridwright {

/// Judges and draws somebody's answer for the document's board. The answer is typed, or comes from a program.
class Review : public Activity {
    Q_OBJECT

public:
    struct Findings {
        QString headline;
        QStringList sentences{};
        bool isTrouble = false;
        /// Whether the text is the program's own output, such as a traceback, which needs a fixed font.
        bool isProgramsOwn = false;
        std::optional<Judgement> judgement{};
    };

    explicit Review(TabModel& tab);

    QString id() const override { return "checkAnswer"; }
    Permissions permissions() const override { return {.showsAnswer = false, .keepsAnswerSecret = true}; }
    QWidget* makePanel(QWidget* parent) override;
    /// The review of a program has the text among its tabs.
    PanelNeeds panelNeeds() const override { return {.replacesText = m_program.has_value()}; }
    const Annotations* annotations() const override { return &m_notes; }
    void adjustScene(Scene& scene) const override { scene.overlays.answer = m_showsProof; }
    bool followBoard() override;
    bool resumesAfter(const Activity& other) const override { return other.id() == "stepThrough"; }

    const QString& answer() const { return m_answer; }
    void setAnswer(const QString& text);
    /// They are worked out on each call, so that they are in the language in use.
    Findings findings() const;

    const std::optional<Program>& program() const { return m_program; }
    /// The report is on the board as it is. Nothing is run until the program is watched.
    void attach(const Program& program, const Report& report, const RunSettings& settings, Sandbox sandbox);
    /// What the program did on this board, if it has been run on it.
    const RunResult* run() const { return m_run ? &m_run->second.result : nullptr; }
    /// The right answer, if the program has been run on this board.
    QString expected() const;
    /// Says that the attached program has passed this many boards and failed none.
    void showPass(int boards);
    bool isWatching() const { return m_isWatching; }
    /// While this is on, the program runs again whenever the board or its file changes.
    void setWatching(bool isOn);

Q_SIGNALS:
    /// The file of the watched program has changed since it last ran.
    void solutionSaved(const QString& path);

private:
    void rerun();
    void take(const std::optional<BoardRun>& run);
    void publish();

    QString m_answer;
    Annotations m_notes;
    bool m_showsProof = false;
    std::optional<Program> m_program;
    Sandbox m_sandbox;
    WayOfInput m_way;
    RunSettings m_settings;
    bool m_isWatching = false;
    /// The board that the program was last run on, and what came of it.
    std::optional<std::pair<Board, BoardRun>> m_run;
    int m_passedBoards = 0;
    QString m_stamp;
    FileWatcher m_file;
    QTimer m_pause;
    BackgroundTask m_task;
};

} // namespace gridwright
