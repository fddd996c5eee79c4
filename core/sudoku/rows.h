#pragma once

#include "core/sudoku/grid.h"
#include "core/text/row.h"
#include "core/text/source.h"

namespace gridwright {

/// Every way in which people write an empty cell.
inline constexpr std::string_view sudokuBlanks = ".0_-*xX";

/// Reads a sudoku of the size that the rows have, or come nearest to.
Result<Sudoku> readSudoku(Rows rows, Source& source);
/// Cuts a row of side × side cells into rows.
std::vector<Row> rowsOfSudokuLine(const Row& line, int side);

/// Whether rows are a sudoku of another size than 9×9, perhaps with a slip. Mazes and pictures of such sizes
/// repeat their symbols far more often. Rows that could be a maze's codes are never taken for one.
bool resemblesOtherSudoku(Rows rows);
/// Whether the rows are as many as they are long, and a sudoku can have that size.
bool hasSudokuShape(Rows rows);

/// Whether a sudoku of another size than 9×9 would not be known for one without the line `# sudoku`.
bool needsNaming(const Sudoku& sudoku, char blank);
/// Writes a symbol of a row whose cells stand apart.
std::string sudokuField(char symbol, bool hasNumbersForLetters);
std::string rowText(const Sudoku& sudoku, int y, char blank = '.');

} // namespace gridwright
