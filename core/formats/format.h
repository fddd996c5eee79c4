#pragma once

#include "core/board.h"
#include "core/text/layout.h"
#include "core/text/output.h"
#include "core/text/sample.h"

namespace gridwright {

class Collector;

/// Describes one file format, with the functions that detect, read and write it.
struct Format {
    std::string_view name;
    Message title;
    /// The only kind of board that the format holds; no value if it holds every kind.
    std::optional<Kind> kind{};
    /// File extensions without the dot. The first is the default.
    std::vector<std::string_view> extensions;

    Fit (*recognise)(const Sample&) = nullptr;
    Status (*read)(Collector&) = nullptr;
    Status (*write)(Entries, const Layout&, Output&) = nullptr;

    std::size_t (*countBoards)(std::string_view text) = nullptr;

    /// A file that must stand beside one of this format, such as a map's picture of its tiles.
    std::string_view companionName{};
    std::string (*companionBytes)() = nullptr;
    bool holdsOneBoard = false;
    bool isBinary = false;
    /// Whether the format loses nothing, so that written text need not be read back to check it.
    bool isLossless = false;
    /// Whether this is a micromouse contest format, whose users expect the goal in the centre.
    bool isForContests = false;
    /// Whether the format holds sudokus to be solved, whose digits are all givens.
    bool isForPuzzles = false;
    /// Whether the format has its own syntax, in which no character may be repaired.
    bool isMarkup = false;

    /// Whether the format holds mazes of other cells than squares.
    bool holdsAnyGrid = false;

    bool fits(Kind other) const { return !kind || kind == other; }
    bool holds(const Board& board) const
    {
        return fits(kindOf(board)) && (holdsAnyGrid || hasSquares(board));
    }
    bool canWrite(Entries entries) const;
};

/// Core's formats, in the order that decides between two which are both certain.
std::span<const Format> coreFormats();
/// The `strings` format. It is the default for writing, and reads any text that no other format recognises.
const Format& stringsFormat();
/// The `matrix` format. Detection finds it within the strings, the lists and the tables.
const Format& matrixFormat();

} // namespace gridwright
