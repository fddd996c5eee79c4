#pragma once

#include "core/teach/topics.h"

#include <QObject>
#include <QTimer>

namespace gridwright {

class BoardEditor;

/// Steps through an algorithm on a workbench's board, and starts again when the board changes.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr std::array stepsPerSecond{1, 2, 4, 10, 30};

    Playback(BoardEditor& editor, const Topic& topic);
    ~Playback() override;
    Q_DISABLE_COPY_MOVE(Playback)

    const Topic& topic() const { return *m_topic; }
    void setTopic(const Topic& topic);

    /// There are no steps if the board cannot be recorded, and then `step` says why.
    int count() const;
    int index() const { return m_index; }
    Step step() const;
    void goTo(int index);

    bool isPlaying() const { return m_timer.isActive(); }
    void togglePlaying();
    /// A place in `stepsPerSecond`.
    int speed() const { return m_speed; }
    void setSpeed(int speed);

Q_SIGNALS:
    void changed();

private:
    void followBoard();
    void restart();

    BoardEditor& m_editor;
    const Topic* m_topic;
    /// What the recording is of; no value for a board that is too large to be worth keeping.
    std::optional<std::pair<int, Board>> m_recorded;
    Result<Recording> m_recording;
    int m_index = 0;
    int m_speed = 1;
    QTimer m_timer;
};

/// The topics for one kind of board.
std::vector<const Topic*> topicsOf(Kind kind);

} // namespace gridwright
