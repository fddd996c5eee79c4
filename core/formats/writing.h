#pragma once

#include "core/formats/format.h"

namespace gridwright {

struct Writing {
    std::string text;
    /// What the format could not hold, each as a noun phrase.
    std::vector<Message> losses;
};

/// Writes the boards and reads them back, to find what the format loses and to check that the text reopens.
/// If it does not reopen with this layout, the format's standard layout is used instead.
Result<Writing> writeBoards(Entries entries, const Format& format, const Layout& layout = {},
                            const Progress& progress = {});

/// Lists why the program that owns the format would refuse these boards, in a file with this extension.
std::vector<Message> cautionsFor(Entries entries, const Format& format, std::string_view extension);
/// The layout for a new file with this extension. `listSeparator` is what the user's spreadsheet expects.
Layout standardLayout(const Format& format, std::string_view extension, char listSeparator = ',');

/// Writes one board for display, without reading it back.
std::string boardText(const Board& board, const Format& format, const Layout& layout);

} // namespace gridwright
