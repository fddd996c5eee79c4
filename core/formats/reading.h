#pragma once

#include "core/formats/format.h"
#include "core/text/source.h"

namespace gridwright {

struct ReadOptions {
    /// If set, these two override the detection of the kind and the format.
    std::optional<Kind> kind{};
    const Format* format = nullptr;

    /// These two are used only when the text is ambiguous. The extension is in lower case, without its dot.
    std::optional<Kind> preferredKind{};
    std::string extension{};

    CellReading cells{};
    /// The files that a text names are looked for here.
    std::string folder{};
    bool keepCellPlaces = false;
    Progress progress{};
};

struct Reading {
    /// The boards that were read; there is always at least one.
    std::vector<Entry> entries;
    /// The line on which each board starts.
    std::vector<int> lines;
    const Format* format = nullptr;
    Layout layout;
    std::set<Leftover> leftovers;
    std::vector<Diagnostic> warnings;
    std::optional<Alternative> alternative;
    TileChoices tileChoices;
    /// Where each cell of the first board is in the text, row by row. It is filled only if `keepCellPlaces`
    /// is set and the format has rows.
    std::vector<std::vector<Place>> cellPlaces;
};

/// The format that fits a text best. A matrix counts as the format that its rows stand in.
const Format& detectFormat(std::string_view text, const ReadOptions& options = {});

/// Reads every board of a UTF-8 text, or of the bytes of a binary format.
Result<Reading> readBoards(std::string_view text, const ReadOptions& options = {});

} // namespace gridwright
