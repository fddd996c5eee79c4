#include "core/text/literal.h"

#include "core/grid/limits.h"
#include "core/text/characters.h"
#include "core/text/literal_scanner.h"

#include <algorithm>

namespace gridwright {
namespace {

/// One parsed item of a list.
struct Item {
    std::string_view text;
    std::optional<Scalar> scalar{};
    /// Set if the item is a list that spells one row.
    std::optional<Row> row{};
    char quote = '\0';
    bool hasCellsApart = false;
    /// The item's syntax error, if it has one that may only mean that the text is prose.
    std::optional<Diagnostic> syntaxError{};

    bool isRow() const { return row || (scalar && scalar->looksLikeRow()); }
    /// A stricter `isRow`, because short lists of numbers are often coordinates or years.
    bool isSurelyRow() const
    {
        return isRow() && (quote != '\0' || (row ? row->size() > 2 : text.size() > 4));
    }
    bool isCell() const { return scalar && scalar->looksLikeCell(); }
};

using Items = std::vector<Item>;

/// Spaces are free cells in a row of a picture, and only part the cells in any other row.
Row rowOf(std::string_view text)
{
    const bool isPicture = (text.find_first_of("#%X*") != std::string_view::npos || text.contains("█"))
                           && std::ranges::none_of(text, isDigit);
    return Row::ofCharacters(text, isPicture ? "" : " \t");
}

Item rowOfCells(std::span<const Item> cells, std::string_view text)
{
    Item item{.text = text, .row = Row(text), .hasCellsApart = true};
    for (const Item& cell : cells) {
        item.row->addField(cell.scalar ? cell.scalar->text : cell.text);
        item.quote = std::max(item.quote, cell.quote);
    }
    return item;
}

/// A C array may leave out its inner braces, and then each line of cells is a row. This joins the cells from
/// `first` on into one, if they are such a line.
void joinLineOfCells(Items& items, std::size_t first)
{
    const std::span<const Item> cells = std::span(items).subspan(std::min(first, items.size()));
    const auto isBareDigit = [](const Item& item) { return item.isCell() && item.quote == '\0'; };
    if (cells.size() < 3
        || 2 * static_cast<std::size_t>(std::ranges::count_if(cells, isBareDigit)) <= cells.size()
        || !std::ranges::all_of(cells, [](const Item& item) { return item.scalar.has_value(); }))
        return;
    Item row = rowOfCells(cells, spanning(cells.front().text, cells.back().text));
    items.resize(first);
    items.push_back(std::move(row));
}

/// Code has brackets too, as in `level[y][x - 1]`.
bool isArithmetic(const Items& items, std::string_view text)
{
    return !text.contains(',') && std::ranges::any_of(items, [](const Item& item) {
        return item.text == "-" || item.text == "+";
    });
}

bool mostly(const Items& items, bool (Item::*test)() const)
{
    const auto count = static_cast<std::size_t>(std::ranges::count_if(items, test));
    return count > 0 && 2 * count >= items.size();
}

/// The numbers 10 to 16 are cells here, though they would be rows of a narrow maze elsewhere.
bool isRowOfLargeSudoku(const Items& items)
{
    const auto isNumber = [&items](const Item& item) {
        const int number = item.scalar ? toInt(item.scalar->text).value_or(0) : 0;
        return item.isCell() || (number >= 10 && number <= std::ssize(items));
    };
    return (items.size() == 12 || items.size() == 16) && std::ranges::all_of(items, isNumber)
           && std::ranges::any_of(items, &Item::isCell);
}

/// Whether pairs of digits start and end like the border of a maze one cell wide. Other lists of pairs may be
/// coordinates, so they are not read as mazes.
bool closesLikeNarrowMaze(const Items& items)
{
    const auto symbols = [](const Item& item) {
        return item.row ? item.row->symbols() : std::string(item.text);
    };
    return std::ranges::all_of(items, &Item::isRow) && symbols(items.front()).starts_with('3')
           && symbols(items.back()).starts_with('1') && symbols(items.back()).ends_with('0');
}

class ListParser {
public:
    ListParser(Source& source, const std::function<Status(RowList)>& found)
        : m_source(source), m_scanner(source), m_found(found)
    {
    }

    Status run()
    {
        while (m_scanner.seekOpening()) {
            if (const Status read = readBareSequence(); !read)
                return read;
        }
        return {};
    }

private:
    /// Reads one item at the top level, and the rows that follow it with no brackets around them.
    Status readBareSequence()
    {
        Items items;
        bool hasCommas = false;
        while (true) {
            const std::string_view start = m_scanner.rest();
            Result<Item> item = readItem(0);
            if (!item)
                return failure(item);
            if (item->syntaxError && items.size() >= 2)
                return Failure(*item->syntaxError);
            if (!item->isRow() && (items.empty() || !item->scalar)) {
                // A quote in prose may not open a string, so only it is skipped and no list is missed.
                if (item->scalar || m_scanner.rest().size() == start.size())
                    m_scanner.moveTo(start.substr(firstCharacter(start).size()));
                break;
            }
            if (items.size() > limits::textSide)
                return m_source.mazeTooLarge(item->text);
            items.push_back(std::move(*item));

            const std::string_view end = m_scanner.rest();
            const std::string_view gap = m_scanner.skipGap();
            const auto lineEnds = std::max(std::ranges::count(gap, '\n'), std::ranges::count(gap, '\r'));
            // Brackets that touch are the sizes of an array, as in `maze[7][N + 1]`.
            const bool parts = gap.empty() || (!gap.contains(',') && lineEnds > (hasCommas ? 0 : 1));
            if (parts || (!m_scanner.atQuote() && !m_scanner.atOpeningBracket())) {
                m_scanner.moveTo(end);
                break;
            }
            hasCommas = gap.contains(',');
        }
        if (items.size() < 2 || !mostly(items, &Item::isSurelyRow))
            return {};
        const std::string_view text = spanning(items.front().text, items.back().text);
        return report(std::move(items), text, '\0', 0);
    }

    Result<Item> readItem(int depth)
    {
        if (m_scanner.atOpeningBracket())
            return readList(depth + 1);
        const Result<Scalar> scalar = m_scanner.takeScalar();
        if (!scalar)
            return Item{.text = m_scanner.rest().substr(0, 0), .syntaxError = scalar.error()};
        return Item{.text = scalar->whole, .scalar = *scalar, .quote = scalar->quote};
    }

    Result<Item> readList(int depth)
    {
        const std::string_view opening = m_scanner.take();
        if (depth > limits::bracketDepth)
            return m_source.nestedTooDeep(opening);

        Items items;
        items.reserve(10);
        std::size_t lineStart = 0;
        while (true) {
            const bool endsLine = m_scanner.skipGap().find_first_of("\r\n") != std::string_view::npos;
            const bool closes = m_scanner.rest().starts_with(closingBracket(opening.front()));
            if (depth == 1 && (closes ? lineStart > 0 : endsLine)) {
                joinLineOfCells(items, lineStart);
                lineStart = items.size();
            }
            if (closes)
                break;
            if (m_scanner.rest().empty() || !m_source.proceedTo(m_scanner.rest()))
                return handleSyntaxError(
                    items, opening, depth,
                    m_source.error(opening, Message::tr("this bracket is never closed")).error());
            Result<Item> item = readItem(depth);
            if (!item)
                return item;
            if (item->syntaxError)
                return handleSyntaxError(items, opening, depth, *item->syntaxError);
            if (items.size() <= limits::textSide)
                items.push_back(std::move(*item));
            else if (mostly(items, &Item::isSurelyRow) || (depth > 1 && mostly(items, &Item::isCell)))
                return m_source.mazeTooLarge(item->text);
            else
                items.clear(); // This is a long list of boards or edges, whose items are not needed.
        }
        return classify(std::move(items), spanning(opening, m_scanner.take()), depth);
    }

    static Result<Item> handleSyntaxError(const Items& items, std::string_view opening, int depth,
                                          Diagnostic why)
    {
        const bool beganAsRow = depth > 1 && items.size() > 2 && mostly(items, &Item::isCell);
        if (beganAsRow || mostly(items, &Item::isSurelyRow))
            return Failure(std::move(why));
        return Item{.text = opening, .syntaxError = std::move(why)};
    }

    Result<Item> classify(Items items, std::string_view text, int depth)
    {
        Item list{text};
        if (items.size() == 1 && items.front().scalar && items.front().isSurelyRow()) {
            list.row = rowOf(items.front().scalar->text);
            list.quote = items.front().quote;
        } else if (items.size() < 2 || isArithmetic(items, text)) {
            return list;
        } else if (isRowOfLargeSudoku(items)) {
            return rowOfCells(items, text);
        } else if (mostly(items, &Item::isSurelyRow)
                   || (text.front() != '(' && closesLikeNarrowMaze(items))) {
            if (const Status reported = report(std::move(items), text, text.front(), depth); !reported)
                return failure(reported);
        } else if (mostly(items, &Item::isCell)) {
            // Rows among the cells show that the bracket after those cells is missing.
            const auto isListedRow = [](const Item& item) { return item.row && item.isSurelyRow(); };
            if (std::ranges::any_of(items, isListedRow))
                return m_source.error(
                    items.front().text,
                    Message::tr(
                        "this row's bracket is missing, so that the next rows stand among its cells"));
            return rowOfCells(items, text);
        }
        return list;
    }

    Status report(Items items, std::string_view text, char bracket, int depth)
    {
        const Item& model = *std::ranges::find_if(items, &Item::isRow);
        RowList list{{}, text, bracket, model.quote, model.hasCellsApart, depth > 1};
        for (Item& item : items) {
            if (item.row)
                list.rows.push_back(std::move(*item.row));
            else if (item.scalar && !list.hasCellsApart)
                list.rows.push_back(rowOf(item.scalar->text));
            else
                return m_source.error(
                    item.text,
                    Message::tr("%1 is not a row like the others in this list").arg(inQuotes(item.text)));
        }
        return m_found(std::move(list));
    }

    Source& m_source;
    LiteralScanner m_scanner;
    const std::function<Status(RowList)>& m_found;
};

} // namespace

Status scanRowLists(Source& source, const std::function<Status(RowList)>& found)
{
    return ListParser(source, found).run();
}

} // namespace gridwright
