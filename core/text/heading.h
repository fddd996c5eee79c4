#pragma once

#include "core/text/diagnostic.h"

#include <optional>

namespace gridwright {

class Source;

struct Caption {
    std::string title{};
    std::string notes{};

    friend bool operator==(const Caption&, const Caption&) = default;
};

/// Receives each board that a reader finds, with the text at which it starts and its caption.
template <class T>
using Sink = std::function<Status(T board, std::string_view where, Caption caption)>;

/// Whether there are two letters in a row that are not just rook pieces or sudoku blanks.
bool holdsWord(std::string_view line);
bool isComment(std::string_view line);
/// Whether a line is a title: a comment, a line with a word in it, or an expected answer such as `→ 2`.
bool isHeadingLine(std::string_view line);

/// Gathers the lines above a board: the first is its title and the rest are its notes.
class Heading {
public:
    explicit Heading(Source& source) : m_source(source) {}

    /// If the text is a copy, `where` is its place in the source.
    void add(std::string_view line, std::optional<std::string_view> where = {});
    Caption take();
    /// Call at the end of the text. Lines with no board after them are reported as passed over.
    void finish();

private:
    Source& m_source;
    Caption m_caption;
    std::string_view m_firstLine;
    int m_lineCount = 0;
};

/// The lines for a caption above a board. Each starts with `prefix`; if that is empty, a line that would not
/// be read back as a title starts with `# `.
std::string captionLines(const Caption& caption, std::string_view prefix);

} // namespace gridwright
