#pragma once

#include "core/sudoku/grid.h"

namespace gridwright {

/// A grid with the digits that each empty cell can still take, as a person would note them.
class Candidates {
public:
    /// Works out the candidates from the digits alone, ignoring the sudoku's pencil marks.
    explicit Candidates(const Sudoku& sudoku);

    const Sudoku& grid() const { return m_grid; }
    const Houses& houses() const { return m_grid.houses(); }
    CellRange cells() const { return m_grid.cells(); }
    Digits allDigits() const { return m_grid.allDigits(); }
    bool has(Cell cell, int digit) const { return (at(cell) & onlyDigit(digit)) != 0; }
    /// The candidates of a cell; a filled cell has none.
    Digits at(Cell cell) const { return m_grid.pencilMarks(cell); }
    void remove(Cell cell, Digits digits) { m_grid.setPencilMarks(cell, without(at(cell), digits)); }
    void place(Cell cell, int digit);

private:
    Sudoku m_grid;
};

/// Enters a digit, and removes it from the pencil marks in its row, column and box.
void enterDigit(Sudoku& sudoku, Cell cell, int digit);

} // namespace gridwright
