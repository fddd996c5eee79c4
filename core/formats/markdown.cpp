#include "core/formats/collector.h"
#include "core/formats/lists.h"
#include "core/formats/sheet_labels.h"
#include "core/formats/sheets.h"
#include "core/grid/limits.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>

// The `markdown` format is a table as a web page or a chat gives it: between bars, or with a cell on each
// line.
namespace gridwright {
namespace {

bool isHeaderRule(std::string_view line)
{
    return line.contains('|') && line.contains("--") && consistsOf(line, "|-: \t");
}

/// Such a line continues the row above it.
bool isWrappedCell(std::string_view line)
{
    line = trimmed(line);
    return line.ends_with('|') && std::ranges::count(line, '|') == 1;
}

std::optional<Record> nextMarkdownRecord(Lines& lines)
{
    std::optional<std::string_view> line = lines.next();
    if (line && isHeaderRule(*line))
        line = lines.next();
    if (!line)
        return std::nullopt;
    std::string_view text = trimmed(*line);
    if (text.empty())
        return Record{text, true};
    // Blank lines within and after a row that runs over several lines mean nothing.
    bool isWrapped = false;
    for (Lines ahead = lines.ahead(); const auto next = ahead.next();) {
        if (!next->empty() && (!isWrappedCell(*next) || !text.starts_with('|')))
            break;
        if (!next->empty())
            text = spanning(text, *next);
        isWrapped = isWrapped || !next->empty();
        if (isWrapped)
            lines.moveTo(ahead);
    }
    text.remove_prefix(text.starts_with('|') ? 1 : 0);
    text.remove_suffix(text.ends_with('|') ? 1 : 0);
    return Record{text};
}

bool isBareCell(std::string_view line)
{
    return line.size() <= 4 && !line.contains(' ')
           && (toInt(line) || consistsOf(lowerCased(line), "abcdefghijklmnopqrstuvwxyz"));
}

/// Without bars, only the run of column letters tells where each row ends. Each row starts with its label.
Status readBareCells(Collector& collector)
{
    Source& source = collector.source();
    Heading heading(source);
    std::vector<std::string_view> numbers;
    std::vector<std::string_view> letters;
    Lines lines(source);
    while (const auto line = lines.next()) {
        const std::string_view cell = trimmed(*line);
        if (lowerCased(cell.substr(0, 5)) == columnName(static_cast<int>(letters.size())))
            letters.push_back(cell);
        else if (numbers.empty() && isHeadingLine(cell))
            heading.add(cell);
        else if (!cell.empty())
            numbers.push_back(cell);
        if (letters.size() > limits::textSide || numbers.size() > limits::checkedCells * 100)
            return source.mazeTooLarge(cell);
    }
    const std::size_t width = letters.size() + 1;
    if (letters.size() < 2 || numbers.empty() || numbers.size() % width != 0)
        return source.error(
            numbers.empty() ? source.text() : numbers.back(),
            Message::tr("%n cell(s) do not make rows with a label and a cell for each column letter", nullptr,
                        static_cast<int>(numbers.size())));

    Table table{{Row(spanning(letters.front(), letters.back()))}, heading.take()};
    table.rows.front().addField(letters.front().substr(0, 0));
    for (const std::string_view letter : letters)
        table.rows.front().addField(letter);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        if (index % width == 0)
            table.rows.emplace_back(spanning(numbers[index], numbers[index + width - 1]));
        table.rows.back().addField(numbers[index]);
    }
    const Status stripped = stripLabels(table, source);
    return stripped ? collector.add(std::move(table)) : stripped;
}

} // namespace

Fit recogniseMarkdown(const Sample& sample)
{
    const auto first = std::ranges::find_if(
        sample.lines, [](auto line) { return line.contains('|') || !isHeadingLine(line); });
    if (sample.lines.end() - first < 3)
        return noFit(Message::tr("it has fewer than three lines"));
    const bool hasHeader =
        first->contains('|') && !isHeaderRule(*first) && isHeaderRule(first[1]) && !isHeaderRule(first[2]);
    const auto isWrapped = [](std::string_view line) {
        return isWrappedCell(line) && line.size() > 1 && !line.contains('_');
    };
    const bool isEachCellBare =
        sample.lines.end() - first >= 8 && std::all_of(first, sample.lines.end(), isBareCell)
        && std::count_if(first, sample.lines.end(), [](auto line) { return line.size() == 1; }) * 4
               >= 3 * (sample.lines.end() - first);
    const bool hasLetters = first->starts_with('|') && isColumnLetters(Row::ofCharacters(*first, " |"));
    if (!hasHeader && !hasLetters && !isEachCellBare
        && 2 * std::ranges::count_if(sample.lines, isWrapped) < std::ssize(sample.lines))
        return noFit(Message::tr("it has no header between bars"));
    // A statement may explain its boards in tables, and then gives them as lists.
    return certainIf(recogniseLists(sample).level == Fit::No, Message::tr("its boards stand in lists"));
}

Status readMarkdown(Collector& collector)
{
    return collector.source().text().contains('|') ? readRecords(collector, '|', nextMarkdownRecord)
                                                   : readBareCells(collector);
}

} // namespace gridwright
