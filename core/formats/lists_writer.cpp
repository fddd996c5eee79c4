#include "core/formats/guess.h"
#include "core/formats/lists.h"
#include "core/sudoku/rows.h"

#include <utility>

namespace gridwright {
namespace {

struct Language {
    char quote;
    std::string_view nothing;
    std::string_view indent;
};

constexpr Language python{'\'', "None", "    "};
constexpr Language json{'"', "null", "  "};

void writeCells(std::string_view row, std::string_view quote, const Language& language,
                std::string_view brackets, Output& out)
{
    out << brackets.front();
    for (std::string_view separator; const char symbol : row) {
        out << std::exchange(separator, ", ") << quote;
        if (symbol != '\0')
            out << sudokuField(symbol, quote.empty());
        else if (quote.empty())
            out << language.nothing;
        out << quote;
    }
    out << brackets.back();
}

void writeList(const Board& board, const Layout& layout, const Language& language, std::string_view margin,
               Output& out)
{
    // The exercises pass a maze as a list of strings, and the other boards as lists of lists of cells.
    const bool cellsApart = layout.cellsApart.value_or(kindOf(board) != Kind::Maze);
    const bool asNumbers = layout.quote == '\0' && cellsApart && kindOf(board) != Kind::Rook;
    const std::string quote(asNumbers ? 0 : 1,
                            layout.quote == '\0' ? language.quote : layout.quote.value_or(language.quote));
    const char blank = (asNumbers && layout.blank != '\0') ? '0' : layout.blank;

    const std::string_view brackets = layout.brackets;
    const bool isBlock = !layout.rowsOnOneLine && !brackets.empty();
    const std::string rowBreak = '\n' + std::string(margin) + std::string(isBlock ? language.indent : "");

    out << brackets.substr(0, 1) << (isBlock ? rowBreak : "");
    for (int y = 0; y < textSizeOf(board).height && out.isOpen(); ++y) {
        if (y > 0)
            out << ',' << (layout.rowsOnOneLine ? " " : rowBreak);
        if (cellsApart)
            writeCells(rowText(board, y, blank), quote, language, brackets.empty() ? "[]" : brackets, out);
        else
            out << quote << rowText(board, y, blank == '\0' ? '.' : blank) << quote;
    }
    if (isBlock)
        out << '\n' << margin;
    out << brackets.substr(brackets.size() / 2);
}

/// Puts the boards into one outer list if asked to, and else one after another.
template <class WriteEntry>
void writeAll(Entries entries, const Layout& layout, bool asOneList, const Language& language, Output& out,
              WriteEntry writeEntry)
{
    if (asOneList)
        out << layout.lead << "[\n" << language.indent;
    for (const Entry& entry : entries) {
        if (!out.isOpen())
            return;
        if (&entry != entries.data())
            out << (asOneList ? ",\n" + std::string(language.indent) : "\n\n");
        writeEntry(entry, asOneList ? language.indent : "");
    }
    out << (asOneList ? "\n]\n" : "\n");
}

} // namespace

Status writePython(Entries entries, const Layout& layout, Output& out)
{
    const bool asOneList = layout.listOfBoards && entries.size() > 1;
    writeAll(entries, layout, asOneList, python, out, [&](const Entry& entry, std::string_view margin) {
        if (layout.titlePrefix)
            out << captionLines(entry.caption, layout.titlePrefix->empty() ? "# " : *layout.titlePrefix);
        if (needsKindNamed(entry.board, layout.quote == '\0' ? '0' : layout.blank))
            out << "# " << kindName(kindOf(entry.board)) << '\n' << margin;
        out << (asOneList ? "" : layout.lead);
        writeList(entry.board, layout, python, margin, out);
        out << (asOneList ? "" : layout.tail.value_or(""));
    });
    return {};
}

Status writeJson(Entries entries, const Layout& layout, Output& out)
{
    Layout strict = layout;
    strict.lead.clear();
    strict.brackets = "[]";
    writeAll(entries, strict, entries.size() > 1, json, out,
             [&](const Entry& entry, std::string_view margin) {
                 // JSON has no comments, so an object names the kind where the rows do not.
                 const bool isNamed = needsKindNamed(entry.board, layout.quote == '\0' ? '0' : layout.blank);
                 if (isNamed)
                     out << "{\"" << (looksLikeMatrix(entry.board) ? "codes" : kindName(kindOf(entry.board)))
                         << "\": ";
                 writeList(entry.board, strict, json, margin, out);
                 out << (isNamed ? "}" : "");
             });
    return {};
}

} // namespace gridwright
