#include "core/teach/topics.h"

#include "core/grid/limits.h"
namespace gridwright {

const std::vector<Topic>& allTopics()
{
    static const std::vector<Topic> table = [] {
        std::vector<Topic> topics{edgeScanTopic(),       rookRaysTopic(),     sudokuSetsTopic(),
                                  sudokuSolutionTopic(), breadthFirstTopic(), depthFirstTopic(),
                                  rightHandTopic()};
        std::ranges::copy(generatorTopics(), std::back_inserter(topics));
        return topics;
    }();
    return table;
}

std::vector<const Topic*> topicsOf(const Board& board)
{
    std::vector<const Topic*> topics;
    for (const Topic& topic : allTopics()) {
        if (topic.suits(board))
            topics.push_back(&topic);
    }
    return topics;
}

const Topic& topicAfter(const Topic& topic, const Board& board)
{
    const std::vector<const Topic*> topics = topicsOf(board);
    const auto next = std::ranges::find(topics, &topic) + 1;
    return next == topics.end() ? *topics.front() : **next;
}

Result<Recording> record(const Topic& topic, const Board& board, const Progress& progress)
{
    if (sizeOf(board).area() > limits::lessonCells) {
        return failure(
            Message::tr("this maze is too large to step through; the limit is %1 cells, such as 32×32")
                .arg(limits::lessonCells),
            Diagnostic::Topic::Limit);
    }
    Recording recording;
    recording.progress = progress;
    if (const Status narrated = topic.narrate(board, recording); !narrated)
        return failure(narrated);
    if (recording.isOverfull()) {
        return failure(
            Message::tr("this run is too long to record; the limit is %1 steps, so try a smaller maze")
                .arg(Recording::mostSteps),
            Diagnostic::Topic::Limit);
    }
    recording.progress = {};
    return recording;
}

} // namespace gridwright
