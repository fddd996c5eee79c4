#pragma once

#include "core/book/design.h"
#include "core/maze/maze.h"
#include "core/maze/robot_task.h"
#include "core/rook/board.h"
#include "core/sudoku/grid.h"
#include "core/text/heading.h"
#include "core/text/row.h"

#include <set>
#include <variant>

namespace gridwright {

using Board = std::variant<Maze, RookBoard, Sudoku>;

/// The kinds of board, in the same order as the alternatives of `Board`.
enum class Kind { Maze, Rook, Sudoku };

inline constexpr std::array allKinds{Kind::Maze, Kind::Rook, Kind::Sudoku};

/// How a board is shown whenever a lesson comes to it.
struct Slide {
    /// The names of the overlays that are on.
    std::set<std::string> overlays{};
    bool hidesAnswer = false;
    /// At 0 the board fits the window. Else this is the zoom in percent, around a point in board coordinates.
    int zoom = 0;
    double centreX = 0;
    double centreY = 0;
    /// The id of the algorithm that is stepped through, if any, and its step from 0.
    std::string topic{};
    int step = 0;

    friend bool operator==(const Slide&, const Slide&) = default;
};

/// A picture that lies under a maze, to be traced or compared with.
struct Underlay {
    /// It is the content of a picture's file.
    std::shared_ptr<const std::string> picture;
    /// The corners of a maze of this size, as x and y in pixels, clockwise from the top left.
    Size size;
    std::array<double, 8> corners{};
    int opacityPercent = 40;

    friend bool operator==(const Underlay& a, const Underlay& b)
    {
        return (a.picture == b.picture || *a.picture == *b.picture)
               && std::tie(a.size, a.corners, a.opacityPercent)
                      == std::tie(b.size, b.corners, b.opacityPercent);
    }
};

/// A board as a document holds it.
struct Entry {
    Board board;
    Caption caption{};
    /// Text typed for this board that cannot be parsed yet. Only recovery files store it.
    std::optional<std::string> draft{};
    StoredTask robot{};
    std::optional<Slide> slide{};
    std::optional<Underlay> underlay{};
    BookPage page{};

    friend bool operator==(const Entry&, const Entry&) = default;
};

using Entries = std::span<const Entry>;

inline Kind kindOf(const Board& board)
{
    return static_cast<Kind>(board.index());
}

/// The name of a kind in files and on the command line.
std::string_view kindName(Kind kind);
std::optional<Kind> kindNamed(std::string_view name);
/// It is null unless the board is a maze of other cells than squares.
const Tiling* tilingOf(const Board& board);
inline bool hasSquares(const Board& board)
{
    return tilingOf(board) == nullptr;
}
Status checkSquares(const Board& board);

/// The exercises, and so the homework, take mazes of squares and sudokus of 9×9.
bool suitsExercise(const Board& board);

/// Names a board for the user: `maze 7×5`, `rook board` or `sudoku`.
Message describe(const Board& board);

Size sizeOf(const Board& board);
/// How many strings a board has, and how long they are.
Size textSizeOf(const Board& board);
/// The number shown for row `y`: from 0 in a maze, the rank on a rook board, and from 1 in a sudoku.
int rowNumber(const Board& board, int y);
std::string rowText(const Board& board, int y, char sudokuBlank = '.');
std::vector<std::string> rowTexts(const Board& board);
/// Parses rows as a board of the given kind. `rows` must not be empty.
Result<Board> readRows(Kind kind, Rows rows, Source& source);

/// The boards that are the fields of one robot's task, of which the first holds the task.
Entries taskFieldsAround(Entries entries, std::size_t index);

/// Whether an entry has more than its strings can hold, such as a caption, solid cells, marks or givens.
bool hasExtras(const Entry& entry);
/// Returns `typed` with all that `earlier` has beyond its strings, as far as that still fits.
Board withExtrasOf(const Board& earlier, Board typed);

} // namespace gridwright
