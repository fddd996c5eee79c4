#pragma once

#include "core/formats/format.h"

namespace gridwright {

struct Writing {
    std::string text;
    /// What the format could not hold, each as a noun phrase.
    std::vector<Message> losses;
};

/// Writes the boards and reads them back, so the losses are the true ones and what is written reopens.
/// A layout that would not reopen gives way to the format's standard one.
Result<Writing> writeBoards(Entries entries, const Format& format, const Layout& layout = {},
                            const Progress& progress = {});

/// One board's text with no checks, for showing it.
std::string boardText(const Board& board, const Format& format, const Layout& layout);

} // namespace gridwright
