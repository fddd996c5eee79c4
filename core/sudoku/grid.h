#pragma once

#include "core/sudoku/digits.h"
#include "core/sudoku/houses.h"

namespace gridwright {

/// A square grid, the top row first. It may hold conflicts: finding them is the exercise.
class Sudoku {
public:
    /// This is the size of the exercise.
    static constexpr int usualSide = 9;
    static constexpr Size usualSize{usualSide, usualSide};

    Sudoku() : Sudoku(usualSide) {}
    explicit Sudoku(int side) : m_houses(&Houses::of(side)), m_digits(Size{side, side}.area()) {}

    const Houses& houses() const { return *m_houses; }
    int side() const { return m_houses->side; }
    Size size() const { return {side(), side()}; }
    CellRange cells() const { return cellsOf(size()); }
    Digits allDigits() const { return digitsUpTo(side()); }

    /// The digit in a cell, or 0 if it is empty.
    int digit(Cell cell) const { return m_digits[size().indexOf(cell)] & ~givenFlag; }
    /// A changed digit is no longer a given, and a filled cell has no pencil marks.
    void setDigit(Cell cell, int digit);
    int emptyCells() const;
    int filledCells() const { return side() * side() - emptyCells(); }
    bool isFull() const { return emptyCells() == 0; }

    bool isGiven(Cell cell) const { return (m_digits[size().indexOf(cell)] & givenFlag) != 0; }
    /// Marks or unmarks a given (a digit that is part of the puzzle). An empty cell is never a given.
    void setGiven(Cell cell, bool given);

    Digits pencilMarks(Cell cell) const
    {
        return m_marks.empty() ? Digits{0} : m_marks[size().indexOf(cell)];
    }
    /// Sets the pencil marks of an empty cell, and does nothing for a filled one.
    void setPencilMarks(Cell cell, Digits marks)
    {
        if (digit(cell) != 0 || marks == pencilMarks(cell))
            return;
        m_marks.resize(m_digits.size());
        m_marks[size().indexOf(cell)] = marks & allDigits();
    }

    bool operator==(const Sudoku& other) const;

private:
    static constexpr std::uint8_t givenFlag = 0x80;

    const Houses* m_houses;
    std::vector<std::uint8_t> m_digits;
    /// It stays empty until there is a mark, because a file may hold a million grids.
    std::vector<Digits> m_marks;
};

/// Makes every digit a given, or none.
void lockDigits(Sudoku& sudoku, bool locked);
/// The puzzle as it was set, without entries and pencil marks.
Sudoku givensOf(const Sudoku& sudoku);
bool hasGivens(const Sudoku& sudoku);
/// A cell's name, counted from 1: `r2c3` for y = 1, x = 2.
std::string sudokuCellName(Cell cell);

} // namespace gridwright
