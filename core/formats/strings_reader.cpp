#include "core/formats/assembler.h"
#include "core/formats/guess.h"
#include "core/formats/matrix.h"
#include "core/formats/sheet_labels.h"
#include "core/formats/string_lines.h"
#include "core/formats/strings.h"
#include "core/grid/limits.h"
#include "core/maze/border.h"
#include "core/maze/rows.h"
#include "core/sudoku/formats/ruled_rows.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

/// Removes the rank numbers and file letters from a chess diagram, if the rows have them.
void dropChessLabels(std::vector<Row>& rows, Source& source)
{
    const Rows ranks = Rows(rows).first(std::min<std::size_t>(rows.size(), RookBoard::side));
    if (rows.size() != RookBoard::side + 1 || !isColumnLetters(rows.back()) || ranks[0].cell(0) != "8"
        || !hasCountingColumn(ranks))
        return;
    rows.pop_back();
    for (Row& row : rows)
        row.removeFirst();
    source.leaveOut(Leftover::Spelling);
}

/// Whether the lines are three or nine sudoku rows written in groups of three, such as `53. .7. ...`.
bool isSudokuInThrees(Paragraph lines)
{
    const auto hasOtherThanCodes = [](std::string_view line) { return !consistsOf(line, "0123 "); };
    return Row::ofCharacters(lines[0]).size() == Sudoku::usualSide
           && (lines.size() == Sudoku::usualSide
               || (lines.size() == 3 && std::ranges::any_of(lines, hasOtherThanCodes)));
}

/// Triangles with a slip in them are a clean maze of squares too, but one with many gaps in its border.
bool isSurelyAnotherBoard(Rows rows)
{
    if (!isWholeBoard(rows, std::nullopt))
        return false;
    const std::optional<Maze> maze =
        guessKind(rows) == Kind::Maze && !isMatrix(rows) ? readMazeLeniently(rows) : std::nullopt;
    return !maze || borderGaps(*maze) <= 2;
}

class StringsReader {
public:
    explicit StringsReader(Collector& collector)
        : m_collector(collector),
          m_source(collector.source()),
          m_lines(m_source),
          m_heading(m_source),
          m_assembler(collector)
    {
    }

    Status run()
    {
        while (const auto line = m_lines.next()) {
            if (const Status read = readLine(trimmed(*line)); !read)
                return read;
        }
        if (const Status ended = endParagraph(); !ended)
            return ended;
        if (m_next.table.frame.size)
            return m_source.error(m_next.table.frame.size->text, Message::tr("no rows follow this size"));
        m_heading.finish();
        return m_assembler.flush();
    }

private:
    Status readLine(std::string_view line)
    {
        if (m_paragraph.empty() && !line.empty()
            && m_collector.forcedKind().value_or(Kind::Sudoku) == Kind::Sudoku
            && m_next.table.namedKind.value_or(Kind::Sudoku) == Kind::Sudoku) {
            if (std::vector<Row> rows =
                    takeOtherSudoku(line, m_lines, m_collector.forcedKind() || m_next.table.namedKind);
                !rows.empty())
                return addOtherSudoku(line, std::move(rows));
        }
        if (line.empty() || isUnderline(line))
            return endParagraph();
        if (const GridKind* grid = gridNamedBy(line)) {
            Result<bool> read = readOtherGrid(*grid, true);
            const bool isMaze = read.value_or(true);
            while (read.value_or(false))
                read = readOtherGrid(*grid, false);
            if (isMaze)
                return read ? Status() : failure(read);
        }
        std::string_view row = withoutRemark(line);
        if (isHeadingLine(row))
            row = withoutLabel(row, m_paragraph.empty() ? lineBelow() : m_paragraph.back());
        if (isHeadingLine(row) && !continuesRows(row)) {
            const Status ended = endParagraph();
            addHeading(line);
            return ended;
        }

        if (row.size() < line.size())
            m_source.leaveOut(Leftover::Comments);
        if (const std::optional<Status> framed = readFrame(row))
            return *framed;
        if (m_paragraph.empty() && !m_next.table.frame.size) {
            m_next.table.frame.size = asSizeLine(row, m_lines.ahead());
            if (m_next.table.frame.size)
                return {};
        }
        m_paragraph.push_back(row);
        // A paragraph this long is a list of one-line boards, which can be split anywhere, or an error.
        return m_paragraph.size() > limits::textSide ? endParagraph() : Status{};
    }

    Status addOtherSudoku(std::string_view firstLine, std::vector<Row> rows)
    {
        if (firstLine.begin() != rows.front().text().begin() || hasBar(firstLine) || firstLine.contains(','))
            m_source.leaveOut(Leftover::Spelling);
        m_source.layout().cellsApart = rows.front().text().contains(' ');
        m_next.table.namedKind = Kind::Sudoku;
        return addPart(std::move(rows), true);
    }

    /// Reads the rows below a line that names a grid. It returns false if the line is only the title of
    /// another board, as it may be in a stored file. A maze that follows another needs no such line.
    Result<bool> readOtherGrid(const GridKind& grid, bool isNamed)
    {
        Lines ahead = m_lines.ahead();
        std::vector<Row> rows;
        std::vector<std::string_view> comments;
        std::string_view line = nextFilled(ahead);
        for (; isNamed && isComment(line) && isHeadingLine(line) && !gridNamedBy(line);
             line = nextFilled(ahead))
            comments.push_back(line);
        for (; !line.empty() && !isHeadingLine(withoutRemark(line)) && rows.size() <= limits::textSide;
             line = trimmed(ahead.next().value_or(""))) {
            if (withoutRemark(line) != line)
                m_source.leaveOut(Leftover::Comments);
            rows.push_back(Row::ofCharacters(withoutRemark(line), rowSeparators));
        }
        if (rows.empty())
            return false;
        Result<Maze> maze = readTiledMaze(grid, rows, m_source);
        if (isNamed ? !maze && isSurelyAnotherBoard(rows) : !maze || isSurelyAnotherBoard(rows))
            return false;

        Status added = endParagraph();
        if (added)
            added = m_assembler.flush();
        if (!added || !maze)
            return added ? failure(maze) : failure(added);
        for (const std::string_view comment : comments)
            addHeading(comment);
        for (std::size_t row = 0; row < comments.size() + rows.size(); ++row)
            nextFilled(m_lines);
        m_next = {};
        m_collector.keepPlacesOf(rows);
        added = m_collector.add({std::move(*maze), m_heading.take()}, rows.front().text());
        return added ? Result<bool>(true) : failure(added);
    }

    /// Reads the lines of numbers around a matrix: a size, with a start and a goal after it or below the
    /// rows.
    std::optional<Status> readFrame(std::string_view line)
    {
        const std::optional<NumberPair> first = pairOn(line, true);
        if (!first)
            return std::nullopt;
        Lines ahead = m_lines.ahead();
        const std::string_view next = nextFilled(ahead);
        const std::optional<NumberPair> second = pairOn(next);
        const std::string_view afterNext = nextFilled(ahead);
        GridFrame& frame = m_next.table.frame;
        const bool isAtTop = m_paragraph.empty() && !frame.size;
        if (isAtTop && !pairOn(line) && isBinaryRow(next)
            && std::cmp_equal(Row::ofCharacters(next).size(), first->first) && line.size() < 3) {
            frame.size = first;
            return Status();
        }
        if (const auto third = pairOn(afterNext);
            isAtTop && second && third && isBinaryRow(nextFilled(ahead))) {
            frame = {first, {{*second, *third}}};
            nextFilled(m_lines);
            nextFilled(m_lines);
            return Status();
        }
        const Part* last = m_assembler.lastPart();
        const bool followsMatrix =
            m_paragraph.empty() ? last && last->table.rows.front().size() > 2 && isBinary(last->table.rows)
                                : std::ranges::all_of(m_paragraph, isBinaryRow);
        if (!pairOn(line) || !second || (!afterNext.empty() && !isHeadingLine(afterNext)) || !followsMatrix)
            return std::nullopt;
        const Status ended = endParagraph();
        if (Part* part = m_assembler.lastPart(); ended && part)
            part->table.frame = {part->table.frame.size, {{*first, *second}}, true};
        nextFilled(m_lines);
        return ended;
    }

    std::string_view lineBelow() const { return trimmed(m_lines.ahead().next().value_or("")); }

    bool continuesRows(std::string_view line) const
    {
        const std::string_view below = lineBelow();
        if (m_paragraph.empty())
            return isDamagedRow(line, below);
        const bool fillsLastRow = below.empty() && !isComment(line) && !line.contains(' ') && line != "True"
                                  && line != "False"
                                  && characterCount(line) == characterCount(m_paragraph.back());
        const auto fillsInnerRow = [&] {
            return !below.empty() && !isComment(line)
                   && characterCount(line) == characterCount(m_paragraph.back())
                   && line.contains(' ') == m_paragraph.back().contains(' ')
                   && !isWholeBoard(rowPerLine(m_paragraph), m_collector.forcedKind());
        };
        return fillsLastRow || fillsInnerRow() || isDamagedRow(line, m_paragraph.back());
    }

    void addHeading(std::string_view line)
    {
        if (!m_next.table.takeNaming(line)) {
            m_heading.add(line);
            m_next.heading = line;
        }
    }

    Status endParagraph()
    {
        if (m_paragraph.empty())
            return {};
        const Status read =
            std::ranges::any_of(m_paragraph, isGrouped) ? readGrouped(m_paragraph) : readPlain(m_paragraph);
        m_paragraph.clear();
        return read;
    }

    Status readPlain(Paragraph lines)
    {
        if (lines.size() > limits::textSide)
            return m_source.mazeTooLarge(lines.back());
        m_source.layout().cellsApart = lines.front().contains(' ');
        std::vector<Row> rows = rowPerLine(lines);
        dropChessLabels(rows, m_source);
        if (lines.size() > 2 && lines.front() == std::to_string(lines.size() - 1) + " 2")
            m_source.warn(lines.front(),
                          Message::tr("this line is read as a row, though it could be the size of the rest"));
        return addPart(std::move(rows), false);
    }

    Status readGrouped(Paragraph lines)
    {
        const auto isWhole = [this](const std::vector<Row>& rows) {
            return isWholeBoard(rows, m_collector.forcedKind());
        };
        const auto isOneLineBoard = [&](std::string_view line) { return isWhole(rowPerWord({&line, 1})); };

        if (isSudokuInThrees(lines))
            return addPart(rowPerLine(lines), false);
        if (lines.size() == 1 || std::ranges::any_of(lines, isOneLineBoard))
            return readOneLineBoards(lines);
        if (std::vector<Row> rows = rowPerWord(lines); isWhole(rows))
            return addPart(std::move(rows), false);

        std::vector<Row> rows = rowPerLine(lines);
        const auto grouped = static_cast<std::size_t>(std::ranges::count_if(lines, isGrouped));
        if (isWhole(rows) || 2 * grouped < lines.size())
            return addPart(std::move(rows), false);
        return m_source.error(
            *std::ranges::find_if(lines, isGrouped),
            Message::tr("cannot tell where the rows end; expected one row a line, or one board a line"));
    }

    Status readOneLineBoards(Paragraph lines)
    {
        m_source.layout().rowsOnOneLine = true;
        for (const std::string_view& line : lines) {
            if (const Status added = addPart(rowPerWord({&line, 1}), true); !added)
                return added;
        }
        return {};
    }

    Status addPart(std::vector<Row> rows, bool standsAlone)
    {
        if (rows.empty())
            return m_source.error(m_paragraph.front(), Message::tr("this line has separators but no cells"));
        Part part = std::exchange(m_next, {});
        part.table.rows = std::move(rows);
        part.table.caption = m_heading.take();
        part.standsAlone = standsAlone;
        return m_assembler.add(std::move(part));
    }

    Collector& m_collector;
    Source& m_source;
    Lines m_lines;
    Heading m_heading;
    Assembler m_assembler;
    std::vector<std::string_view> m_paragraph;
    /// The heading, the kind and the size line that have been read for the next board.
    Part m_next;
};

} // namespace

Status readStrings(Collector& collector)
{
    return StringsReader(collector).run();
}

} // namespace gridwright
