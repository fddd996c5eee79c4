#include "core/sudoku/grid.h"

namespace gridwright {

void Sudoku::setDigit(Cell cell, int digit)
{
    if (digit != at(cell).digit)
        at(cell) = {.digit = static_cast<std::uint16_t>(digit & 0xF)};
}

void Sudoku::setGiven(Cell cell, bool given)
{
    at(cell).isGiven = given && digit(cell) != 0;
}

int Sudoku::emptyCells() const
{
    return static_cast<int>(
        std::ranges::count_if(m_cells, [](Content content) { return content.digit == 0; }));
}

void lockDigits(Sudoku& sudoku, bool locked)
{
    for (const Cell cell : Sudoku::cells())
        sudoku.setGiven(cell, locked);
}

bool hasGivens(const Sudoku& sudoku)
{
    return givensOf(sudoku) != Sudoku();
}

Sudoku givensOf(const Sudoku& sudoku)
{
    Sudoku givens;
    for (const Cell cell : Sudoku::cells())
        givens.setDigit(cell, sudoku.isGiven(cell) ? sudoku.digit(cell) : 0);
    lockDigits(givens, true);
    return givens;
}

std::string sudokuCellName(Cell cell)
{
    return 'r' + std::to_string(cell.y + 1) + 'c' + std::to_string(cell.x + 1);
}

} // namespace gridwright
