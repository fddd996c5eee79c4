#include "core/sudoku/rows.h"

#include "core/grid/cell_range.h"
#include "core/text/characters.h"
#include "core/text/square.h"

namespace gridwright {

Status readSudokuCell(const Row& row, std::size_t x, Cell cell, Sudoku& sudoku, Source& source)
{
    const char symbol = row.symbols()[x];
    if (symbol >= '1' && symbol <= '9') {
        sudoku.setDigit(cell, symbol - '0');
    } else if (symbol == Row::empty) {
        source.layout().blank = '\0';
    } else if (sudokuSymbols.contains(symbol)) {
        source.layout().blank = symbol;
    } else {
        return source.error(
            row.cell(x),
            Message::tr("%1 cannot stand in a sudoku; expected 1 to 9 or a dot").arg(inQuotes(row.cell(x))));
    }
    return {};
}

Result<Sudoku> readSudoku(Rows rows, Source& source)
{
    if (const Status shape = checkSquare(rows, Sudoku::side, Message::tr("a sudoku"), source); !shape)
        return failure(shape);

    Sudoku sudoku;
    for (const Cell cell : Sudoku::cells()) {
        const Row& row = rows[static_cast<std::size_t>(cell.y)];
        if (const Status read = readSudokuCell(row, static_cast<std::size_t>(cell.x), cell, sudoku, source);
            !read)
            return failure(read);
    }
    return sudoku;
}

std::string rowText(const Sudoku& sudoku, int y, char blank)
{
    std::string text;
    for (int x = 0; x < Sudoku::side; ++x) {
        const int digit = sudoku.digit({x, y});
        text += digit == 0 ? blank : static_cast<char>('0' + digit);
    }
    return text;
}

} // namespace gridwright
