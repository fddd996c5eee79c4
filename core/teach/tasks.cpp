#include "core/teach/tasks.h"

#include "core/answer.h"
#include "core/grid/limits.h"
#include "core/maze/adjacency.h"
#include "core/maze/analysis.h"
#include "core/maze/border.h"
#include "core/maze/generators/recipe.h"
#include "core/maze/maze.h"
#include "core/rook/generator.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/search.h"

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

/// The largest maze whose graph fits a part of a page.
Size largestFor(Task task)
{
    return task == Task::AdjacencyMatrix ? Size{4, 3} : Size{6, 4};
}

std::string padded(std::string text, std::size_t width)
{
    text.resize(std::max(text.size(), width), ' ');
    return text;
}

std::string matrixText(const Maze& maze, bool isKey)
{
    const std::vector<Cell> vertices = verticesOf(maze);
    std::string text = "   ";
    for (const Cell column : vertices)
        text += padded(mazeCellName(column), 3);
    for (const Cell row : vertices) {
        text += '\n' + padded(mazeCellName(row), 3);
        for (const Cell column : vertices)
            text += isKey ? padded(std::to_string(std::ranges::count(neighboursOf(maze, row), column)), 3)
                          : "__ ";
    }
    return text;
}

Result<WorksheetItem> graphItem(Task task, const Maze& maze, bool isKey)
{
    const std::size_t most = 2 * largestFor(task).area();
    if (maze.size().area() > most)
        return failure(Message::tr("this task has room for a maze of up to %1 cells").arg(most));
    const bool isOfDegrees = task == Task::Degrees;
    const int perLine = isOfDegrees ? std::min(maze.size().width, 8) : 2;
    std::string text;
    for (int count = 0; const Cell vertex : verticesOf(maze)) {
        const std::string blank = mazeCellName(vertex) + ": " + std::string(isOfDegrees ? 2 : 14, '_');
        const std::string answer = (isOfDegrees ? degreeText : adjacencyText)(maze, vertex);
        text += padded(isKey ? answer : blank, blank.size() + 1) + (++count % perLine == 0 ? '\n' : ' ');
    }
    return WorksheetItem{
        .board = maze,
        .showsAnswer = isKey,
        .text = Message::verbatim(task == Task::AdjacencyMatrix ? matrixText(maze, isKey) : text),
        .isCode = true};
}

Result<WorksheetItem> solvingItem(const Sudoku& sudoku, bool isKey)
{
    Sudoku puzzle = hasGivens(sudoku) ? givensOf(sudoku) : sudoku;
    const auto found = solutionsOf(puzzle);
    if (!found)
        return failure(found);
    const std::vector<Sudoku>& solutions = *found;
    if (solutions.size() != 1)
        return failure(solutions.empty()
                           ? Message::tr("this sudoku has no solution")
                           : Message::tr("this sudoku has several solutions, so it has no key"));
    lockDigits(puzzle, true);
    for (const Cell cell : puzzle.cells()) {
        puzzle.setPencilMarks(cell, 0);
        if (isKey)
            puzzle.setDigit(cell, solutions.front().digit(cell));
    }
    return WorksheetItem{puzzle};
}

} // namespace

std::string_view taskName(Task task)
{
    constexpr std::array<std::string_view, allTasks.size()> names{
        "answer", "encode", "draw", "route", "solve", "degrees", "adjacency-list", "adjacency-matrix"};
    return names[static_cast<std::size_t>(task)];
}

bool suits(Task task, const Board& board)
{
    // The other tasks speak of corner codes, or of cells by names that are read off the labels.
    if (!hasSquares(board))
        return task == Task::Route;
    if (!suitsExercise(board))
        return task == Task::Solve;
    return task == Task::Answer || kindOf(board) == (task == Task::Solve ? Kind::Sudoku : Kind::Maze);
}

Task bookletTaskFor(Kind kind)
{
    return std::array{Task::Route, Task::Answer, Task::Solve}[static_cast<std::size_t>(kind)];
}

Message titleOf(Task task, const Exercise& exercise)
{
    const std::array titles{exercise.title,
                            Message::tr("Encode this maze"),
                            Message::tr("Draw this code"),
                            Message::tr("Find the route"),
                            Message::tr("Solve the sudoku"),
                            Message::tr("Find the degrees"),
                            Message::tr("Write the adjacency list"),
                            Message::tr("Fill in the adjacency matrix")};
    return titles[static_cast<std::size_t>(task)];
}

Message instructionOf(Task task, const Exercise& exercise)
{
    const std::array instructions{
        exercise.instructionOnPaper,
        Message::tr(
            "Write a digit for each corner, the bottom row first: 0 for no line, 1 for a line to the right, 2 for a line up, 3 for both. The top and right borders have corners too, so there is one more row and one more column than of cells."),
        Message::tr(
            "Draw the maze. The first string is the bottom row; 0 is no line, 1 a line to the right, 2 a line up, and 3 both. The last string and column are the top and right borders."),
        Message::tr("Draw the shortest route from the start to the goal, and write how many steps it has."),
        Message::tr("Fill the grid so that each row, column and box has each digit once."),
        Message::tr(
            "Each cell is a vertex, and each open passage an edge. Write the degree of each vertex, which is the number of its edges."),
        Message::tr(
            "Each cell is a vertex, and each open passage an edge. After each vertex, write those that an edge joins it to."),
        Message::tr(
            "Each cell is a vertex, and each open passage an edge. Write 1 where an edge joins two vertices, and else 0.")};
    return instructions[static_cast<std::size_t>(task)];
}

Status checkPractice(Task task, const Board& board)
{
    if (!hasSquares(board))
        return checkSquares(board);
    if (!suitsExercise(board))
        return failure(Message::tr("this task is not for a %1").arg(describe(board)));
    if (!suits(task, board))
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
        const bool isTooLarge = task >= Task::Degrees && maze->size().area() > largestFor(task).area();
        Result<Maze> made = makeMaze(isTooLarge ? borderedMaze(largestFor(task)) : *maze, recipe, random);
        return made ? Result<Board>(std::move(*made)) : failure(made);
    }
    if (kindOf(model) == Kind::Rook)
        return generateRookBoard(std::nullopt, random);
    if (task == Task::Solve)
        return generatePuzzle(sizeOf(model).width, difficulty, random).value();
    return generateExercise(random.oneOf(exerciseConflicts), random);
}

Result<Board> VariantMaker::next(Random& random)
{
    // Sudokus are slow to make, and no two have the same solution.
    const int tries = m_task == Task::Solve ? 1 : 40;
    std::optional<std::pair<Board, std::string>> rarest;
    for (int tried = 0; tried < tries && (!rarest || m_uses[rarest->second] > 0); ++tried) {
        Result<Board> board = randomBoardLike(m_model, m_task, m_difficulty, random);
        const Result<WorksheetItem> key = board ? worksheetItemOf(m_task, *board, true) : failure(board);
        if (!key)
            return failure(key);
        // The rook's answer is the count, whichever pawns make it up.
        std::string answer = kindOf(*board) == Kind::Rook
                                 ? std::to_string(std::get<int>(defaultExercise(Kind::Rook).answer(*board)))
                                 : key->text.english();
        if (!rarest || m_uses[answer] < m_uses[rarest->second])
            rarest.emplace(std::move(*board), std::move(answer));
    }
    ++m_uses[rarest->second];
    return rarest->first;
}

Result<WorksheetItem> worksheetItemOf(Task task, const Board& board, bool isKey)
{
    if (!suits(task, board) && !hasSquares(board))
        return failure(Message::tr("this task needs squares; a %1 takes only the task of finding the route")
                           .arg(describe(board)));
    if (!suits(task, board))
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
    case Task::Degrees:
    case Task::AdjacencyList:
    case Task::AdjacencyMatrix: return graphItem(task, std::get<Maze>(board), isKey);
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
