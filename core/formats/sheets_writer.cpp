#include "core/formats/guess.h"
#include "core/formats/sheets.h"
#include "core/sudoku/rows.h"
#include "core/text/lines.h"

namespace gridwright {
namespace {

/// Each line is one quoted field that starts with a letter or `#`, so no spreadsheet takes it for a formula.
void writeCaption(const Caption& caption, std::string_view prefix, Output& out)
{
    const std::string text = captionLines(caption, prefix);
    Lines lines(text);
    while (const auto line = lines.next()) {
        out << '"';
        for (const char c : *line)
            out << (c == '"' ? "\"" : "") << c;
        out << "\"\n";
    }
}

void writeSheet(const Board& board, const Layout& layout, char delimiter, Output& out)
{
    const Size size = textSizeOf(board);
    // Labels tell a maze from a sudoku of 9×9, but say nothing of the other sizes.
    if (needsKindNamed(board, layout.blank)
        && (!layout.labels || (kindOf(board) == Kind::Sudoku && size != Sudoku::usualSize)))
        out << "# " << kindName(kindOf(board)) << '\n';
    if (layout.labels) {
        for (int x = 0; x < size.width; ++x)
            out << delimiter << columnName(x);
        out << '\n';
    }

    for (int line = 0; line < size.height && out.isOpen(); ++line) {
        // Row labels show the order, so a labelled maze is written top row first, as it is drawn.
        const int y = layout.labels && kindOf(board) == Kind::Maze ? size.height - 1 - line : line;
        if (layout.labels)
            out << rowNumber(board, y) << delimiter;
        for (int x = 0; const char symbol : rowText(board, y, layout.blank)) {
            if (x++ > 0)
                out << delimiter;
            if (symbol != '\0' && (symbol != '.' || layout.blank != '\0'))
                out << sudokuField(symbol, layout.hasNumbersForLetters && kindOf(board) == Kind::Sudoku);
        }
        out << '\n';
    }
}

Status writeSheets(Entries entries, const Layout& layout, char delimiter, Output& out)
{
    out << layout.lead;
    for (const Entry& entry : entries) {
        if (!out.isOpen())
            break;
        if (&entry != entries.data())
            out << '\n';
        if (layout.titlePrefix)
            writeCaption(entry.caption, *layout.titlePrefix, out);
        writeSheet(entry.board, layout, delimiter, out);
    }
    return {};
}

} // namespace

Status writeCsv(Entries entries, const Layout& layout, Output& out)
{
    return writeSheets(entries, layout, layout.delimiter.value_or(','), out);
}

Status writeTsv(Entries entries, const Layout& layout, Output& out)
{
    return writeSheets(entries, layout, '\t', out);
}

} // namespace gridwright
