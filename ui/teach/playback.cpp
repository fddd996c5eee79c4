#include "ui/teach/playback.h"

#include "ui/editor/board_editor.h"
#include "ui/support/messages.h"

namespace gridwright {

std::vector<const Topic*> topicsOf(Kind kind)
{
    std::vector<const Topic*> topics;
    for (const Topic& topic : allTopics()) {
        if (topic.kind == kind)
            topics.push_back(&topic);
    }
    return topics;
}

Playback::Playback(BoardEditor& editor, const Topic& topic) : m_editor(editor), m_topic(&topic)
{
    connect(&m_timer, &QTimer::timeout, this, [this] { goTo(m_index + 1); });
    connect(&editor.document(), &Document::boardChanged, this, &Playback::followBoard);
    setSpeed(m_speed);
    restart();
}

Playback::~Playback()
{
    m_editor.showFrame(std::nullopt);
}

void Playback::setTopic(const Topic& topic)
{
    m_topic = &topic;
    restart();
}

int Playback::count() const
{
    return m_recording ? static_cast<int>(m_recording->steps().size()) : 0;
}

Step Playback::step() const
{
    return m_recording ? m_recording->steps().at(static_cast<std::size_t>(m_index))
                       : Step{0, toMessage(toSentence(m_recording.error()))};
}

void Playback::goTo(int index)
{
    m_index = std::clamp(index, 0, std::max(count() - 1, 0));
    if (m_index + 1 >= count())
        m_timer.stop();
    m_editor.showFrame(m_recording ? m_recording->frameAt(static_cast<std::size_t>(m_index)) : Frame{});
    Q_EMIT changed();
}

void Playback::togglePlaying()
{
    const bool starts = !isPlaying();
    starts ? m_timer.start() : m_timer.stop();
    goTo(starts && m_index + 1 == count() ? 0 : m_index);
}

void Playback::setSpeed(int speed)
{
    m_speed = std::clamp(speed, 0, static_cast<int>(stepsPerSecond.size()) - 1);
    m_timer.setInterval(1000 / stepsPerSecond[static_cast<std::size_t>(m_speed)]);
    Q_EMIT changed();
}

void Playback::followBoard()
{
    const Document& document = m_editor.document();
    if (m_recorded && m_recorded->first == document.currentIndex()
        && m_recorded->second == document.board()) {
        goTo(m_index);
    } else if (document.isInGesture()) {
        m_timer.stop();
        m_editor.showFrame(Frame{});
    } else {
        restart();
    }
}

void Playback::restart()
{
    const Board& board = m_editor.board();
    if (m_topic->kind != kindOf(board))
        m_topic = topicsOf(kindOf(board)).front();
    m_timer.stop();
    m_recording = record(*m_topic, board);
    m_recorded =
        m_recording ? std::optional(std::pair(m_editor.document().currentIndex(), board)) : std::nullopt;
    goTo(0);
}

} // namespace gridwright
