#include "core/teach/tasks.h"

#include "core/answer.h"
#include "core/grid/limits.h"
#include "core/maze/analysis.h"
#include "core/maze/graph.h"
#include "core/rook/attacks.h"
#include "core/sudoku/conflicts.h"
#include "core/sudoku/solver.h"
#include "core/text/characters.h"

namespace gridwright {
namespace {

WorksheetItem answerKey(const Board& board)
{
    WorksheetItem key{.board = board, .showsAnswer = true};
    if (const auto* maze = std::get_if<Maze>(&board)) {
        key.text =
            Message::tr("%n edge(s): %1", nullptr, EdgeIndex(*maze).count()).arg(collect([&](Output& out) {
                writeAnswer(board, AnswerStyle::Names, out);
            }));
    } else if (const auto* pieces = std::get_if<RookBoard>(&board)) {
        const std::vector<Cell> pawns = pawnsUnderAttack(*pieces, findRook(*pieces).value());
        key.text = pawns.empty() ? Message::tr("No pawn is attacked.")
                                 : Message::tr("%n pawn(s): %1", nullptr, static_cast<int>(pawns.size()))
                                       .arg(commaList(pawns, squareName));
    } else {
        const std::vector<Cell> cells = conflictingCells(findConflicts(std::get<Sudoku>(board)));
        key.text = cells.empty() ? Message::tr("No conflicts.")
                                 : Message::tr("In conflict: %1").arg(commaList(cells, sudokuCellName));
    }
    return key;
}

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
    maze.marks().goals = goalsOf(maze);
    maze.marks().start = startOf(maze);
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

Message titleOf(Task task, Kind kind)
{
    const std::array answers{Message::tr("List the edges"), Message::tr("Mark the attacked pawns"),
                             Message::tr("Find the conflicts")};
    const std::array titles{answers[static_cast<std::size_t>(kind)], Message::tr("Encode this maze"),
                            Message::tr("Draw this code"), Message::tr("Find the route"),
                            Message::tr("Solve the sudoku")};
    return titles[static_cast<std::size_t>(task)];
}

Message instructionOf(Task task, Kind kind)
{
    const std::array answers{
        Message::tr("List every pair of side-by-side cells with no wall between them, as in a0 - b0."),
        Message::tr("Circle the pawns that the rook attacks, and write how many there are."),
        Message::tr(
            "Circle every digit that stands twice in a row, a column or a box, or write that there is none.")};
    const std::array instructions{
        answers[static_cast<std::size_t>(kind)],
        Message::tr(
            "Write the maze's strings, the bottom row first. At a corner, a line to the right is 1, a line up is 2, and both are 3."),
        Message::tr(
            "Draw the maze. The first string is the bottom row; 1 is a line to the right, 2 a line up, and 3 both."),
        Message::tr("Draw the shortest route from S to G, and write how many steps it has."),
        Message::tr("Fill the grid so that each row, column and box has the digits 1 to 9.")};
    return instructions[static_cast<std::size_t>(task)];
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
    return isKey ? answerKey(board)
                 : WorksheetItem{.board = board,
                                 .linesToWriteOn = kindOf(board) == Kind::Maze
                                                       ? 3 + static_cast<int>(sizeOf(board).area() / 4)
                                                       : 1};
}

} // namespace gridwright
