#pragma once

#include "core/maze/maze.h"
#include "core/rook/board.h"
#include "core/sudoku/grid.h"
#include "core/text/heading.h"
#include "core/text/row.h"

#include <variant>

namespace gridwright {

using Board = std::variant<Maze, RookBoard, Sudoku>;

/// In the order of the alternatives of `Board`.
enum class Kind { Maze, Rook, Sudoku };

inline constexpr std::array allKinds{Kind::Maze, Kind::Rook, Kind::Sudoku};

/// A board as a document holds it.
struct Entry {
    Board board;
    Caption caption{};
    /// Text typed for this board that does not read yet. It is unsaved work, but no format writes it.
    std::optional<std::string> draft{};

    friend bool operator==(const Entry&, const Entry&) = default;
};

using Entries = std::span<const Entry>;

inline Kind kindOf(const Board& board)
{
    return static_cast<Kind>(board.index());
}

/// The word that files and the command line use.
std::string_view kindName(Kind kind);
std::optional<Kind> kindNamed(std::string_view name);
/// For people: `maze 7×5`, `rook board`, `sudoku`.
Message describe(const Board& board);

Size sizeOf(const Board& board);
/// How many strings a board has, and how long they are.
Size textSizeOf(const Board& board);
/// As people count that kind's rows.
int rowNumber(const Board& board, int y);
std::string rowText(const Board& board, int y, char sudokuBlank = '.');
std::vector<std::string> rowTexts(const Board& board);
/// `rows` must not be empty.
Result<Board> readRows(Kind kind, Rows rows, Source& source);

/// Whether an entry has more to it than its strings say.
bool hasExtras(const Entry& entry);
/// `typed`, with all that strings cannot express carried over from `earlier`, as far as it still fits.
Board withExtrasOf(const Board& earlier, Board typed);

} // namespace gridwright
