#pragma once

#include <array>
#include <optional>
#include <string>

namespace gridwright {

/// How a file spelled its boards within its format. Readers fill it in and writers follow it, so that
/// saving keeps the form a file had. The defaults give each format's standard form.
struct Layout {
    enum class SizeLine { None, Cells, Characters };

    /// What stands before a title; with no value, titles are not written.
    std::optional<std::string> titlePrefix{};
    /// Whether the cells of a row stand apart: spaced in strings, listed in lists.
    std::optional<bool> cellsApart{};
    bool rowsOnOneLine = false;
    SizeLine sizeLine = SizeLine::None;
    /// An empty sudoku cell; '\0' is an empty field of a table.
    char blank = '.';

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

    /// Of a maze picture: how many characters a cell takes, and what stands on a corner.
    int cellWidth = 4;
    char post = 'o';

    /// A KuMir field's comments above its size, its robot and its cells, and below them.
    std::optional<std::array<std::string, 4>> comments{};
    bool hasDecimalComma = false;

    friend bool operator==(const Layout&, const Layout&) = default;
};

} // namespace gridwright
