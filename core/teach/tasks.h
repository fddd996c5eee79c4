#pragma once

#include "core/exercise/exercise.h"
#include "core/sudoku/techniques/techniques.h"

namespace gridwright {

/// What a pupil is asked to do, on a worksheet or in a practice. `Answer` asks for the answer of an exercise.
enum class Task { Answer, Encode, Draw, Route, Solve };

inline constexpr std::array allTasks{Task::Answer, Task::Encode, Task::Draw, Task::Route, Task::Solve};

/// The word that the command line uses.
std::string_view taskName(Task task);
bool suits(Task task, Kind kind);
Message titleOf(Task task, const Exercise& exercise);
Message instructionOf(Task task, const Exercise& exercise);

/// Says why the task cannot be practised on this board in the window, if it cannot.
Status checkPractice(Task task, const Board& board);
/// Only a maze takes the size, and only a sudoku to be solved takes the difficulty.
Board randomBoardFor(Task task, Kind kind, Size size, Difficulty difficulty, Random& random);

/// What is printed for one variant, on the sheet or on its key.
struct WorksheetItem {
    Board board;
    bool showsAnswer = false;
    bool showsCodes = false;
    bool showsRoute = false;
    Message text{};
    /// Whether the text is rows of codes, to be set in a fixed font and never wrapped.
    bool isCode = false;
    int linesToWriteOn = 0;
};

/// Fails if the board does not suit the task.
Result<WorksheetItem> worksheetItemOf(Task task, const Board& board, bool isKey);

} // namespace gridwright
