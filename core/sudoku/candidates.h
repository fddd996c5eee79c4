#pragma once

#include "core/sudoku/grid.h"
#include "core/sudoku/units.h"

namespace gridwright {

/// A grid with the digits that each empty cell can still take, as a person would note them.
class Candidates {
public:
    /// Pencil marks play no part.
    explicit Candidates(const Sudoku& sudoku);

    const Sudoku& grid() const { return m_grid; }
    /// None in a filled cell.
    Digits at(Cell cell) const { return m_grid.pencilMarks(cell); }
    void remove(Cell cell, Digits digits) { m_grid.setPencilMarks(cell, without(at(cell), digits)); }
    void place(Cell cell, int digit);

private:
    Sudoku m_grid;
};

/// Enters a digit, and rubs it out of the pencil marks in its row, column and box.
void enterDigit(Sudoku& sudoku, Cell cell, int digit);

} // namespace gridwright
