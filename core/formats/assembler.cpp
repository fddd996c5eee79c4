#include "core/formats/assembler.h"

#include "core/formats/guess.h"
#include "core/formats/matrix.h"
#include "core/grid/limits.h"
#include "core/text/characters.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

std::vector<Row> rowsOf(std::span<const Part> parts)
{
    std::vector<Row> rows;
    for (const Part& part : parts)
        rows.insert(rows.end(), part.table.rows.begin(), part.table.rows.end());
    return rows;
}

/// Gives 0 if the rows are a whole board, 1 if a first row may be missing, and more if it clearly is.
int signsOfLostFirstRow(Rows rows)
{
    if (isMatrix(rows))
        return isMatrixBorder(rows.front()) ? 0 : 1 + static_cast<int>(isMatrixBorder(rows.back()));
    if (guessKind(rows).value_or(Kind::Maze) != Kind::Maze)
        return rows.size() + 1 == usualWidth(rows) ? 2 : 0;
    const auto gapsIn = [](const Row& row) {
        return static_cast<int>(
            std::ranges::count_if(row.symbols(), [](char code) { return code == '0' || code == '2'; }));
    };
    return gapsIn(rows.front()) - gapsIn(rows.back());
}

bool endsLikeMaze(const Part& part)
{
    return consistsOf(part.table.rows.back().symbols(), "01");
}

} // namespace

Status Assembler::add(Part part)
{
    if (!m_run.empty()) {
        const bool startsAnew = part.standsAlone || m_run.back().standsAlone || part.table.namedKind
                                || part.table.frame.size
                                || usualWidth(part.table.rows) != usualWidth(m_run.back().table.rows);
        const bool isLong =
            m_rows > 3 * limits::textSide || (m_rows > limits::textSide && isWhole({&m_run.back(), 1}));
        if (startsAnew || isLong) {
            if (const Status flushed = flush(); !flushed)
                return flushed;
        }
    }
    m_rows += part.table.rows.size();
    m_run.push_back(std::move(part));
    return {};
}

bool Assembler::isWhole(Parts parts) const
{
    if (parts.size() == 1)
        return isWholeBoard(parts.front().table.rows, m_collector.forcedKind());
    return isWholeBoard(rowsOf(parts), m_collector.forcedKind());
}

std::size_t Assembler::lengthOfBoard(Parts parts, std::size_t& searchedParts) const
{
    const std::size_t width = usualWidth(parts.front().table.rows);
    std::size_t rows = 0;
    for (std::size_t length = 1; length <= parts.size(); ++length) {
        rows += parts[length - 1].table.rows.size();
        const bool maySquare = width <= Sudoku::usualSide && rows <= width;
        const bool mayEndMaze = rows >= 2 && endsLikeMaze(parts[length - 1]);
        if (length > 1 && (mayEndMaze || (maySquare && rows == width)) && isWhole(parts.first(length)))
            return length;
        searchedParts = length;
        if (mayEndMaze && !maySquare)
            break;
    }
    return 1;
}

Status Assembler::flush()
{
    std::vector<Part> run = std::exchange(m_run, {});
    m_rows = 0;
    if (run.size() < 2)
        return run.empty() ? Status{} : addBoard(run);

    std::vector<Parts> boards;
    bool areAllWhole = true;
    // The parts that a failed search has covered. No search starts from them, so the time stays linear.
    std::size_t searchedParts = 0;
    for (Parts rest = run; !rest.empty(); rest = rest.subspan(boards.back().size())) {
        std::size_t length = 1;
        if (!isWhole(rest.first(1))) {
            length = searchedParts > 0 ? 1 : lengthOfBoard(rest, searchedParts);
            areAllWhole = areAllWhole && length > 1;
        }
        searchedParts -= std::min(searchedParts, length);
        boards.push_back(rest.first(length));
    }

    const bool hasTitles =
        std::ranges::any_of(Parts(run).subspan(1), [](const Part& part) { return !part.heading.empty(); });
    const bool isDoubleSpaced =
        std::ranges::all_of(run, [](const Part& part) { return part.table.rows.size() == 1; });
    if (!areAllWhole && !hasTitles && (isDoubleSpaced || isWhole(run)))
        return addBoard(run);
    for (const Parts parts : boards) {
        if (const Status added = addBoard(parts); !added)
            return added;
    }
    return {};
}

Status Assembler::addBoard(Parts parts)
{
    Source& source = m_collector.source();
    Part& first = parts.front();
    if (parts.size() > 1) {
        for (const Part& part : parts.subspan(1)) {
            if (part.heading.empty())
                continue;
            if (!isComment(part.heading)) {
                return source.error(
                    part.heading,
                    Message::tr("%1 stands inside a board; expected a row").arg(inQuotes(part.heading)));
            }
            source.skip(part.heading);
        }
        source.warn(parts[1].table.rows.front().text(),
                    Message::tr("this row and the rows above the gap are read as one board"));
        first.table.rows = rowsOf(parts);
    }
    if (const Status checked = checkHeading(first); !checked)
        return checked;
    const std::optional<NumberPair> size = first.table.frame.size;
    if (const Status added = m_collector.add(std::move(first.table));
        !added || !size || m_collector.isLastAMatrix())
        return added;
    return checkSize(*size);
}

/// A title that is as long as a row, right above a board that lacks its first row, is that row.
Status Assembler::checkHeading(const Part& part) const
{
    const Rows rows = part.table.rows;
    const std::string_view title = part.heading;
    if (title.empty() || title.starts_with("# ") || title.starts_with("//") || part.standsAlone
        || part.table.frame.size || title.end() > rows.front().text().begin()
        || std::ranges::count(std::string_view(title.end(), rows.front().text().begin()), '\n') > 1)
        return {};
    const std::size_t width = usualWidth(rows);
    const bool hasSeparators = characterCount(rows.front().text()) > width;
    const bool isAsLong = hasSeparators ? wordsOf(title, width + 1, " \t,;|").size() == width
                                              || characterCount(title) == characterCount(rows.front().text())
                                        : characterCount(title) == width;
    const int doubt = isAsLong ? signsOfLostFirstRow(rows) : 0;
    const Message why = Message::tr("%1 looks like a damaged first row; a title starts with # and a space")
                            .arg(inQuotes(title));
    if (doubt == 1)
        m_collector.source().warn(title, why);
    return doubt > 1 ? m_collector.source().error(title, why) : Status();
}

Status Assembler::checkSize(const NumberPair& line)
{
    const Size size{line.second, line.first};
    const Size characters = textSizeOf(m_collector.lastBoard());
    if (size != characters && size != sizeOf(m_collector.lastBoard())) {
        return m_collector.source().error(
            line.text,
            Message::tr("this line announces %1 rows and %2 columns, but %3 rows of %4 characters follow")
                .arg(size.height)
                .arg(size.width)
                .arg(characters.height)
                .arg(characters.width));
    }
    m_collector.source().layout().sizeLine =
        size == characters ? Layout::SizeLine::Characters : Layout::SizeLine::Cells;
    return {};
}

} // namespace gridwright
