#include "core/formats/guess.h"

#include "core/formats/matrix.h"
#include "core/maze/border.h"
#include "core/maze/rows.h"
#include "core/rook/rows.h"
#include "core/sudoku/rows.h"
#include "core/text/characters.h"

namespace gridwright {
namespace {

constexpr std::size_t rookSide = RookBoard::side;
constexpr std::size_t sudokuSide = Sudoku::usualSide;

struct SymbolCounts {
    std::size_t codes = 0;
    std::size_t highDigits = 0;
    std::size_t blanks = 0;
    std::size_t pieces = 0;
    std::size_t all = 0;
};

SymbolCounts countSymbols(Rows rows)
{
    // Only the first 8000 cells are counted, because only a maze can have more.
    SymbolCounts counts;
    for (const Row& row : rows) {
        for (std::size_t x = 0; x < row.size() && counts.all < 8000; ++x, ++counts.all) {
            const char symbol = row.symbols()[x];
            if (isDigit(symbol))
                ++(symbol <= '3' ? counts.codes : counts.highDigits);
            else if (symbol == '.' || std::string_view(" _-*xX").contains(symbol))
                ++counts.blanks;
            else if (pieceOf(row.cell(x)) || std::string_view("KQNPkqrbn").contains(symbol))
                ++counts.pieces;
        }
    }
    return counts;
}

bool couldBeSudokus(std::size_t width, std::size_t height)
{
    return (width == sudokuSide && height == sudokuSide) || width == sudokuSide * sudokuSide;
}

/// Whether the rows are a maze with a few typos, which must not be read as a sudoku full of conflicts.
bool isDamagedMaze(Rows rows, const SymbolCounts& counts)
{
    if (counts.codes * 10 < counts.all * 9)
        return false;
    const std::optional<Maze> maze = readMazeLeniently(rows);
    return maze && hasHalfItsBorder(*maze);
}

std::vector<Row> rowsOfTexts(const std::vector<std::string>& texts)
{
    std::vector<Row> rows;
    rows.reserve(texts.size());
    for (const std::string& text : texts)
        rows.push_back(Row::ofCharacters(text));
    return rows;
}

} // namespace

std::optional<Kind> guessKind(Rows rows)
{
    if (isMatrix(rows))
        return Kind::Maze;
    if (resemblesOtherSudoku(rows))
        return Kind::Sudoku;
    const SymbolCounts counts = countSymbols(rows);
    const std::size_t width = usualWidth(rows);
    const std::size_t digits = counts.codes + counts.highDigits;

    if (counts.pieces > digits)
        return Kind::Rook;
    if (digits == 0 && counts.blanks > 0)
        return width <= rookSide ? Kind::Rook : Kind::Sudoku;
    if (counts.codes == counts.all) {
        const bool isDoubtful =
            couldBeSudokus(width, rows.size()) && readMazeLeniently(rows) && !isWellFormedMazeText(rows);
        return isDoubtful ? std::nullopt : std::optional(Kind::Maze);
    }
    if (width == sudokuSide || couldBeSudokus(width, rows.size()))
        return isDamagedMaze(rows, counts) ? Kind::Maze : Kind::Sudoku;
    const bool isNearSudoku = rows.size() + 1 >= sudokuSide && rows.size() <= sudokuSide + 1
                              && width + 1 >= sudokuSide && width <= sudokuSide + 1;
    return isNearSudoku && counts.codes * 4 < counts.all * 3 && !isDamagedMaze(rows, counts) ? Kind::Sudoku
                                                                                             : Kind::Maze;
}

bool isWholeBoard(Rows rows, std::optional<Kind> kind)
{
    kind = kind ? kind : guessKind(rows);
    if (kind == Kind::Maze && isMatrix(rows))
        return rows.size() >= 3 && isMatrixBorder(rows.front()) && isMatrixBorder(rows.back());
    if (!kind || kind == Kind::Maze)
        return isWellFormedMazeText(rows);
    if (kind == Kind::Sudoku && resemblesOtherSudoku(rows))
        return hasSudokuShape(rows);
    const std::size_t side = kind == Kind::Rook ? rookSide : sudokuSide;
    return rows.size() == side && usualWidth(rows) == side;
}

bool looksLikeMatrix(const Board& board)
{
    // Only a maze with stray lines can look like one, which is quick to rule out.
    const auto* maze = std::get_if<Maze>(&board);
    if (!maze || strayLines(*maze).empty())
        return false;
    const std::vector<std::string> texts = rowTexts(board);
    return isMatrix(rowsOfTexts(texts));
}

bool needsKindNamed(const Board& board, char blank)
{
    const Size size = textSizeOf(board);
    if (looksLikeMatrix(board))
        return true;
    if (const auto* sudoku = std::get_if<Sudoku>(&board); sudoku && needsNaming(*sudoku, blank))
        return true;
    if (!couldBeSudokus(static_cast<std::size_t>(size.width), static_cast<std::size_t>(size.height)))
        return false;
    const std::vector<std::string> texts = rowTexts(board);
    return guessKind(rowsOfTexts(texts)) != kindOf(board);
}

const GridKind* gridNamedBy(std::string_view line)
{
    line = trimmed(line);
    const GridKind* grid =
        line.starts_with('#') && line.size() <= 20 ? gridNamed(lowerCased(trimmed(line.substr(1)))) : nullptr;
    return grid == &squareGrid() ? nullptr : grid;
}

std::optional<Kind> kindNamedBy(std::string_view line)
{
    line = trimmed(line);
    if (!line.starts_with('#') || line.size() > 20)
        return std::nullopt;
    return kindNamed(lowerCased(trimmed(line.substr(1))));
}

} // namespace gridwright
