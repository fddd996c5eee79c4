#include "core/sudoku/grid.h"

namespace gridwright {

void Sudoku::setDigit(Cell cell, int digit)
{
    if (digit == this->digit(cell))
        return;
    setPencilMarks(cell, 0);
    m_digits[size().indexOf(cell)] = static_cast<std::uint8_t>(digit);
}

void Sudoku::setGiven(Cell cell, bool given)
{
    m_digits[size().indexOf(cell)] =
        static_cast<std::uint8_t>(digit(cell) | (given && digit(cell) != 0 ? givenFlag : 0));
}

int Sudoku::emptyCells() const
{
    return static_cast<int>(std::ranges::count(m_digits, 0));
}

bool Sudoku::operator==(const Sudoku& other) const
{
    if (m_marks.size() == other.m_marks.size())
        return m_digits == other.m_digits && m_marks == other.m_marks;
    return m_digits == other.m_digits && std::ranges::max(m_marks.empty() ? other.m_marks : m_marks) == 0;
}

void lockDigits(Sudoku& sudoku, bool locked)
{
    for (const Cell cell : sudoku.cells())
        sudoku.setGiven(cell, locked);
}

bool hasGivens(const Sudoku& sudoku)
{
    return givensOf(sudoku).filledCells() > 0;
}

Sudoku givensOf(const Sudoku& sudoku)
{
    Sudoku givens(sudoku.side());
    for (const Cell cell : sudoku.cells())
        givens.setDigit(cell, sudoku.isGiven(cell) ? sudoku.digit(cell) : 0);
    lockDigits(givens, true);
    return givens;
}

std::string sudokuCellName(Cell cell)
{
    return 'r' + std::to_string(cell.y + 1) + 'c' + std::to_string(cell.x + 1);
}

} // namespace gridwright
