#pragma once

#include "core/teach/topics.h"
#include "ui/editor/model/activity.h"

#include <QTimer>

namespace gridwright {

/// Steps through an algorithm on the document's board, and starts again when that board changes.
class Steps : public Activity {
    Q_OBJECT

public:
    static constexpr std::array stepsPerSecond{1, 2, 4, 10, 30};

    static ActivityType type();
    explicit Steps(TabModel& tab);

    QString id() const override { return "stepThrough"; }
    Permissions permissions() const override { return {!m_frame.replacement, !m_frame.replacement, false}; }
    const Board& shownBoard() const override;
    const Annotations* annotations() const override { return &m_frame.notes; }
    void adjustScene(Scene& scene) const override;
    std::optional<ToolInfo> ownTool() override;
    bool followBoard() override;
    bool advance(int direction) override;

    const Topic& topic() const { return *m_topic; }
    void setTopic(const Topic& topic);
    /// There are no steps if the board cannot be recorded, and then `step` says why.
    int count() const { return m_recording ? static_cast<int>(m_recording->steps().size()) : 0; }
    int index() const { return m_index; }
    Step step() const;
    void goTo(int index);
    bool isPlaying() const { return m_timer.isActive(); }
    void togglePlaying();
    /// The speed is an index into `stepsPerSecond`.
    int speed() const { return m_speed; }
    void setSpeed(int speed);

private:
    void restart();

    const Topic* m_topic;
    /// The recorded board and its place in the document; no value if the recording failed.
    std::optional<std::pair<int, Board>> m_recorded;
    Result<Recording> m_recording;
    Frame m_frame;
    int m_index = 0;
    int m_speed = 1;
    QTimer m_timer;
};

} // namespace gridwright
