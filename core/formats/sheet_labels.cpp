#include "core/formats/sheet_labels.h"

#include "core/formats/guess.h"
#include "core/maze/rows.h"
#include "core/sudoku/houses.h"
#include "core/text/characters.h"

#include <algorithm>

namespace gridwright {
namespace {

std::size_t filledWidth(const Row& row)
{
    return row.symbols().find_last_not_of(Row::empty) + 1;
}

std::optional<int> labelOf(const Row& row)
{
    const auto number = row.size() > 0 ? toNumber(row.cell(0)) : std::nullopt;
    return number && *number >= 0 && *number < 1e6 ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::size_t endOfLetters(const Row& row)
{
    const std::size_t start = row.symbols().starts_with(Row::empty) ? 1 : 0;
    std::size_t x = start;
    while (x < row.size() && lowerCased(row.cell(x).substr(0, 4)) == columnName(static_cast<int>(x - start)))
        ++x;
    return x;
}

/// Drops empty fields past the lettered columns, or all fields there if the header names a remarks column.
void cutToLetters(std::vector<Row>& rows, const Row& letters, Source& source)
{
    const std::size_t width = endOfLetters(letters);
    const bool hasRemarks = filledWidth(letters) > width;
    if (hasRemarks)
        source.leaveOut(Leftover::ExtraFields);
    for (Row& row : rows)
        row.truncate(hasRemarks ? width : std::max(width, filledWidth(row)));
}

/// Whether a row is a header of column numbers, as pandas writes it. The rows below are checked too, because
/// a sudoku's first row could also be an empty cell followed by 1 to 8.
bool isColumnNumbers(const Row& row, Rows below)
{
    const std::size_t width = filledWidth(row);
    if (std::ranges::all_of(below, isEmptyRow) || width < 3 || row.symbols()[0] != Row::empty
        || (row.cell(1) != "0" && (row.cell(1) != "1" || below.size() < 9)))
        return false;
    for (std::size_t x = 1; x < width; ++x) {
        if (toInt(row.cell(x)) != *toInt(row.cell(1)) + static_cast<int>(x) - 1)
            return false;
    }
    const bool isLettered =
        std::ranges::all_of(below, [](const Row& other) { return isLetter(codePointOf(other.cell(0))); });
    return hasCountingColumn(below) || isLettered;
}

/// Removes the empty columns around a board, because spreadsheets pad rows to the width of the whole sheet.
void dropSpareColumns(std::vector<Row>& rows)
{
    const auto isIndentedCodes = [](const Row& row) {
        const std::string_view cells = trimmed(row.symbols());
        return row.symbols().starts_with(Row::empty) && cells.size() != 1 && consistsOf(cells, "0123");
    };
    const auto hasZero = [](const Row& row) { return row.symbols().contains('0'); };
    while (std::ranges::all_of(rows, isIndentedCodes) && std::ranges::any_of(rows, hasZero)) {
        for (Row& row : rows)
            row.removeFirst();
    }

    const std::size_t filled = filledWidth(std::ranges::max(rows, {}, filledWidth));
    if (filled == usualWidth(rows))
        return;
    std::vector<Row> cut = rows;
    for (Row& row : cut)
        row.truncate(filled);
    const auto isFull = [](const Row& row) { return isEmptyRow(row) || !row.symbols().contains(Row::empty); };
    const bool hasNoGaps = filled > 1 && std::ranges::all_of(cut, isFull)
                           && std::ranges::count_if(cut, isEmptyRow) * 2 < std::ssize(cut);
    std::size_t width = filled;
    if (!hasNoGaps || guessKind(cut) == Kind::Rook)
        width = std::max<std::size_t>(filled,
                                      guessKind(rows) == Kind::Rook ? RookBoard::side : Sudoku::usualSide);
    // A sudoku's last columns may be empty.
    if (!hasNoGaps && isSudokuSide(rows.size()) && filled <= rows.size() && rows.size() <= usualWidth(rows))
        width = rows.size();
    for (Row& row : rows)
        row.truncate(width);
}

Status takeRowLabels(Table& table, Source& source)
{
    std::vector<Row>& rows = table.rows;
    std::erase_if(rows, isEmptyRow);
    if (rows.empty())
        return {};
    const std::vector<Row> labelled = rows;
    for (Row& row : rows)
        row.removeFirst();

    const int first = labelOf(labelled.front()).value_or(0);
    const int last = labelOf(labelled.back()).value_or(0);
    if (!guessKind(rows) && !table.namedKind && (last == 0 || first == 1) && first != last)
        table.namedKind = last == 0 ? Kind::Maze : Kind::Sudoku;
    const std::optional<Kind> kind = table.namedKind ? table.namedKind : guessKind(rows);
    if (kind == Kind::Rook && first == 1 && last == RookBoard::side)
        source.warn(labelled.front().cell(0),
                    Message::tr("the first row is read as rank 8, whatever its label"));
    if (kind && kind != Kind::Maze)
        return {};

    const int step = first <= last ? 1 : -1;
    for (int expected = first; const Row& row : labelled) {
        if (!labelOf(row))
            return source.error(
                row.cell(0),
                Message::tr("found the row label %1; expected a number").arg(inQuotes(row.cell(0))));
        if (labelOf(row) != expected)
            return source.error(
                row.cell(0),
                Message::tr("found the row label %1; expected %2").arg(inQuotes(row.cell(0))).arg(expected));
        expected += step;
    }
    if (step < 0) {
        // Only corner codes are labelled from the bottom up.
        table.spelling = Table::Spelling::Codes;
        std::ranges::reverse(rows);
    }
    return {};
}

} // namespace

bool isEmptyRow(const Row& row)
{
    return filledWidth(row) == 0;
}

bool isColumnLetters(const Row& row)
{
    const std::size_t end = endOfLetters(row);
    const std::size_t next = row.symbols().find_first_not_of(Row::empty, end);
    return end >= (row.symbols().starts_with(Row::empty) ? 3 : 2)
           && (next == std::string::npos
               || (characterCount(row.cell(next)) > 3 && holdsWord(row.cell(next))));
}

bool hasCountingColumn(Rows rows)
{
    const auto countsBy = [rows](int step) {
        const auto breaks = [step](const Row& a, const Row& b) {
            return !labelOf(a) || labelOf(b) != *labelOf(a) + step;
        };
        return std::ranges::adjacent_find(rows, breaks) == rows.end();
    };
    return rows.size() >= 2 && (countsBy(1) || countsBy(-1));
}

Status stripLabels(Table& table, Source& source)
{
    std::vector<Row>& rows = table.rows;
    bool hasRowLabels = false;
    if (const auto found = std::ranges::find_if(rows, isColumnLetters); found != rows.end()) {
        const Row letters = std::move(*found);
        rows.erase(found);
        hasRowLabels = letters.symbols().starts_with(Row::empty);
        std::erase_if(rows, isColumnLetters);
        cutToLetters(rows, letters, source);
        if (std::ranges::all_of(rows, isEmptyRow) && (hasRowLabels || rows.empty()))
            return source.error(letters.text(), Message::tr("these column letters have no rows"));
    } else if (isColumnNumbers(rows.front(), Rows(rows).subspan(1))) {
        hasRowLabels = true;
        rows.erase(rows.begin());
    } else {
        dropSpareColumns(rows);
        if (hasCountingColumn(rows) && !isWellFormedMazeText(rows)) {
            Table without = table;
            Source silent(source.text());
            hasRowLabels = takeRowLabels(without, silent) && isWellFormedMazeText(without.rows);
        }
    }

    source.layout().labels = hasRowLabels;
    return hasRowLabels ? takeRowLabels(table, source) : Status{};
}

} // namespace gridwright
