#include "core/sudoku/rows.h"

#include "core/text/characters.h"
#include "core/text/lines.h"
#include "core/text/square.h"

#include <algorithm>
#include <utility>

namespace gridwright {

namespace {

/// How a text writes its digits. Beside our own way, large grids are found with digits from 0 and with
/// letters alone.
class SudokuAlphabet {
public:
    SudokuAlphabet(Rows rows, int side) : m_side(side)
    {
        if (side <= Sudoku::usualSide)
            return;
        std::string symbols;
        for (const Row& row : rows)
            symbols += lowerCased(row.symbols());
        const auto count = [&symbols](std::string_view wanted) {
            return std::ranges::count_if(symbols, [wanted](char c) { return wanted.contains(c); });
        };
        const bool hasLastDigit = count(lowerCased(digitName(side))) > 0 || symbols.contains(Row::other);
        if (count("0123456789") == 0 && count("hijklmnop") > 0 && !symbols.contains(Row::other))
            m_symbols = "abcdefghijklmnop";
        else if (!hasLastDigit && count("0") > 0
                 && (count("._-*x? ") > 0 || (count("0") == side && count("1") == side)))
            m_symbols = "0123456789abcdef";
    }

    bool isOurs() const { return m_symbols.front() == '1'; }
    std::string range() const
    {
        return isOurs() ? "1–" + digitName(m_side)
                        : std::string(1, m_symbols.front()) + "–"
                              + m_symbols[static_cast<std::size_t>(m_side - 1)];
    }

    /// Gives 0 for an empty cell, and no value for anything that cannot stand in this sudoku.
    std::optional<int> digitAt(const Row& row, std::size_t x) const
    {
        char symbol = row.symbols()[x];
        symbol = symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
        int digit = static_cast<int>(m_symbols.find(symbol) + 1);
        if (digit == 0 && (symbol == Row::empty || sudokuBlanks.contains(symbol)))
            return 0;
        if (symbol == Row::other && m_side != Sudoku::usualSide) {
            if (consistsOf(row.cell(x), "0._-"))
                return 0;
            digit = toInt(row.cell(x)).value_or(0);
        }
        return digit >= 1 && digit <= m_side ? std::optional(digit) : std::nullopt;
    }

private:
    int m_side;
    std::string_view m_symbols = "123456789abcdefg";
};

} // namespace

bool hasSudokuShape(Rows rows)
{
    return isSudokuSide(rows.size()) && usualWidth(rows) == rows.size();
}

bool resemblesOtherSudoku(Rows rows)
{
    const auto side = static_cast<int>(usualWidth(rows));
    const int slack = side > Sudoku::usualSide ? 1 : 0;
    if (!isSudokuSide(side) || side == Sudoku::usualSide
        || std::abs(static_cast<int>(rows.size()) - side) > slack
        || std::ranges::all_of(rows, [](const Row& row) { return consistsOf(row.symbols(), "0123"); }))
        return false;

    const SudokuAlphabet alphabet(rows, side);
    std::array<Digits, largestSudokuSide> inColumns{};
    int digits = 0;
    int faults = 0;
    for (const Row& row : rows) {
        Digits inRow = 0;
        for (std::size_t x = 0; x < row.size() && std::cmp_less(x, side); ++x) {
            const std::optional<int> digit = alphabet.digitAt(row, x);
            const Digits own = digit.value_or(0) > 0 ? onlyDigit(*digit) : Digits{0};
            faults += int{!digit} * 2 + int{(inRow & own) != 0} + int{(inColumns[x] & own) != 0};
            digits += int{own != 0};
            inRow |= own;
            inColumns[x] |= own;
        }
    }
    // With hardly any digits it may be a picture or a rook board, unless all else is dots.
    const bool hasOnlyDots =
        std::ranges::all_of(rows, [](const Row& row) { return consistsOf(row.symbols(), ".0123456789"); });
    return faults <= side / 2 + 1 && (digits >= side || (hasOnlyDots && (digits > 0 || side != 8)));
}

namespace {

std::ptrdiff_t boxesDrawnIn(std::string_view row)
{
    return std::ranges::count_if(wordsOf(row, largestSudokuSide, "|"),
                                 [](std::string_view box) { return !trimmed(box).empty(); });
}

} // namespace

Result<Sudoku> readSudoku(Rows rows, Source& source)
{
    const int side = hasSudokuShape(rows) || resemblesOtherSudoku(rows) ? static_cast<int>(usualWidth(rows))
                                                                        : Sudoku::usualSide;
    if (const Status shape = checkSquare(rows, side, Message::tr("a sudoku"), source); !shape)
        return failure(shape);

    // Boxes that stand upright have other rules, by which the puzzle would seem to have no solution.
    if (const Size box = Houses::of(side).box;
        box.width != box.height && boxesDrawnIn(rows.front().text()) == box.width)
        return source.error(
            rows.front().text(),
            Message::tr(
                "these boxes are %1 wide and %2 high; turn the grid, so that they are %2 wide and %1 high")
                .arg(box.height)
                .arg(box.width));

    const SudokuAlphabet alphabet(rows, side);
    Sudoku sudoku(side);
    for (const Cell cell : sudoku.cells()) {
        const Row& row = rows[static_cast<std::size_t>(cell.y)];
        const auto x = static_cast<std::size_t>(cell.x);
        const std::optional<int> digit = alphabet.digitAt(row, x);
        if (!digit)
            return source.error(row.cell(x),
                                Message::tr("%1 cannot stand in a sudoku; expected 1 to %2 or a dot")
                                    .arg(inQuotes(row.cell(x)))
                                    .arg(digitName(side)));
        sudoku.setDigit(cell, *digit);
        if (const char symbol = row.symbols()[x]; symbol == Row::other && *digit > Sudoku::usualSide)
            source.layout().hasNumbersForLetters = true;
        else if (symbol != Row::other && *digit == 0)
            source.layout().blank = symbol == Row::empty ? '\0' : symbol;
    }
    if (!alphabet.isOurs()) {
        source.leaveOut(Leftover::Spelling);
        source.warnOnce(rows.front().text(), Message::tr("the symbols %1 are read as 1–%2, in their order")
                                                 .arg(alphabet.range())
                                                 .arg(digitName(side)));
    }
    return sudoku;
}

std::vector<Row> rowsOfSudokuLine(const Row& line, int side)
{
    std::vector<Row> rows;
    const auto width = static_cast<std::size_t>(side);
    for (std::size_t first = 0; first + width <= line.size(); first += width) {
        const std::string_view text = spanning(line.cell(first), line.cell(first + width - 1));
        if (text.size() == width) {
            rows.push_back(Row::ofCharacters(text));
            continue;
        }
        Row& row = rows.emplace_back(text);
        for (std::size_t x = first; x < first + width; ++x)
            row.addField(line.cell(x));
    }
    return rows;
}

bool needsNaming(const Sudoku& sudoku, char blank)
{
    if (sudoku.side() == Sudoku::usualSide)
        return false;
    std::string line;
    for (int y = 0; y < sudoku.side(); ++y)
        line += rowText(sudoku, y, blank == '\0' ? '.' : blank);
    return !resemblesOtherSudoku(rowsOfSudokuLine(Row::ofCharacters(line), sudoku.side()));
}

std::string sudokuField(char symbol, bool hasNumbersForLetters)
{
    return hasNumbersForLetters && digitOf(symbol) > 0 ? std::to_string(digitOf(symbol))
                                                       : std::string(1, symbol);
}

std::string rowText(const Sudoku& sudoku, int y, char blank)
{
    std::string text;
    for (int x = 0; x < sudoku.side(); ++x) {
        const int digit = sudoku.digit({x, y});
        text += digit == 0 ? blank : digitSymbols[static_cast<std::size_t>(digit - 1)];
    }
    return text;
}

} // namespace gridwright
