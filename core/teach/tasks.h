#pragma once

#include "core/board.h"

namespace gridwright {

/// What a worksheet asks. The first is the board's own exercise.
enum class Task { Answer, Encode, Draw, Route, Solve };

inline constexpr std::array allTasks{Task::Answer, Task::Encode, Task::Draw, Task::Route, Task::Solve};

/// The word that the command line uses.
std::string_view taskName(Task task);
bool suits(Task task, Kind kind);
Message titleOf(Task task, Kind kind);
Message instructionOf(Task task, Kind kind);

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
