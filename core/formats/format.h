#pragma once

#include "core/board.h"
#include "core/text/layout.h"
#include "core/text/output.h"
#include "core/text/sample.h"

namespace gridwright {

class Collector;

/// One row of the table of formats.
struct Format {
    std::string_view name;
    Message title;
    /// No value if the format takes every kind.
    std::optional<Kind> kind{};
    /// Without dots; the first is the usual one.
    std::vector<std::string_view> extensions;

    Match (*recognise)(const Sample&) = nullptr;
    Status (*read)(Collector&) = nullptr;
    Status (*write)(Entries, const Layout&, Output&) = nullptr;

    std::size_t (*countBoards)(std::string_view text) = nullptr;

    bool holdsOneBoard = false;
    bool isBinary = false;
    /// Spares a writer the check by reading back.
    bool holdsEverything = false;
    /// Its users expect the goal in the centre.
    bool isForContests = false;

    bool fits(Kind other) const { return !kind || kind == other; }
    bool canWrite(Entries entries) const;
};

/// Core's formats, in the order in which detection tries them.
std::span<const Format> coreFormats();
/// `strings`: the default for writing, and what a text is taken for if no other format knows it.
const Format& stringsFormat();

} // namespace gridwright
