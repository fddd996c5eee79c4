#include "core/exercise/exercise.h"
#include "core/sudoku/conflicts.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/solver.h"
#include "core/text/characters.h"

namespace gridwright {
namespace {

std::vector<Conflict> conflictsOn(const Board& board)
{
    return findConflicts(std::get<Sudoku>(board));
}

Claim validityOf(const Board& board)
{
    return conflictsOn(board).empty();
}

AnswerListing listConflicts(const Board& board, AnswerStyle /*style*/)
{
    std::vector<AnswerListing::Item> items;
    for (const Conflict& conflict : conflictsOn(board)) {
        const auto times = static_cast<int>(conflict.cells.size());
        Message text = times == 2 ? Message::tr("%1 twice in %2: %3")
                                  : Message::tr("%1 stands %n time(s) in %2: %3", nullptr, times);
        items.push_back({std::move(text)
                             .arg(digitName(conflict.digit))
                             .arg(conflict.house.name())
                             .arg(commaList(conflict.cells, sudokuCellName)),
                         {conflict.cells}});
    }
    if (items.empty())
        return listingOf(Message::tr("No conflicts"),
                         Message::tr("True: no digit stands twice in a row, a column or a box"), false, {});
    return listingOf(Message::tr("%n conflict(s)", nullptr, static_cast<int>(items.size())),
                     Message::tr("False: a digit stands twice in a row, a column or a box"), true, items);
}

Message validityProof(const Board& board)
{
    const std::vector<Conflict> conflicts = conflictsOn(board);
    if (conflicts.empty())
        return Message::tr("No digit stands twice in a row, a column or a box.");
    const Conflict& first = conflicts.front();
    return Message::tr("%1 stands twice in %2: in %3 and %4.")
        .arg(digitName(first.digit))
        .arg(first.house.name())
        .arg(sudokuCellName(first.cells[0]))
        .arg(sudokuCellName(first.cells[1]));
}

Message conflictsKey(const Board& board)
{
    const std::vector<Cell> cells = conflictingCells(conflictsOn(board));
    return cells.empty() ? Message::tr("No conflicts.")
                         : Message::tr("In conflict: %1").arg(commaList(cells, sudokuCellName));
}

Guess conflictsGuess(const Board& board)
{
    const std::vector<Cell> cells = conflictingCells(conflictsOn(board));
    return {.cells = {cells.begin(), cells.end()}};
}

std::vector<Board> testSudokus(Random& random)
{
    std::vector<Board> boards;
    const auto addPair = [&boards](Cell a, Cell b, int digit) {
        auto& sudoku = std::get<Sudoku>(boards.emplace_back(Sudoku()));
        sudoku.setDigit(a, digit);
        sudoku.setDigit(b, digit);
    };
    boards.emplace_back(Sudoku());
    for (const House house : Houses::of(9).all) {
        // The two ends of a house share no other house, so only its own check finds this conflict.
        const auto [first, last] = house.cells;
        addPair(first, last, house.index + 1);
        if (house.type == House::Type::Box) {
            addPair(first + Cell{1, 0}, last - Cell{2, 1}, 9 - house.index);
            addPair(last, {(last.x + 1) % 9, (last.y + 1) % 9}, house.index + 1);
            addPair(first, {(first.x + 4) % 9, first.y + 1}, house.index + 1);
            addPair(first, {first.x + 1, (first.y + 4) % 9}, house.index + 1);
        }
    }
    Sudoku unsolvable;
    for (const int digit : digitsIn(unsolvable.allDigits()))
        unsolvable.setDigit({digit - 1, digit == 9 ? 4 : 0}, digit);
    const Sudoku valid = generateExercise(std::nullopt, random);
    boards.insert(boards.end(), {unsolvable, valid, solve(valid).front()});
    for (std::size_t i = 0; i < 12; ++i)
        boards.emplace_back(generateExercise(exerciseConflicts[i % exerciseConflicts.size()], random));
    return boards;
}

} // namespace

Exercise sudokuValidityExercise()
{
    return {
        .kind = Kind::Sudoku,
        .title = Message::tr("Find the conflicts"),
        .statement = Message::tr(
            "The text has nine rows of digits, with a dot for an empty cell. The answer is True unless a digit stands twice in a row, a column or a 3×3 box. A grid without conflicts may still have no solution; the line under the answer tells."),
        .signature = Message::tr("It gets nine lists of characters, and returns True or False."),
        .instructionOnPaper = Message::tr(
            "Circle every digit that stands twice in a row, a column or a box, or write that there is none."),
        .instructionOnScreen = Message::tr("Mark every cell that is in a conflict; there may be none."),
        .answer = validityOf,
        .listAnswer = listConflicts,
        .readClaim = readTruth,
        .judge = [](const Board& board, const Claim& claim,
                    Repeats) { return Judgement{claim == validityOf(board)}; },
        .explain =
            [](const Board& board, const Claim& claim, const Judgement&) {
                return explainValue(validityOf(board), claim, validityProof(board));
            },
        .keyText = conflictsKey,
        .marks = Exercise::Marks::Cells,
        .rightGuess = conflictsGuess,
        .makeTestBoards = testSudokus,
        .diagnose = diagnoseValidity,
    };
}

} // namespace gridwright
