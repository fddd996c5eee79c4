#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridwright {

/// Undoes what web pages, mail and word processors do to a text: typographic spaces and digits, curly quotes
/// in lists, Markdown fences and `> ` in front of every line. Each character keeps its line and its column.
struct RepairedText {
    /// It has no value if the text needed no repair.
    std::optional<std::string> text;
    /// Whether fences or quote marks were taken out, which saving would not write again.
    bool hadMarkup = false;
};

RepairedText repairPastedText(std::string_view text);

} // namespace gridwright
