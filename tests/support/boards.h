#pragma once

#include "core/board.h"

#include <QString>

#include <functional>

namespace gridwright::test {

/// Rows with spaces between them.
Board boardOf(const QString& rows, std::optional<Kind> kind = {});
QString rowsOf(const Board& board);
/// The boards' rows, with ` | ` between boards.
QString rowsOf(Entries entries);

inline constexpr const char* exampleMaze = "31313132 32301202 22221302 22012212 20222022 11111110";
inline constexpr const char* exampleRook =
    "........ ....p... ........ .pB.R.p. ........ ....B... ....p... ........";
inline constexpr const char* exampleSudoku =
    "...5..... .....8.92 .74.....5 8...17..9 157....8. ...2...3. .1.8..... 28....7.. ..9.5.3..";

/// Fixed, unless GRIDWRIGHT_SEED is set.
quint64 testSeed();
/// Runs a RapidCheck property from a fixed seed. The functions below may be called only inside one.
bool holds(const std::function<void()>& property, int cases = 200);

/// From `low` to `high`, both included.
int anyInt(int low, int high);
Cell anyCell(Size size);
/// Favours the hard ones: empty, open, with stray lines, and 1, 8 or 80 cells wide.
Maze anyMaze();
Maze anyMaze(Size size);
RookBoard anyRookBoard();
Sudoku anySudoku();
Board anyBoard(std::optional<Kind> kind = {});

} // namespace gridwright::test
