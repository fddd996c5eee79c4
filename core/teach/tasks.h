#pragma once

#include "core/exercise/exercise.h"
#include "core/sudoku/techniques/techniques.h"

#include <map>

namespace gridwright {

/// What a pupil is asked to do, on a worksheet or in a practice. `Answer` asks for the answer of an exercise.
enum class Task { Answer, Encode, Draw, Route, Solve, Degrees, AdjacencyList, AdjacencyMatrix };

inline constexpr std::array allTasks{Task::Answer, Task::Encode,  Task::Draw,          Task::Route,
                                     Task::Solve,  Task::Degrees, Task::AdjacencyList, Task::AdjacencyMatrix};

/// The name of a task on the command line.
std::string_view taskName(Task task);
bool suits(Task task, const Board& board);
/// The task that a booklet sets without asking a question.
Task bookletTaskFor(Kind kind);
Message titleOf(Task task, const Exercise& exercise);
Message instructionOf(Task task, const Exercise& exercise);

/// Fails, with the reason, if the task cannot be practised on this board in the window.
Status checkPractice(Task task, const Board& board);
/// A random board for a task. A maze keeps the model's size, shape, entrances and share of loops.
/// `difficulty` applies only to a sudoku to be solved.
Result<Board> randomBoardLike(const Board& model, Task task, Difficulty difficulty, Random& random);

/// Makes one variant after another, so that neighbours can learn little from each other's answers.
class VariantMaker {
public:
    VariantMaker(Board model, Task task, Difficulty difficulty)
        : m_model(std::move(model)), m_task(task), m_difficulty(difficulty)
    {
    }

    Result<Board> next(Random& random);

private:
    Board m_model;
    Task m_task;
    Difficulty m_difficulty;
    /// How many variants have had each answer.
    std::map<std::string, int> m_uses;
};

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

/// Builds what is printed for a board, on the sheet or on its key. Fails if the board does not suit the task.
Result<WorksheetItem> worksheetItemOf(Task task, const Board& board, bool isKey);

} // namespace gridwright
