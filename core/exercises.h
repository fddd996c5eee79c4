#pragma once

// Gridwright's public C++ interface; every other header is internal. It needs C++11 and no Qt.
// Each function throws std::invalid_argument, naming the place and the cause, if the rows are not its board.

#include <string>
#include <utility>
#include <vector>

namespace gridwright {

/// A cell as `(x, y)`, counted from 0 with y upward.
using MazeCell = std::pair<int, int>;
using MazeEdge = std::pair<MazeCell, MazeCell>;

/// Every pair of side-by-side cells with no wall between them: by row from the bottom, then by column, the
/// edge up before the edge right. The rows are corner codes, the bottom row first.
std::vector<MazeEdge> mazeEdges(const std::vector<std::string>& rows);

/// How many pawns the rook attacks. The rows are 8 strings of `R`, `B`, `p` and `.`, with exactly one rook.
int attackedPawns(const std::vector<std::string>& rows);

/// Whether no digit stands twice in a row, a column or a box. The rows are 9 strings of `1`–`9` and `.`.
bool isValidSudoku(const std::vector<std::string>& rows);

} // namespace gridwright
