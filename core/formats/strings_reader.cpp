#include "core/formats/assembler.h"
#include "core/formats/guess.h"
#include "core/formats/sheet_labels.h"
#include "core/formats/strings.h"
#include "core/grid/limits.h"
#include "core/maze/rows.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

using Paragraph = std::span<const std::string_view>;

constexpr std::string_view separators = " \t,;";
constexpr std::string_view codes = "0123";
/// No row of any board is longer than this, so the rest of a line need not be examined.
constexpr std::size_t longestRow = 8 * limits::textSide;

bool isUnderline(std::string_view line)
{
    return line.size() >= 3
           && (consistsOf(line, "=") || (line.size() != Sudoku::side && consistsOf(line, "-")));
}

std::string_view withoutRemark(std::string_view line)
{
    std::size_t end = line.size();
    if (line.substr(0, longestRow).contains(' ')) {
        for (const std::string_view opening : {" #", " //", " →", " ->", " =>"})
            end = std::min(end, line.find(opening));
    }
    return trimmed(line.substr(0, end));
}

/// Whether a line with a word in it is not a title but a row like `neighbour`, mistyped or followed by words.
bool isDamagedRow(std::string_view line, std::string_view neighbour)
{
    if (isComment(line))
        return false;
    const auto words = wordsOf(line, limits::textSide);
    if (words.front().size() >= 5 && consistsOf(words.front(), codes))
        return true;
    if (neighbour.empty() || isHeadingLine(neighbour))
        return false;
    if (line.size() > neighbour.size() && consistsOf(line.substr(0, neighbour.size()), "0123456789. RBp"))
        return true;

    const std::size_t length = characterCount(line);
    const std::size_t expected = characterCount(neighbour);
    const auto symbols =
        std::ranges::count_if(line, [](char c) { return isDigit(c) || c == '.' || c == ' '; });
    return length + 1 >= expected && length <= expected + 1 && 2 * static_cast<std::size_t>(symbols) >= length
           && words.size() == wordsOf(neighbour, limits::textSide).size();
}

/// Whether a line has several words that are not single cells: rows on one line, or a row in groups.
bool isGrouped(std::string_view line)
{
    if (std::ranges::all_of(line.substr(0, longestRow), [](char c) { return isDigit(c) || c == '.'; }))
        return false;
    const auto words = wordsOf(line, limits::textSide, separators);
    return words.size() > 1
           && std::ranges::any_of(words, [](auto word) { return word != firstCharacter(word); });
}

std::vector<Row> rowPerLine(Paragraph lines)
{
    std::vector<Row> rows;
    rows.reserve(lines.size());
    for (const std::string_view line : lines)
        rows.push_back(Row::ofCharacters(line, separators));
    return rows;
}

std::vector<Row> rowPerWord(Paragraph lines)
{
    std::vector<Row> rows;
    for (const std::string_view line : lines) {
        for (const std::string_view word : wordsOf(line, limits::textSide + 1 - rows.size(), separators))
            rows.push_back(Row::ofCharacters(word));
    }
    return rows;
}

/// What follows a label such as `Input:`, if that is a row like `neighbour` or a whole board; else the line.
std::string_view withoutLabel(std::string_view line, std::string_view neighbour)
{
    const std::size_t end = line.substr(0, 80).find_last_of(":=");
    const std::string_view rest = end == std::string_view::npos ? line : trimmed(line.substr(end + 1));
    if (rest.size() == line.size() || rest.size() < 3 || isComment(line)
        || !consistsOf(rest, "0123456789.RBp ,"))
        return line;
    return rest.size() == neighbour.size() || isWholeBoard(rowPerWord({&rest, 1}), {}) ? rest : line;
}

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
    return Row::ofCharacters(lines[0]).size() == Sudoku::side
           && (lines.size() == Sudoku::side
               || (lines.size() == 3 && std::ranges::any_of(lines, hasOtherThanCodes)));
}

/// Reads a line of two numbers as a size, unless it is the first row of a narrow maze or a one-line maze.
std::optional<SizeLine> asSizeLine(std::string_view line, Lines following)
{
    const auto words = wordsOf(line.substr(0, 30), 3);
    if (words.size() != 2 || line.size() > 30 || !toInt(words[0]) || !toInt(words[1]))
        return std::nullopt;
    std::optional<std::string_view> next = following.next();
    while (next && next->empty())
        next = following.next();
    if (!next)
        return std::nullopt;

    const SizeLine size{line, {*toInt(words[1]), *toInt(words[0])}};
    if (words[0].size() != words[1].size() || !consistsOf(line, "0123 \t"))
        return size;
    const auto nextWords = wordsOf(*next, 3);
    if (words[0].size() == 1)
        return nextWords.size() != 2 || nextWords[0].size() != 1 || size.size.width == 1 ? std::optional(size)
                                                                                         : std::nullopt;
    const std::size_t nextWidth = isGrouped(*next) ? nextWords[0].size() : Row::ofCharacters(*next).size();
    const bool fits =
        std::cmp_equal(nextWidth, size.size.width) || std::cmp_equal(nextWidth - 1, size.size.width);
    const bool isMaze = nextWidth == words[0].size() || isWellFormedMazeText(rowPerWord({&line, 1}));
    return fits || !isMaze ? std::optional(size) : std::nullopt;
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
        if (m_next.sizeLine)
            return m_source.error(m_next.sizeLine->text, Message::tr("no rows follow this size"));
        m_heading.finish();
        return m_assembler.flush();
    }

private:
    Status readLine(std::string_view line)
    {
        if (line.empty() || isUnderline(line))
            return endParagraph();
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
        if (m_paragraph.empty() && !m_next.sizeLine) {
            m_next.sizeLine = asSizeLine(row, m_lines.ahead());
            if (m_next.sizeLine)
                return {};
        }
        m_paragraph.push_back(row);
        // A paragraph this long is a list of one-line boards, which can be split anywhere, or an error.
        return m_paragraph.size() > limits::textSide ? endParagraph() : Status{};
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
        return fillsLastRow || isDamagedRow(line, m_paragraph.back());
    }

    void addHeading(std::string_view line)
    {
        if (const auto kind = kindNamedBy(line)) {
            m_next.table.namedKind = kind;
        } else {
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

bool opensLikeMaze(std::string_view text, const ReadOptions& options, bool hasOthersExtension)
{
    if (options.kind && options.kind != Kind::Maze)
        return false;
    std::vector<Row> rows;
    Lines lines(text);
    for (auto line = lines.next(); line && rows.size() < limits::textSide; line = lines.next()) {
        if (const auto kind = kindNamedBy(*line); kind && rows.empty())
            return kind == Kind::Maze;
        if (rows.empty() && isGrouped(*line) && isWellFormedMazeText(rowPerWord({&*line, 1})))
            return true;
        if (!line->empty() && !isHeadingLine(*line))
            rows.push_back(Row::ofCharacters(*line, " \t\","));
        else if (rows.size() > 1)
            break;
    }

    const std::optional<Maze> sketch = readMazeLeniently(rows);
    if (!sketch)
        return false;
    const std::optional<Kind> guess = guessKind(rows);
    if (!guess)
        return !hasOthersExtension && options.preferredKind != Kind::Sudoku;
    const bool isSudokuWide = rows.front().size() == Sudoku::size().area();
    return guess == Kind::Maze && (isSudokuWide || (!hasOthersExtension && isWellFormedMazeText(rows)));
}

} // namespace gridwright
