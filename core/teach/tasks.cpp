#include "core/teach/tasks.h"

#include "core/answer.h"
#include "core/grid/limits.h"
#include "core/maze/analysis.h"
#include "core/maze/generators/recipe.h"
#include "core/rook/generator.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/solver.h"

namespace gridwright {
namespace {

WorksheetItem codeItem(Task task, const Maze& maze, bool isKey)
{
    if (task == Task::Encode && !isKey)
        return {.board = maze, .linesToWriteOn = maze.corners().height};
    std::string rows;
    for (const std::string& row : rowTexts(maze))
        rows += (rows.empty() ? "" : "\n") + row;
    return {.board = isKey ? maze : Maze(maze.size()),
            .showsCodes = isKey,
            .text = Message::verbatim(rows),
            .isCode = true};
}

WorksheetItem routeItem(Maze maze, bool isKey)
{
    const Cell start = startOf(maze);
    maze.marks().goals = goalsOf(maze);
    maze.marks().start = start;
    if (!isKey)
        return {.board = maze, .linesToWriteOn = 1};
    const std::optional<int> steps = analyze(maze).value().routeSteps;
    return {.board = maze,
            .showsRoute = true,
            .text = steps ? Message::tr("%n step(s)", nullptr, *steps) : Message::tr("There is no route.")};
}

Result<WorksheetItem> solvingItem(const Sudoku& sudoku, bool isKey)
{
    Sudoku puzzle = hasGivens(sudoku) ? givensOf(sudoku) : sudoku;
    const std::vector<Sudoku> solutions = solve(puzzle);
    if (solutions.size() != 1)
        return failure(solutions.empty()
                           ? Message::tr("this sudoku has no solution")
                           : Message::tr("this sudoku has several solutions, so it has no key"));
    lockDigits(puzzle, true);
    for (const Cell cell : Sudoku::cells()) {
        puzzle.setPencilMarks(cell, 0);
        if (isKey)
            puzzle.setDigit(cell, solutions.front().digit(cell));
    }
    return WorksheetItem{puzzle};
}

} // namespace

std::string_view taskName(Task task)
{
    constexpr std::array<std::string_view, allTasks.size()> names{"answer", "encode", "draw", "route",
                                                                  "solve"};
    return names[static_cast<std::size_t>(task)];
}

bool suits(Task task, Kind kind)
{
    return task == Task::Answer || kind == (task == Task::Solve ? Kind::Sudoku : Kind::Maze);
}

Task bookletTaskFor(Kind kind)
{
    return std::array{Task::Route, Task::Answer, Task::Solve}[static_cast<std::size_t>(kind)];
}

Message titleOf(Task task, const Exercise& exercise)
{
    const std::array titles{exercise.title, Message::tr("Encode this maze"), Message::tr("Draw this code"),
                            Message::tr("Find the route"), Message::tr("Solve the sudoku")};
    return titles[static_cast<std::size_t>(task)];
}

Message instructionOf(Task task, const Exercise& exercise)
{
    const std::array instructions{
        exercise.instructionOnPaper,
        Message::tr(
            "Write the maze's strings, the bottom row first. At a corner, a line to the right is 1, a line up is 2, and both are 3."),
        Message::tr(
            "Draw the maze. The first string is the bottom row; 1 is a line to the right, 2 a line up, and 3 both."),
        Message::tr("Draw the shortest route from the start to the goal, and write how many steps it has."),
        Message::tr("Fill the grid so that each row, column and box has the digits 1 to 9.")};
    return instructions[static_cast<std::size_t>(task)];
}

Status checkPractice(Task task, const Board& board)
{
    if (!suits(task, kindOf(board)))
        return failure(Message::tr("only a maze can be drawn from its strings"));
    if (sizeOf(board).area() > limits::lessonCells)
        return failure(
            Message::tr("this maze is too large to practise on; the limit is %1 cells, such as 32×32")
                .arg(limits::lessonCells));
    return checkAnswerable(board);
}

Result<Board> randomBoardLike(const Board& model, Task task, Difficulty difficulty, Random& random)
{
    if (const auto* maze = std::get_if<Maze>(&model)) {
        if (maze->size().area() > 4 * limits::checkedCells)
            return failure(Message::tr("a %1 is too large for a page").arg(describe(model)));
        MazeRecipe recipe = recipeLike(*maze);
        // Long passages make a good route, and an even texture makes varied codes.
        recipe.generator = &mazeGenerators()[task == Task::Route ? 0 : 3];
        Result<Maze> made = makeMaze(*maze, recipe, random);
        return made ? Result<Board>(std::move(*made)) : failure(made);
    }
    if (kindOf(model) == Kind::Rook)
        return generateRookBoard(std::nullopt, random);
    if (task == Task::Solve)
        return generatePuzzle(difficulty, random);
    return generateExercise(random.oneOf(exerciseConflicts), random);
}

Result<WorksheetItem> worksheetItemOf(Task task, const Board& board, bool isKey)
{
    if (!suits(task, kindOf(board)))
        return failure(Message::tr("this task is not for a %1").arg(describe(board)));
    if (const Status answerable = checkAnswerable(board); !answerable)
        return failure(answerable);
    if (task != Task::Route && sizeOf(board).area() > limits::lessonCells)
        return failure(
            Message::tr("this maze has over %1 cells, too many to write out; ask for a route instead")
                .arg(limits::lessonCells));
    switch (task) {
    case Task::Encode:
    case Task::Draw: return codeItem(task, std::get<Maze>(board), isKey);
    case Task::Route: return routeItem(std::get<Maze>(board), isKey);
    case Task::Solve: return solvingItem(std::get<Sudoku>(board), isKey);
    case Task::Answer: break;
    }
    return isKey ? WorksheetItem{.board = board,
                                 .showsAnswer = true,
                                 .text = defaultExercise(kindOf(board)).keyText(board)}
                 : WorksheetItem{.board = board,
                                 .linesToWriteOn = kindOf(board) == Kind::Maze
                                                       ? 3 + static_cast<int>(sizeOf(board).area() / 4)
                                                       : 1};
}

} // namespace gridwright
