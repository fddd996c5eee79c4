#pragma once

#include "core/teach/recording.h"

namespace gridwright {

/// One row of the table of algorithms that can be stepped through.
struct Topic {
    std::string_view id;
    Kind kind;
    Message title;
    /// The listing is Python. An exercise's runs as it is, and the others call helpers with plain names.
    std::string_view listing;
    Status (*narrate)(const Board&, Recording&);
    /// Whether the listing holds only for squares, or for a sudoku of 9×9.
    bool needsUsualBoard = false;

    bool suits(const Board& board) const
    {
        return kind == kindOf(board) && (!needsUsualBoard || suitsExercise(board));
    }
};

Topic edgeScanTopic();
Topic rookRaysTopic();
Topic sudokuSetsTopic();
Topic sudokuSolutionTopic();
Topic breadthFirstTopic();
Topic depthFirstTopic();
Topic rightHandTopic();
std::vector<Topic> generatorTopics();

/// Each kind's exercise comes before its other topics.
const std::vector<Topic>& allTopics();
std::vector<const Topic*> topicsOf(const Board& board);
/// The next topic that suits the board; after the last comes the first.
const Topic& topicAfter(const Topic& topic, const Board& board);

/// The topic must suit the board. Fails if it is too large, or has no answer.
Result<Recording> record(const Topic& topic, const Board& board, const Progress& progress = {});

} // namespace gridwright
