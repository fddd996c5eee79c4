#pragma once

#include "core/sudoku/grid.h"
#include "core/text/row.h"
#include "core/text/source.h"

namespace gridwright {

/// The digits, and every way in which people write an empty cell.
inline constexpr std::string_view sudokuSymbols = "123456789.0_-*xX";

Result<Sudoku> readSudoku(Rows rows, Source& source);
/// Puts symbol `x` of a row into a cell, and notes how the source spells its blanks.
Status readSudokuCell(const Row& row, std::size_t x, Cell cell, Sudoku& sudoku, Source& source);
std::string rowText(const Sudoku& sudoku, int y, char blank = '.');

} // namespace gridwright
