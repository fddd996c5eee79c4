#pragma once

#include "core/grid/cell_range.h"
#include "core/sudoku/digits.h"

namespace gridwright {

/// A 9×9 grid, the top row first. It may hold conflicts: finding them is the exercise.
class Sudoku {
public:
    static constexpr int side = 9;
    static constexpr Size size() { return {side, side}; }
    static constexpr CellRange cells() { return cellsOf(size()); }

    /// The digit in a cell, or 0 if it is empty.
    int digit(Cell cell) const { return at(cell).digit; }
    /// A changed digit is no longer a given, and a filled cell has no pencil marks.
    void setDigit(Cell cell, int digit);

    int emptyCells() const;
    bool isFull() const { return emptyCells() == 0; }

    bool isGiven(Cell cell) const { return at(cell).isGiven; }
    /// Marks or unmarks a given (a digit that is part of the puzzle). An empty cell is never a given.
    void setGiven(Cell cell, bool given);

    Digits pencilMarks(Cell cell) const { return at(cell).pencilMarks; }
    /// Sets the pencil marks of an empty cell, and does nothing for a filled one.
    void setPencilMarks(Cell cell, Digits marks)
    {
        if (digit(cell) == 0)
            at(cell).pencilMarks = marks & allDigits;
    }

    friend bool operator==(const Sudoku&, const Sudoku&) = default;

private:
    /// One cell, packed into two bytes because a file may hold a million grids.
    struct Content {
        std::uint16_t digit : 4 = 0;
        std::uint16_t isGiven : 1 = 0;
        std::uint16_t pencilMarks : 9 = 0;

        friend bool operator==(Content, Content) = default;
    };

    const Content& at(Cell cell) const { return m_cells[size().indexOf(cell)]; }
    Content& at(Cell cell) { return m_cells[size().indexOf(cell)]; }

    std::array<Content, Size{side, side}.area()> m_cells{};
};

/// Makes every digit a given, or none.
void lockDigits(Sudoku& sudoku, bool locked);
/// The puzzle as it was set, without entries and pencil marks.
Sudoku givensOf(const Sudoku& sudoku);
bool hasGivens(const Sudoku& sudoku);

/// A cell's name, counted from 1: `r2c3` for y = 1, x = 2.
std::string sudokuCellName(Cell cell);

} // namespace gridwright
