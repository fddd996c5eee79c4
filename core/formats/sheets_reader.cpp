#include "core/formats/assembler.h"
#include "core/formats/guess.h"
#include "core/formats/sheet_labels.h"
#include "core/formats/sheets.h"
#include "core/grid/limits.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

/// The most fields in a row: those of the widest board, plus room for labels and a spare column.
constexpr std::size_t mostFields = limits::textSide + 3;

std::string_view unquoted(std::string_view field)
{
    field = trimmed(field);
    const bool isQuoted = field.size() >= 2 && field.starts_with('"') && field.ends_with('"');
    return isQuoted ? field.substr(1, field.size() - 2) : field;
}

Row fieldsOf(std::string_view line, char delimiter)
{
    Row row(line);
    for (std::size_t start = 0; start <= line.size() && row.size() < mostFields;) {
        const std::size_t end = std::min(line.find(delimiter, start), line.size());
        row.addField(unquoted(line.substr(start, end - start)));
        start = end + 1;
    }
    return row;
}

std::size_t countOf(const Row& row, char symbol)
{
    return static_cast<std::size_t>(std::ranges::count(row.symbols(), symbol));
}

std::size_t singleCells(const Row& row)
{
    return row.size() - countOf(row, Row::other) - countOf(row, Row::empty);
}

bool isTitle(std::string_view line, const Row& row)
{
    // A spreadsheet error such as #REF! looks like a comment, but its line is a damaged row and not a title.
    for (const std::string_view error : {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
                                         "#ДЕЛ/0!", "#Н/Д", "#ИМЯ?", "#ЗНАЧ!", "#ССЫЛКА!"}) {
        if (line.contains('#') && line.contains(error))
            return false;
    }
    if (line.starts_with('#') && !line.starts_with("# ") && singleCells(row) >= 2)
        return false;
    return isComment(unquoted(line))
           || (holdsWord(line) && singleCells(row) <= countOf(row, Row::other) && !isColumnLetters(row));
}

/// The delimiter of the first line that is not a title, if that line is a row of short fields.
std::optional<char> delimiterOf(std::string_view text)
{
    Lines lines(text.substr(0, std::size_t{1} << 16));
    while (lines.next()) {
        const std::string_view line = lines.untrimmed().substr(0, 50);
        if (line.starts_with("```"))
            continue;
        for (const char delimiter : {'\t', ';', ','}) {
            const Row row = fieldsOf(line, delimiter);
            const bool isRow = singleCells(row) >= 2 || row.size() >= RookBoard::side;
            if (isRow && countOf(row, Row::other) * 4 <= row.size() && !isTitle(line, row)
                && !line.contains('[') && !line.contains('{'))
                return delimiter;
        }
        if (!consistsOf(line, " \t,;\"") && !isHeadingLine(unquoted(line)))
            break;
    }
    return std::nullopt;
}

/// Whether these are the top rows of a maze whose row labels count down and have not reached 0 yet. A first
/// field above 3 cannot be a corner code, so it must be a label.
bool awaitsBottomRow(Rows rows)
{
    if (rows.empty() || toInt(rows.front().cell(0)).value_or(0) <= 3 || rows.back().cell(0) == "0")
        return false;
    return (rows.size() == 1 || hasCountingColumn(rows))
           && consistsOf(rows.front().symbols().substr(1), "0123");
}

class SheetReader {
public:
    explicit SheetReader(Collector& collector)
        : m_source(collector.source()),
          m_heading(m_source),
          m_assembler(collector),
          m_delimiter(delimiterOf(m_source.text()).value_or(m_source.text().contains('\t') ? '\t' : ','))
    {
    }

    Status run()
    {
        m_source.layout().delimiter = m_delimiter;
        Lines lines(m_source);
        while (const auto line = lines.next()) {
            const bool isBlank = line->empty() && !lines.untrimmed().contains(m_delimiter);
            if (const Status read = isBlank ? readBlank() : readLine(lines.untrimmed()); !read)
                return read;
        }
        if (const Status ended = endSheet(); !ended)
            return ended;
        m_heading.finish();
        return m_assembler.flush();
    }

private:
    Status readBlank()
    {
        // The labels show where a labelled sheet ends, so blank lines inside one are ignored.
        const bool hasHeader = !m_rows.empty() && isColumnLetters(m_rows.front());
        return (hasHeader && m_rows.front().symbols().starts_with(Row::empty)) || awaitsBottomRow(m_rows)
                   ? Status{}
                   : endSheet();
    }

    Status readLine(std::string_view line)
    {
        Row row = fieldsOf(line, m_delimiter);
        if (isTitle(line, row)) {
            if (m_rows.size() < RookBoard::side && std::ranges::all_of(m_rows, isEmptyRow))
                m_rows.clear(); // the blank lines above a title
            const Status ended = endSheet();
            addHeading(line);
            return ended;
        }
        if (m_rows.empty() && std::exchange(m_followsTitle, false) && isEmptyRow(row)) {
            m_gapBelowTitle = row;
            return {};
        }
        if (m_rows.size() >= mostFields)
            return m_source.mazeTooLarge(line);

        const bool isLetters = isColumnLetters(row);
        const bool hasHeader = !m_rows.empty() && isColumnLetters(m_rows.front());
        const bool isFooter = isLetters && !hasHeader && !std::ranges::all_of(m_rows, isEmptyRow);
        if (isLetters && !isFooter) {
            if (!hasHeader)
                m_rows.clear();
            if (const Status ended = endSheet(); !ended)
                return ended;
            m_lettersBefore = hasHeader;
        }
        if (!m_rows.empty() || !isEmptyRow(row) || !m_followsFooter)
            m_rows.push_back(std::move(row));
        m_followsFooter = isFooter || (m_followsFooter && m_rows.empty());
        return isFooter ? endSheet() : Status{};
    }

    void addHeading(std::string_view line)
    {
        line = unquoted(line.substr(0, line.find_last_not_of(m_delimiter) + 1));
        if (line.starts_with("sep=")) {
            m_source.layout().lead = std::string("sep=") + m_delimiter + '\n';
        } else if (const auto kind = kindNamedBy(line)) {
            m_next.table.namedKind = kind;
        } else {
            std::string text(line);
            for (auto at = text.find("\"\""); at != std::string::npos; at = text.find("\"\"", at + 1))
                text.erase(at, 1);
            m_heading.add(text);
            m_next.heading = line;
            m_followsTitle = true;
        }
    }

    Status endSheet()
    {
        m_followsTitle = false;
        const std::optional<Row> gap = std::exchange(m_gapBelowTitle, std::nullopt);
        // Letters may stand both above a board and below it.
        const bool isSecondLetters =
            std::exchange(m_lettersBefore, false)
            && std::ranges::all_of(Rows(m_rows).subspan(m_rows.empty() ? 0 : 1), isEmptyRow);
        if (m_rows.empty() || isSecondLetters) {
            m_rows.clear();
            return {};
        }

        Part part = std::exchange(m_next, {});
        part.table.rows = std::exchange(m_rows, {});
        part.table.caption = m_heading.take();
        if (const Status stripped = stripLabels(part.table, m_source); !stripped)
            return stripped;
        part.standsAlone = m_source.layout().labels;
        return part.standsAlone ? m_assembler.add(std::move(part)) : addUnlabelled(std::move(part), gap);
    }

    /// Splits a sheet without labels into boards. A line of only delimiters is either an empty row of a board
    /// or a blank line that a spreadsheet has padded.
    Status addUnlabelled(Part part, const std::optional<Row>& gapBelowTitle)
    {
        std::vector<Row> rows = std::exchange(part.table.rows, {});
        std::vector<Row> filled = rows;
        std::erase_if(filled, isEmptyRow);
        const bool isMaze = !filled.empty() && guessKind(filled).value_or(Kind::Maze) == Kind::Maze;
        const std::size_t side = usualWidth(rows);
        if (!isMaze && gapBelowTitle && rows.size() + 1 == side)
            rows.insert(rows.begin(), *gapBelowTitle)->truncate(side);

        for (auto start = rows.begin(); start != rows.end();) {
            auto end = isMaze ? std::find_if(start, rows.end(), isEmptyRow)
                              : start + std::min(static_cast<std::ptrdiff_t>(side), rows.end() - start);
            if (end != rows.end() && !isEmptyRow(*end))
                end = rows.end(); // There are too many rows; the board's reader will report that.
            part.table.rows.assign(start, end);
            if (start != end) {
                if (const Status added = m_assembler.add(std::exchange(part, {})); !added)
                    return added;
            }
            start = std::all_of(end, rows.end(), isEmptyRow) ? rows.end() : end + 1;
        }
        return {};
    }

    Source& m_source;
    Heading m_heading;
    Assembler m_assembler;
    char m_delimiter;
    std::vector<Row> m_rows;
    /// The heading and the kind that have been read for the next board.
    Part m_next;
    std::optional<Row> m_gapBelowTitle;
    bool m_followsTitle = false;
    bool m_followsFooter = false;
    bool m_lettersBefore = false;
};

} // namespace

Match recogniseCsv(const Sample& sample)
{
    return delimiterOf(sample.text).value_or('\t') != '\t' ? Match::Yes : Match::No;
}

Match recogniseTsv(const Sample& sample)
{
    return delimiterOf(sample.text) == '\t' ? Match::Yes : Match::No;
}

Status readSheet(Collector& collector)
{
    return SheetReader(collector).run();
}

} // namespace gridwright
