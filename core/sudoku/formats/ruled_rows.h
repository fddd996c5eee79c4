#pragma once

#include "core/text/lines.h"
#include "core/text/row.h"

namespace gridwright {

// The rows of a sudoku as people draw them, with or without lines between the boxes.

bool hasBar(std::string_view line);
/// Whether a line is a horizontal rule. If dashes stand for empty cells, a row of `side` dashes is none.
bool isRule(std::string_view line, bool hasDashBlanks, std::size_t side);
/// Splits a line into cells, skipping spaces, commas and bars. With `asTokens`, a run of symbols is one cell.
Row cellsOn(std::string_view line, bool asTokens);

/// Takes the rows of a sudoku of another size than 9×9, which starts with the line `first` and goes on in
/// `rest`. If there is no such sudoku it takes nothing. With `isNamed`, the right shape is enough.
std::vector<Row> takeOtherSudoku(std::string_view first, Lines& rest, bool isNamed);
/// Whether the first board of a text is such a sudoku.
bool startsWithOtherSudoku(std::string_view text);

} // namespace gridwright
