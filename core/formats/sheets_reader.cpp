#include "core/formats/assembler.h"
#include "core/formats/guess.h"
#include "core/formats/matrix.h"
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
    if (field.size() > 4 && field.starts_with("**") && field.ends_with("**"))
        return field.substr(2, field.size() - 4);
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

/// Spreadsheets word their errors in the user's language, but all have this shape.
bool isSpreadsheetError(std::string_view field)
{
    const bool hasErrorShape = field.ends_with('!') || field.ends_with('?') || field.contains('/')
                               || field == "#NV" || consistsOf(field, "#");
    return (field.size() >= 3 && field.size() < 30 && field.starts_with('#') && !field.contains(' ')
            && hasErrorShape)
           || field.starts_with("Err:") || field.starts_with("Ошибка:5");
}

/// A quoted field may hold line breaks, and its record then goes on to the line with the closing quote.
std::optional<Record> nextCsvRecord(Lines& lines, char delimiter)
{
    const std::optional<std::string_view> line = lines.next();
    if (!line)
        return std::nullopt;
    const std::string_view first = lines.untrimmed();
    const auto hasOpenQuote = [](std::string_view text) { return std::ranges::count(text, '"') % 2 == 1; };
    const bool opensField = first.starts_with('"') || first.contains(std::string{delimiter, '"'});
    Lines ahead = lines.ahead();
    for (int count = 1; opensField && hasOpenQuote(first) && count <= 50 && ahead.next(); ++count) {
        if (hasOpenQuote(ahead.untrimmed())) {
            lines.moveTo(ahead);
            return Record{spanning(first, lines.untrimmed())};
        }
    }
    return Record{first, line->empty() && !first.contains(delimiter)};
}

bool isTitle(std::string_view line, const Row& row)
{
    // A spreadsheet error such as #REF! looks like a comment, but its line is a damaged row and not a title.
    for (std::size_t x = 0; x < row.size(); ++x) {
        if (isSpreadsheetError(row.cell(x)))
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
    int oddLines = 0;
    while (const std::optional<Record> record = nextCsvRecord(lines, ',')) {
        const std::string_view line = record->text.substr(0, 50);
        for (const char delimiter : {'\t', ';', ','}) {
            const Row row = fieldsOf(line, delimiter);
            const bool isRow = singleCells(row) >= 2 || row.size() >= RookBoard::side;
            if (isRow && countOf(row, Row::other) * 4 <= row.size() && !isTitle(line, row)
                && !line.contains('[') && !line.contains('{'))
                return delimiter;
        }
        if (!isComment(line) && (line.contains("= {") || line.contains("={")))
            break;
        // One line that is neither may be a damaged first row.
        if (!consistsOf(line, " \t,;\"") && !isHeadingLine(unquoted(line))
            && (++oddLines > 1 || line.find_first_of("[{") != std::string_view::npos))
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
    SheetReader(Collector& collector, char delimiter)
        : m_source(collector.source()), m_heading(m_source), m_assembler(collector), m_delimiter(delimiter)
    {
    }

    Status run(const std::function<std::optional<Record>(Lines&)>& next)
    {
        m_source.layout().delimiter = m_delimiter;
        Lines lines(m_source);
        while (const std::optional<Record> record = next(lines)) {
            if (const Status read = record->isBlank ? readBlank() : readLine(record->text); !read)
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
        line = unquoted(line.substr(0, line.find_last_not_of(std::string{m_delimiter, ' '}) + 1));
        if (line.starts_with("sep=")) {
            m_source.layout().lead = std::string("sep=") + m_delimiter + '\n';
        } else if (!m_next.table.takeNaming(line)) {
            std::string text(line);
            for (auto at = text.find("\"\""); at != std::string::npos; at = text.find("\"\"", at + 1))
                text.erase(at, 1);
            for (Lines parts(text); const auto part = parts.next();)
                m_heading.add(*part, line);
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
        if (const auto size = pairOn(part.table.rows.front().text());
            size && usualWidth(part.table.rows) > 2 && isMatrix(Rows(part.table.rows).subspan(1))) {
            part.table.frame.size = size;
            part.table.rows.erase(part.table.rows.begin());
        }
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

Fit recogniseCsv(const Sample& sample)
{
    return certainIf(delimiterOf(sample.text).value_or('\t') != '\t',
                     Message::tr("its first row has no cells parted by commas or semicolons"));
}

Fit recogniseTsv(const Sample& sample)
{
    return certainIf(delimiterOf(sample.text) == '\t',
                     Message::tr("its first row has no cells parted by tabs"));
}

Status readSheet(Collector& collector)
{
    const std::string_view text = collector.source().text();
    const char delimiter = delimiterOf(text).value_or(text.contains('\t') ? '\t' : ',');
    return readRecords(collector, delimiter,
                       [delimiter](Lines& lines) { return nextCsvRecord(lines, delimiter); });
}

Status readRecords(Collector& collector, char delimiter,
                   const std::function<std::optional<Record>(Lines&)>& next)
{
    return SheetReader(collector, delimiter).run(next);
}

} // namespace gridwright
