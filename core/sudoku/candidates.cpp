#include "core/sudoku/candidates.h"

namespace gridwright {

Candidates::Candidates(const Sudoku& sudoku) : m_grid(sudoku)
{
    const Houses& houses = sudoku.houses();
    std::array<std::array<Digits, largestSudokuSide>, 3> used{};
    const auto usedAround = [&](Cell cell) {
        return std::array{&used[0][static_cast<std::size_t>(cell.y)],
                          &used[1][static_cast<std::size_t>(cell.x)],
                          &used[2][static_cast<std::size_t>(houses.boxOf(cell))]};
    };
    for (const Cell cell : cells()) {
        for (Digits* digits : usedAround(cell))
            *digits |= sudoku.digit(cell) == 0 ? Digits{0} : onlyDigit(sudoku.digit(cell));
    }
    for (const Cell cell : cells()) {
        const auto [row, column, box] = usedAround(cell);
        m_grid.setPencilMarks(cell, without(allDigits(), *row | *column | *box));
    }
}

void Candidates::place(Cell cell, int digit)
{
    enterDigit(m_grid, cell, digit);
}

void enterDigit(Sudoku& sudoku, Cell cell, int digit)
{
    sudoku.setDigit(cell, digit);
    for (const House house : sudoku.houses().around(cell)) {
        for (const Cell peer : house.cells)
            sudoku.setPencilMarks(peer, without(sudoku.pencilMarks(peer), onlyDigit(digit)));
    }
}

} // namespace gridwright
