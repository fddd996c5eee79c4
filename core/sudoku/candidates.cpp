#include "core/sudoku/candidates.h"

namespace gridwright {

Candidates::Candidates(const Sudoku& sudoku) : m_grid(sudoku)
{
    for (const Cell cell : Sudoku::cells())
        m_grid.setPencilMarks(cell, allDigits);
    for (const Cell cell : Sudoku::cells()) {
        if (const int digit = sudoku.digit(cell))
            place(cell, digit);
    }
}

void Candidates::place(Cell cell, int digit)
{
    enterDigit(m_grid, cell, digit);
}

void enterDigit(Sudoku& sudoku, Cell cell, int digit)
{
    sudoku.setDigit(cell, digit);
    for (const Unit unit : unitsOf(cell)) {
        for (const Cell peer : unit.cells())
            sudoku.setPencilMarks(peer, without(sudoku.pencilMarks(peer), onlyDigit(digit)));
    }
}

} // namespace gridwright
