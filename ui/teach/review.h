#pragma once

#include "core/teach/recording.h"
#include "ui/run/runner.h"
#include "ui/support/worker.h"

#include <QImage>
#include <QTimer>

namespace gridwright {

class BoardEditor;

/// Somebody's answer for a workbench's board, judged and drawn. It is typed, or comes from their program.
class Review : public QObject {
    Q_OBJECT

public:
    struct Findings {
        QString headline;
        QStringList sentences{};
        bool isTrouble = false;
        /// Such as a traceback, which needs a fixed font.
        bool isProgramsOwn = false;
    };

    explicit Review(BoardEditor& editor);
    ~Review() override;
    Q_DISABLE_COPY_MOVE(Review)

    const QString& answer() const { return m_answer; }
    void setAnswer(const QString& text);
    const Findings& findings() const { return m_findings; }
    /// The board with its findings written under it.
    Result<QImage> picture() const;

    /// While it is aside it keeps up, but leaves the board for others to draw on.
    void setAside(bool isAside);

    const std::optional<Solution>& solution() const { return m_solution; }
    /// `result` is what it gave for the board as it is. Nothing is run until it is watched.
    void attach(Solution solution, const std::optional<RunResult>& result);
    /// The attached program has passed this many boards, and failed none.
    void showPass(int boards);
    bool isWatching() const { return m_fileCheck.isActive(); }
    /// While it is on, the program runs again whenever the board or its file changes.
    void setWatching(bool isOn);

Q_SIGNALS:
    void changed();
    /// The watched file is no longer what it was when it last ran.
    void solutionSaved(const QString& path);

private:
    void followBoard();
    void rerun();
    void take(const std::optional<RunResult>& result);
    void judgeAnswer();
    void publish(Findings findings, Frame frame = {});

    BoardEditor& m_editor;
    QString m_answer;
    Findings m_findings;
    Frame m_frame;
    bool m_isAside = false;
    std::optional<Solution> m_solution;
    /// The board that the program's answer is for.
    std::optional<Board> m_runBoard;
    QString m_stamp;
    QTimer m_fileCheck;
    QTimer m_pause;
    Worker m_worker;
};

} // namespace gridwright
