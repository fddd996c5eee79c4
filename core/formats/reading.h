#pragma once

#include "core/formats/format.h"
#include "core/text/source.h"

namespace gridwright {

struct ReadOptions {
    /// These two override detection.
    std::optional<Kind> kind{};
    const Format* format = nullptr;

    /// These two only break ties. The extension is in lower case, without its dot.
    std::optional<Kind> preferredKind{};
    std::string extension{};

    bool keepCellPlaces = false;
    Progress progress{};
};

struct Reading {
    /// Never empty.
    std::vector<Entry> entries;
    /// The line on which each board starts.
    std::vector<int> lines;
    const Format* format = nullptr;
    Layout layout;
    std::set<Leftover> leftovers;
    std::vector<Diagnostic> warnings;
    /// Where each cell of the first board stands, row by row, if that was asked for and its format has rows.
    std::vector<std::vector<Place>> cellPlaces;
};

/// Reads every board of a UTF-8 text, or of the bytes of a binary format.
Result<Reading> readBoards(std::string_view text, const ReadOptions& options = {});

} // namespace gridwright
