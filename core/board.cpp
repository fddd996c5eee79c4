#include "core/board.h"

#include "core/grid/cell_range.h"
#include "core/maze/rows.h"
#include "core/maze/solid.h"
#include "core/rook/rows.h"
#include "core/sudoku/rows.h"

namespace gridwright {
namespace {

template <class T>
Result<Board> asBoard(Result<T> read)
{
    if (!read)
        return failure(read);
    return Board(std::move(*read));
}

bool hasExtras(const Maze& maze)
{
    return maze.marks() != Marks{} || maze.solidCount() > 0;
}

bool hasExtras(const RookBoard& /*board*/)
{
    return false;
}

bool hasExtras(const Sudoku& sudoku)
{
    bool hasAny = false;
    for (const Cell cell : sudoku.cells())
        hasAny = hasAny || sudoku.isGiven(cell) || sudoku.pencilMarks(cell) != 0;
    return hasAny;
}

void carryExtras(const Maze& earlier, Maze& typed)
{
    if (&earlier.grid() != &typed.grid())
        return;
    // Strings that were typed in or taken out move all that lies above them.
    const int added = typed.size().height - earlier.size().height;
    const auto isSameString = [&](int y, int shift) {
        const auto isSame = [&](Line line) {
            return std::ranges::equal(earlier.plane(line).row(y), typed.plane(line).row(y + shift));
        };
        return y + shift >= 0 && y + shift <= typed.size().height && std::ranges::all_of(bothLines, isSame);
    };
    int same = 0;
    while (same <= earlier.size().height && isSameString(same, 0))
        ++same;
    const auto place = [&](Cell cell) {
        if (typed.tiling())
            return typed.hasCell(cell) ? cell : Cell{-1, -1};
        return added != 0 && cell.y >= same && isSameString(cell.y, added) ? Cell{cell.x, cell.y + added}
                                                                           : cell;
    };
    if (typed.marks() == Marks{})
        typed.marks().add(earlier.marks(), typed.size(), place);
    if (typed.solidCount() == 0)
        keepEnclosedSolidCells(typed, earlier, place);
    typed.restoreSolidCells();
}

void carryExtras(const Sudoku& earlier, Sudoku& typed)
{
    if (earlier.side() != typed.side())
        return;
    for (const Cell cell : typed.cells()) {
        if (earlier.isGiven(cell) && earlier.digit(cell) == typed.digit(cell))
            typed.setGiven(cell, true);
        if (typed.pencilMarks(cell) == 0)
            typed.setPencilMarks(cell, earlier.pencilMarks(cell));
    }
}

void carryExtras(const auto& /*earlier*/, auto& /*typed*/) {}

} // namespace

std::string_view kindName(Kind kind)
{
    constexpr std::array<std::string_view, 3> names{"maze", "rook", "sudoku"};
    return names[static_cast<std::size_t>(kind)];
}

std::optional<Kind> kindNamed(std::string_view name)
{
    for (const Kind kind : allKinds) {
        if (kindName(kind) == name)
            return kind;
    }
    return std::nullopt;
}

const Tiling* tilingOf(const Board& board)
{
    const auto* maze = std::get_if<Maze>(&board);
    return maze ? maze->tiling() : nullptr;
}

Status checkSquares(const Board& board)
{
    return hasSquares(board) ? Status() : checkSquares(std::get<Maze>(board));
}

bool suitsExercise(const Board& board)
{
    return kindOf(board) == Kind::Sudoku ? sizeOf(board) == Sudoku::usualSize : hasSquares(board);
}

Message describe(const Board& board)
{
    if (kindOf(board) == Kind::Sudoku && !suitsExercise(board))
        return Message::tr("sudoku %1×%1").arg(sizeOf(board).width);
    if (const auto* maze = std::get_if<Maze>(&board))
        return describe(*maze);
    return kindOf(board) == Kind::Rook ? Message::tr("rook board") : Message::tr("sudoku");
}

Size sizeOf(const Board& board)
{
    return std::visit([](const auto& value) { return value.size(); }, board);
}

Size textSizeOf(const Board& board)
{
    const auto* maze = std::get_if<Maze>(&board);
    return maze ? maze->corners() : sizeOf(board);
}

int rowNumber(const Board& board, int y)
{
    return std::array{y, RookBoard::side - y, y + 1}[board.index()];
}

std::string rowText(const Board& board, int y, char sudokuBlank)
{
    switch (kindOf(board)) {
    case Kind::Maze: return rowText(std::get<Maze>(board), y);
    case Kind::Rook: return rowText(std::get<RookBoard>(board), y);
    case Kind::Sudoku: break;
    }
    return rowText(std::get<Sudoku>(board), y, sudokuBlank);
}

std::vector<std::string> rowTexts(const Board& board)
{
    std::vector<std::string> rows(static_cast<std::size_t>(textSizeOf(board).height));
    for (int y = 0; std::string & row : rows)
        row = rowText(board, y++);
    return rows;
}

Result<Board> readRows(Kind kind, Rows rows, Source& source)
{
    switch (kind) {
    case Kind::Maze: return asBoard(readMaze(rows, source));
    case Kind::Rook: return asBoard(readRookBoard(rows, source));
    case Kind::Sudoku: break;
    }
    return asBoard(readSudoku(rows, source));
}

bool hasExtras(const Entry& entry)
{
    return entry.caption != Caption{} || !entry.robot.isEmpty() || entry.slide || entry.underlay
           || entry.page.design
           || std::visit([](const auto& board) { return hasExtras(board); }, entry.board);
}

Board withExtrasOf(const Board& earlier, Board typed)
{
    std::visit([](const auto& from, auto& to) { carryExtras(from, to); }, earlier, typed);
    return typed;
}

Entries taskFieldsAround(Entries entries, std::size_t index)
{
    const auto continues = [entries](std::size_t at) {
        return at > 0 && at < entries.size() && entries[at].robot->continuesPrevious;
    };
    std::size_t end = index + 1;
    while (continues(index))
        --index;
    while (continues(end))
        ++end;
    return entries.subspan(index, end - index);
}

} // namespace gridwright
