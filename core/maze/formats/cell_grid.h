#pragma once

#include "core/maze/formats/alphabets.h"
#include "core/maze/maze.h"
#include "core/text/number_pair.h"
#include "core/text/source.h"

namespace gridwright {

/// The lines of numbers that may stand around a grid.
struct GridFrame {
    /// The two sides, in either order.
    std::optional<NumberPair> size{};
    /// The start and then the goal, counted from 0 at the top left.
    std::optional<std::array<NumberPair, 2>> ends{};
    bool isRowFirst = false;
};

/// A picture or a matrix that has a character or a number for each cell. Its top row is row 0.
struct CellGrid {
    /// `at` gives this for a field of several characters, whose text is then its place.
    static constexpr char32_t longField = 0xFFFD;

    Size size;
    std::function<char32_t(Cell)> at;
    std::function<std::string_view(Cell)> placeOf;
    GridFrame frame{};
    /// If it is null, the alphabet with the most solid characters in the grid is taken.
    const Alphabet* alphabet = nullptr;
    /// Whether a cell may be two characters wide, as it often is in plain text.
    bool mayBeWidened = false;
    /// Whether the text itself says that each character is a cell, so that it is never a lattice.
    bool isExact = false;
    /// The one row that is shorter than the others, if there is just one. It may only lack trailing spaces.
    std::optional<int> shortRow{};
};

/// Reads a lattice as a maze of thin walls, and any other grid as free and solid cells.
Result<Maze> readCellGrid(const CellGrid& grid, Source& source);

/// What a grid holds, at the grid's own positions. Its top row is row 0.
struct SolidGrid {
    enum class Form { Unsaid, Lattice, Cells };

    Size size;
    BitPlane solid;
    std::optional<Cell> start{};
    std::vector<Cell> goals{};
    /// A grid that is said to be a lattice may have solid cells too.
    Form form = Form::Unsaid;
    /// Whether just two free cells on the border are the way in and the way out.
    bool hasEntrances = false;
};

/// Does the same for a grid whose solid cells are known already, such as tiles or pixels.
Result<Maze> readSolidGrid(const SolidGrid& grid, Source& source);

} // namespace gridwright
