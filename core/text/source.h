#pragma once

#include "core/grid/cell_range.h"
#include "core/text/diagnostic.h"
#include "core/text/layout.h"

#include <set>

namespace gridwright {

/// Something in a text that is not kept with its boards, and so is lost if they are saved over that text.
enum class Leftover { Prose, Comments, ExtraFields, CellContents, UnknownWalls, Spelling };

/// Another way to read a text that has been read.
struct Alternative {
    CellReading cells;
    /// Whether it is as likely as the way that was taken, so that the user should be asked.
    bool isInDoubt = false;
};

/// What a tile map or a block of characters offers to choose from.
struct TileChoices {
    struct Tile {
        std::uint32_t number;
        int count;
        bool isSolid;
        /// The file that it is drawn in, and its place there.
        std::string picture{};
        CellRange pixels{};
    };

    std::vector<std::string> layers;
    /// These are of the layer that was read.
    std::string layer;
    std::vector<Tile> tiles;
    /// Whether the map has left it open which tiles are solid.
    bool isGuessed = false;
    std::u32string symbols;
};

class Heading;

Failure tooManyBoards();
Failure fileTooLarge();

/// A text being read, with the warnings, leftovers and layout found in it. Readers name a place by a view
/// into the text; lines and columns are worked out only when something is reported.
class Source {
public:
    explicit Source(std::string_view text, Progress progress = {});

    std::string_view text() const { return m_text; }
    Place placeOf(std::string_view part) const;

    Failure error(std::string_view where, Message message, Diagnostic::Topic topic = {}) const;
    /// The error for a maze that is over the size limit.
    Failure mazeTooLarge(std::string_view where) const;
    Failure nestedTooDeep(std::string_view bracket) const;
    void warn(std::string_view where, Message message, Diagnostic::Topic topic = {});
    void warn(Diagnostic warning);
    /// Warns unless the same message has been given already.
    void warnOnce(std::string_view where, const Message& message);
    std::vector<Diagnostic> warnings() const;

    /// Records a line that goes into no board, title or note. One warning speaks for all such lines.
    void skip(std::string_view line, int count = 1);
    void offer(const Alternative& alternative)
    {
        m_alternative = m_alternative ? m_alternative : alternative;
    }
    const std::optional<Alternative>& alternative() const { return m_alternative; }
    /// Reads a part of the text in whatever format it has, and returns false if it holds no board.
    std::function<Result<bool>(std::string_view part, Heading& above)> readOtherFormat;

    void leaveOut(Leftover what) { m_leftovers.insert(what); }
    const std::set<Leftover>& leftovers() const { return m_leftovers; }
    Layout& layout() { return m_layout; }
    TileChoices& tileChoices() { return m_tileChoices; }

    /// Reports progress up to a place; false once the reading has been cancelled.
    bool proceedTo(std::string_view where);
    bool isCancelled() const { return m_isCancelled; }

private:
    struct Bookmark {
        std::size_t offset = 0;
        int line = 1;
        int column = 1;
    };

    std::size_t offsetOf(std::string_view part) const;

    std::string_view m_text;
    /// The last place asked for; readers move forward, so finding every place takes one pass.
    mutable Bookmark m_bookmark;
    std::vector<Diagnostic> m_warnings;
    int m_unlistedWarnings = 0;
    Place m_firstSkipped;
    int m_skippedLines = 0;
    std::optional<Alternative> m_alternative;
    std::set<Leftover> m_leftovers;
    Layout m_layout;
    TileChoices m_tileChoices;
    Progress m_progress;
    std::size_t m_nextReport = 0;
    bool m_isCancelled = false;
};

} // namespace gridwright
