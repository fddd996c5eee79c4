#include "core/formats/matrix.h"

#include "core/grid/limits.h"
#include "core/maze/formats/cell_drawing.h"
#include "core/sudoku/grid.h"
#include "core/text/characters.h"

#include <algorithm>

namespace gridwright {
namespace {

char32_t symbolAt(const Row& row, std::size_t x)
{
    if (row.symbols()[x] != Row::other)
        return static_cast<char32_t>(row.symbols()[x]);
    std::string_view text = row.cell(x);
    const char32_t first = codePointOf(takeCharacter(text));
    return text.empty() || text == "\uFE0F" ? first : CellGrid::longField;
}

struct MatrixCounts {
    std::size_t zeros = 0;
    std::size_t ones = 0;
    std::size_t solids = 0;
    std::size_t marks = 0;
    std::size_t gaps = 0;
    std::size_t others = 0;
    std::size_t all = 0;
};

MatrixCounts countCells(Rows rows)
{
    MatrixCounts counts;
    for (const Row& row : rows) {
        // Rows that have more than 0 and 1 show what they are in their first cells.
        for (std::size_t x = 0;
             x < row.size() && (counts.all < 8000 || counts.zeros + counts.ones == counts.all);
             ++x, ++counts.all) {
            const char32_t symbol = symbolAt(row, x);
            if (symbol == '0' || symbol == '1')
                ++(symbol == '1' ? counts.ones : counts.zeros);
            else if (symbol == '.' || symbol == ' ')
                ++counts.gaps;
            else if (isSolidSymbol(symbol))
                ++counts.solids;
            else
                ++(isFreeSymbol(symbol) && symbol != '-' && symbol != '_' ? counts.marks : counts.others);
        }
    }
    return counts;
}

bool isList(const Layout& layout)
{
    return layout.container == "python" || layout.container == "json";
}

void writeRow(const CellDrawing& drawing, int y, const Layout& layout, Output& out)
{
    const bool areApart = layout.cellsApart.value_or(layout.container != "strings");
    const std::string between = isList(layout) ? ", " : std::string{layout.delimiter.value_or(' ')};
    const std::string quote(1, layout.quote.value_or('\0') == '\0' ? '"' : *layout.quote);
    const std::string_view brackets = layout.brackets.empty() ? "[]" : std::string_view(layout.brackets);
    if (isList(layout))
        out << (areApart ? brackets.substr(0, 1) : quote);
    for (int x = 0; x < drawing.size().width; ++x) {
        const std::string& symbol = drawing.at({x, y});
        const bool isQuoted =
            isList(layout) && areApart && (layout.quote.value_or('\0') != '\0' || !isDigit(symbol.front()));
        out << (x > 0 && areApart ? between : "") << (isQuoted ? quote : "") << symbol
            << (isQuoted ? quote : "");
    }
    if (isList(layout))
        out << (areApart ? brackets.substr(1) : quote);
}

void writeOne(const CellDrawing& drawing, const Layout& layout, Output& out)
{
    const std::string_view brackets = isList(layout) ? std::string_view(layout.brackets) : "";
    const std::string_view newLine = brackets.empty() ? "\n" : "\n    ";
    const std::string_view rowBreak = isList(layout) && layout.rowsOnOneLine ? "" : newLine;
    out << brackets.substr(0, 1) << (brackets.empty() ? "" : rowBreak);
    for (int y = 0; y < drawing.size().height && out.isOpen(); ++y) {
        if (y > 0)
            out << (isList(layout) ? "," : "") << (rowBreak.empty() ? " " : rowBreak);
        writeRow(drawing, y, layout, out);
    }
    if (!brackets.empty())
        out << rowBreak.substr(0, 1) << brackets.substr(1);
}

} // namespace

bool isBinary(Rows rows)
{
    return std::ranges::all_of(rows, [](const Row& row) { return consistsOf(row.symbols(), "01"); });
}

bool isMatrix(Rows rows)
{
    if (rows.size() < 2)
        return false;
    const MatrixCounts counts = countCells(rows);
    const bool isSudokuSized =
        usualWidth(rows) == Sudoku::usualSide || usualWidth(rows) == Sudoku::usualSize.area();
    if (counts.solids > counts.ones) {
        const bool hasHashes =
            std::ranges::any_of(rows, [](const Row& row) { return row.symbols().contains('#'); });
        return counts.others * (isSudokuSized && !hasHashes ? 40 : 4) < counts.all
               && (hasHashes || counts.solids < counts.all);
    }
    if (counts.gaps > 0 && isSudokuSized)
        return false;
    // Corner codes have a 1 in their last column only for a line that points out of the maze.
    const auto lastOnes =
        std::ranges::count_if(rows, [](const Row& row) { return row.symbols().ends_with('1'); });
    const std::size_t strangers = counts.others + counts.solids + (counts.zeros > 0 ? counts.gaps : 0);
    if (strangers == 0 && counts.marks * 4 <= counts.all && counts.ones > 0)
        return lastOnes > 0 || (counts.marks > 0 && counts.zeros > 0);
    // A matrix with a few other values is refused as that, and is not read as a maze full of stray lines.
    const bool hasOnlyTwos =
        std::ranges::all_of(rows, [](const Row& row) { return consistsOf(row.symbols(), "012"); });
    return rows.size() >= 4 && lastOnes >= 2
           && (hasOnlyTwos ? counts.all >= 25
                           : counts.ones > strangers && (strangers + counts.marks) * 6 <= counts.all);
}

bool isMatrixBorder(const Row& row)
{
    const auto isSolid = [](char symbol) {
        return symbol == '1' || symbol == Row::other || isSolidSymbol(static_cast<char32_t>(symbol));
    };
    return static_cast<std::size_t>(std::ranges::count_if(row.symbols(), isSolid)) + 1 + row.size() / 16
           >= row.size();
}

Result<Maze> readMatrix(const Table& table, Source& source)
{
    const Rows rows = table.rows;
    const std::size_t width = usualWidth(rows);
    const bool hasZeros = source.layout().cells.wall.empty() && countCells(rows).zeros > 0;
    for (const Row& row : rows) {
        if (row.size() > limits::textSide)
            return source.mazeTooLarge(row.text());
        // Beside zeros, an empty field is a lost value and not a free cell.
        if (const std::size_t gap = row.symbols().find(Row::empty); gap != std::string::npos && hasZeros)
            return source.error(row.cell(gap), Message::tr("this field is empty; expected 0 or 1"),
                                Diagnostic::Topic::UnknownCell);
        if (row.size() != width || width == 0)
            return source.error(row.text(), Message::tr("this row has %n cell(s); expected %1", nullptr,
                                                        static_cast<int>(row.size()))
                                                .arg(width));
    }
    const auto rowOf = [rows](Cell at) -> const Row& { return rows[static_cast<std::size_t>(at.y)]; };
    return readCellGrid({.size = {static_cast<int>(width), static_cast<int>(rows.size())},
                         .at = [&](Cell at) { return symbolAt(rowOf(at), static_cast<std::size_t>(at.x)); },
                         .placeOf = [&](Cell at) { return rowOf(at).cell(static_cast<std::size_t>(at.x)); },
                         .frame = table.frame,
                         .isExact = table.spelling == Table::Spelling::Cells},
                        source);
}

Status writeMatrix(Entries entries, const Layout& layout, Output& out)
{
    const bool isJson = layout.container == "json";
    const bool isListOfBoards = isJson && entries.size() > 1;
    out << (isList(layout) ? "" : layout.lead) << (isListOfBoards ? "[\n" : "");
    for (const Entry& entry : entries) {
        const CellDrawing drawing(std::get<Maze>(entry.board), layout, {"1", "0", "", ""});
        const std::string_view name = drawing.isLattice() ? "matrix" : "cells";
        if (&entry != entries.data())
            out << (isJson ? ",\n" : "\n\n");
        if (layout.titlePrefix && !isJson)
            out << captionLines(entry.caption, "# ");
        if (layout.namesReading)
            out << (isJson ? "{\"" : "# ") << name << (isJson ? "\": " : "\n");
        out << (layout.container == "python" ? layout.lead : "");
        writeOne(drawing, layout, out);
        out << (layout.namesReading && isJson ? "}" : "")
            << (layout.container == "python" ? layout.tail.value_or("") : "");
    }
    out << (isListOfBoards ? "\n]\n" : "\n");
    return {};
}

} // namespace gridwright
