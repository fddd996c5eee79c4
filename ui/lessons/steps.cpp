#include "ui/lessons/steps.h"

#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"

namespace gridwright {

Steps::Steps(TabModel& tab) : Activity(tab), m_topic(topicsOf(tab.document().board()).front())
{
    connect(&m_playback, &Playback::changed, this, &Steps::followPlayback);
    restart();
}

const Board& Steps::shownBoard() const
{
    return m_frame.replacement ? *m_frame.replacement : tab().document().board();
}

void Steps::adjustScene(Scene& scene) const
{
    scene.overlays.answer = m_frame.showsAnswer;
    if (m_frame.hint)
        scene.hint = &*m_frame.hint;
    if (m_frame.replacement)
        scene.cursor.reset();
    // Codes would be confused with a search's own numbers, and mean nothing on a half-generated maze.
    if (m_frame.notes.showsStartAndGoals || m_frame.replacement)
        scene.overlays.codes = false;
}

std::optional<ToolInfo> Steps::ownTool()
{
    if (!m_frame.replacement)
        return std::nullopt;
    return ToolInfo{.help = tr("This is the algorithm's board. Press F6 to go back to yours and edit it.")};
}

bool Steps::followBoard()
{
    const Document& document = tab().document();
    if (m_recorded && m_recorded->first == document.currentIndex()
        && m_recorded->second == document.board()) {
        showStep();
    } else if (document.isInGesture()) {
        const QSignalBlocker quiet(m_playback);
        m_playback.goTo(m_playback.step());
        m_frame = {};
    } else {
        restart();
    }
    return true;
}

bool Steps::advance(int direction)
{
    const int next = m_playback.step() + direction;
    const bool hasStep = next >= 0 && next < count();
    if (hasStep)
        m_playback.goTo(next);
    return hasStep;
}

void Steps::setTopic(const Topic& topic)
{
    editor().cancelGesture();
    m_topic = &topic;
    restart();
}

Step Steps::step() const
{
    return m_recording ? m_recording->steps().at(static_cast<std::size_t>(m_playback.step()))
                       : Step{0, toMessage(toSentence(m_recording.error()))};
}

void Steps::followPlayback()
{
    // Nothing moves between two steps, so the frames there are left out.
    const bool isBetween =
        m_playback.isPlaying() && m_shownWhilePlaying == std::pair(m_playback.step(), m_playback.speed());
    if (!isBetween)
        showStep();
}

void Steps::showStep()
{
    m_shownWhilePlaying = {m_playback.isPlaying() ? m_playback.step() : -1, m_playback.speed()};
    m_frame = m_recording ? m_recording->frameAt(static_cast<std::size_t>(m_playback.step())) : Frame{};
    Q_EMIT changed();
}

void Steps::restart()
{
    const Document& document = tab().document();
    if (!m_topic->suits(document.board()))
        m_topic = topicsOf(document.board()).front();
    m_task.cancel();
    if (tab().kind() != Kind::Sudoku || sizeOf(document.board()).width <= Sudoku::usualSide) {
        take(record(*m_topic, document.board()));
        return;
    }
    // A large sudoku may take seconds.
    take(failure(Message::tr("the steps are being worked out")));
    m_task.start([topic = m_topic, board = document.board()](
                     const Progress& progress) { return record(*topic, board, progress); },
                 [this](Result<Recording> recording) { take(std::move(recording)); });
}

void Steps::take(Result<Recording> recording)
{
    const Document& document = tab().document();
    m_recording = std::move(recording);
    m_recorded =
        m_recording ? std::optional(std::pair(document.currentIndex(), document.board())) : std::nullopt;
    m_playback.restart(std::max(count() - 1, 0));
}

} // namespace gridwright
