#pragma once

#include "core/text/diagnostic.h"

namespace gridwright {

class Source;

struct Caption {
    std::string title{};
    std::string notes{};

    friend bool operator==(const Caption&, const Caption&) = default;
};

/// Takes each board that a reader finds, with the text it starts at.
template <class T>
using Sink = std::function<Status(T board, std::string_view where, Caption caption)>;

/// Whether there are two letters in a row that are not just rook pieces or sudoku blanks.
bool holdsWord(std::string_view line);
bool isComment(std::string_view line);
/// A title starts with `#` or holds a word. An expected answer, as in `→ 2`, counts as one too.
bool isHeadingLine(std::string_view line);

/// Gathers the lines above a board: the first is its title and the rest are its notes.
class Heading {
public:
    explicit Heading(Source& source) : m_source(source) {}

    void add(std::string_view line);
    Caption take();
    /// Ends the text: lines that no board followed are left over.
    void finish();

private:
    Source& m_source;
    Caption m_caption;
    bool m_hasLines = false;
};

/// The lines that put a caption above a board, each starting with `prefix` where that reads back.
std::string captionLines(const Caption& caption, std::string_view prefix);

} // namespace gridwright
