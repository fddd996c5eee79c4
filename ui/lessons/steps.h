#pragma once

#include "core/teach/topics.h"
#include "ui/editor/model/activity.h"
#include "ui/editor/model/background_task.h"
#include "ui/lessons/playback.h"

namespace gridwright {

/// Steps through an algorithm on the document's board, and starts again when that board changes.
class Steps : public Activity {
    Q_OBJECT

public:
    explicit Steps(TabModel& tab);

    QString id() const override { return "stepThrough"; }
    Permissions permissions() const override
    {
        return {!m_frame.replacement, !m_frame.replacement, false, true};
    }
    QWidget* makePanel(QWidget* parent) override;
    PanelNeeds panelNeeds() const override { return {.isWide = true, .isTall = true}; }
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
    Step step() const;
    Playback& playback() { return m_playback; }

private:
    void restart();
    void take(Result<Recording> recording);
    void followPlayback();
    void showStep();

    const Topic* m_topic;
    /// The recorded board and its place in the document; no value if the recording failed.
    std::optional<std::pair<int, Board>> m_recorded;
    Result<Recording> m_recording;
    BackgroundTask m_task;
    Frame m_frame;
    Playback m_playback{1};
    /// The step and the speed that the views were last told of.
    std::pair<int, int> m_shownWhilePlaying;
};

} // namespace gridwright
