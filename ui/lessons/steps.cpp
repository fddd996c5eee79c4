#include "ui/lessons/steps.h"

#include "ui/editor/model/tab_model.h"

namespace gridwright {

ActivityType Steps::type()
{
    ActivityType type{"stepThrough", tr("&Step Through"), Qt::Key_F6,
                      [](TabModel& tab) { return std::make_unique<Steps>(tab); }};
    for (const Topic& topic : allTopics()) {
        const auto begin = [&topic](TabModel& tab) {
            tab.startActivity("stepThrough");
            tab.activityAs<Steps>()->setTopic(topic);
        };
        if (topicsOf(topic.kind).size() > 1)
            type.commands.push_back({"topic-" + toQString(topic.id),
                                     toQString(topic.title),
                                     {},
                                     begin,
                                     [&topic](const TabModel& tab) { return tab.kind() == topic.kind; },
                                     {},
                                     tr("&Algorithm")});
    }
    const auto add = [&type](const QString& id, const QString& text, const QKeySequence& key,
                             void (*act)(Steps&)) {
        type.commands.push_back(commandOf<Steps>(id, text, key, act));
    };
    add("nextTopic", tr("&Next Algorithm"), Qt::SHIFT | Qt::Key_F6,
        [](Steps& steps) { steps.setTopic(topicAfter(steps.topic())); });
    add("play", tr("Pla&y or Pause"), Qt::Key_F7, [](Steps& steps) { steps.togglePlaying(); });
    add("slower", tr("Sl&ower"), Qt::Key_BracketLeft,
        [](Steps& steps) { steps.setSpeed(steps.speed() - 1); });
    add("faster", tr("Fas&ter"), Qt::Key_BracketRight,
        [](Steps& steps) { steps.setSpeed(steps.speed() + 1); });
    add("firstStep", tr("F&irst Step"), Qt::CTRL | Qt::Key_Home, [](Steps& steps) { steps.goTo(0); });
    add("lastStep", tr("Last St&ep"), Qt::CTRL | Qt::Key_End,
        [](Steps& steps) { steps.goTo(steps.count()); });
    return type;
}

Steps::Steps(TabModel& tab) : Activity(tab), m_topic(topicsOf(tab.kind()).front())
{
    connect(&m_timer, &QTimer::timeout, this, [this] { goTo(m_index + 1); });
    setSpeed(m_speed);
    restart();
}

const Board& Steps::shownBoard() const
{
    return m_frame.replacement ? *m_frame.replacement : tab().document().board();
}

void Steps::adjustScene(Scene& scene) const
{
    scene.overlays.answer = m_frame.showsAnswer;
    // Codes would be confused with a search's own numbers, and mean nothing on a half-generated maze.
    if (m_frame.notes.showsStartAndGoals || m_frame.replacement)
        scene.overlays.codes = false;
}

std::optional<ToolInfo> Steps::ownTool()
{
    if (!m_frame.replacement)
        return std::nullopt;
    return ToolInfo{.help = tr("This is the generator's maze. Press F6 to go back to yours and edit it.")};
}

bool Steps::followBoard()
{
    const Document& document = tab().document();
    if (m_recorded && m_recorded->first == document.currentIndex()
        && m_recorded->second == document.board()) {
        goTo(m_index);
    } else if (document.isInGesture()) {
        m_timer.stop();
        m_frame = {};
    } else {
        restart();
    }
    return true;
}

bool Steps::advance(int direction)
{
    const bool hasStep = m_index + direction >= 0 && m_index + direction < count();
    if (hasStep)
        goTo(m_index + direction);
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
    return m_recording ? m_recording->steps().at(static_cast<std::size_t>(m_index))
                       : Step{0, toMessage(toSentence(m_recording.error()))};
}

void Steps::goTo(int index)
{
    m_index = std::clamp(index, 0, std::max(count() - 1, 0));
    if (m_index + 1 >= count())
        m_timer.stop();
    m_frame = m_recording ? m_recording->frameAt(static_cast<std::size_t>(m_index)) : Frame{};
    Q_EMIT changed();
}

void Steps::togglePlaying()
{
    const bool starts = !isPlaying();
    starts ? m_timer.start() : m_timer.stop();
    goTo(starts && m_index + 1 == count() ? 0 : m_index);
}

void Steps::setSpeed(int speed)
{
    m_speed = std::clamp(speed, 0, static_cast<int>(stepsPerSecond.size()) - 1);
    m_timer.setInterval(1000 / stepsPerSecond[static_cast<std::size_t>(m_speed)]);
    Q_EMIT changed();
}

void Steps::restart()
{
    const Document& document = tab().document();
    if (m_topic->kind != tab().kind())
        m_topic = topicsOf(tab().kind()).front();
    m_timer.stop();
    m_recording = record(*m_topic, document.board());
    m_recorded =
        m_recording ? std::optional(std::pair(document.currentIndex(), document.board())) : std::nullopt;
    goTo(0);
}

} // namespace gridwright
