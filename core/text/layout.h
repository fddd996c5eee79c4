#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

namespace gridwright {

/// What the user has said about a picture or a matrix that has a character for each cell.
struct CellReading {
    /// The characters or numbers that are solid. If there are none, the picture's alphabet decides.
    std::string wall{};
    /// Whether even a lattice is read as a cell for each character.
    bool keepsCells = false;
    /// The layer of a tile map. If it has no name, the likeliest one is taken.
    std::string layer{};
    /// These characters have these roles, whatever the alphabet says.
    std::string start{};
    std::string goal{};
    std::string free{};

    friend bool operator==(const CellReading&, const CellReading&) = default;
};

/// The details of how a file wrote its boards within its format. Readers fill it in and writers follow it, so
/// that saving keeps the file's style. The defaults give each format's standard style.
struct Layout {
    enum class SizeLine { None, Cells, Characters };

    /// What stands before a title; with no value, titles are not written.
    std::optional<std::string> titlePrefix{};
    /// Whether a row's cells are separate: spaced out in strings, or separate items in lists.
    std::optional<bool> cellsApart{};
    bool rowsOnOneLine = false;
    SizeLine sizeLine = SizeLine::None;
    /// The symbol for an empty sudoku cell; '\0' stands for an empty field of a table.
    char blank = '.';

    /// Whether a sudoku's digits after 9 are written as 10 to 16, where its cells stand apart.
    bool hasNumbersForLetters = false;
    /// What stands before and after a board on its line, such as `board=` and `;`.
    std::string lead{};
    std::optional<std::string> tail{};
    /// The outer brackets of a list; empty if it has none.
    std::string brackets = "[]";
    /// The quote of a list's items; '\0' for bare numbers.
    std::optional<char> quote{};
    bool listOfBoards = false;

    std::optional<char> delimiter{};
    bool labels = true;

    /// For a maze picture: how many characters wide a cell is, and the character drawn at each corner.
    int cellWidth = 4;
    char post = 'o';
    char levelWall = '-';

    struct Symbols {
        std::string solid;
        std::string free;
        std::string start;
        std::string goal;

        friend bool operator==(const Symbols&, const Symbols&) = default;
    };
    /// For blocks and matrices: how they were read and drawn, and the format that a matrix's rows stand in.
    CellReading cells{};
    Symbols symbols{};
    std::string_view container = "strings";
    bool isCellPerCharacter = false;
    /// Whether a line such as `# cells` is written, without which the board would reopen as another.
    bool namesReading = false;
    /// Whether a sudoku's grid has no rules between its boxes.
    bool isBareGrid = false;
    /// Whether a KuMir file writes its numbers with a decimal comma.
    bool hasDecimalComma = false;

    /// A KuMir file's comments: those above the size, above the robot, above the first cell, and after it.
    std::optional<std::array<std::string, 4>> comments{};

    /// A map is saved into the text that it was read from, so that all else in it stays.
    struct Original {
        std::shared_ptr<const std::string> text;
        std::string folder;

        friend bool operator==(const Original&, const Original&) = default;
    };
    Original original{};
    /// The folder of the file that is being read or written.
    std::string folder{};

    friend bool operator==(const Layout&, const Layout&) = default;
};

} // namespace gridwright
