#pragma once

#include "core/formats/collector.h"

// A matrix has a number or a character for each cell. It is not a syntax of its own: the strings, the lists
// and the tables find its rows, and these functions read them.
namespace gridwright {

/// Whether the rows are solid and free cells and not corner codes, a rook board or a sudoku.
bool isMatrix(Rows rows);
/// Whether the rows have only 0 and 1, and so could be a matrix as well as corner codes.
bool isBinary(Rows rows);
/// Whether a matrix's row is nearly all solid.
bool isMatrixBorder(const Row& row);

Result<Maze> readMatrix(const Table& table, Source& source);
Status writeMatrix(Entries entries, const Layout& layout, Output& out);

} // namespace gridwright
