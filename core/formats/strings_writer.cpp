#include "core/formats/guess.h"
#include "core/formats/strings.h"
#include "core/maze/border.h"
#include "core/sudoku/rows.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

void writeRows(const Board& board, const Layout& layout, Output& out)
{
    const Size size = textSizeOf(board);
    if (layout.sizeLine != Layout::SizeLine::None) {
        const Size announced = layout.sizeLine == Layout::SizeLine::Cells ? sizeOf(board) : size;
        out << announced.height << ' ' << announced.width << '\n';
    }
    for (int y = 0; y < size.height && out.isOpen(); ++y) {
        const std::string row = rowText(board, y, layout.blank == '\0' ? '.' : layout.blank);
        if (layout.cellsApart.value_or(false) && !layout.rowsOnOneLine) {
            for (std::string_view gap; const char symbol : row)
                out << std::exchange(gap, " ")
                    << sudokuField(symbol, layout.hasNumbersForLetters && kindOf(board) == Kind::Sudoku);
        } else {
            out << row;
        }
        out << (layout.rowsOnOneLine && y + 1 < size.height ? ' ' : '\n');
    }
}

/// The mazes of one width at the front of the entries; or else just the first entry.
Entries leadingRun(Entries entries)
{
    const auto widthOf = [](const Entry& entry) {
        return kindOf(entry.board) == Kind::Maze && hasSquares(entry.board) ? sizeOf(entry.board).width : 0;
    };
    const int width = widthOf(entries.front());
    if (width == 0)
        return entries.first(1);
    return {entries.begin(),
            std::ranges::find_if(entries, [&](const Entry& entry) { return widthOf(entry) != width; })};
}

/// Whether reading these mazes back would join some of them, as if a stray blank line had cut one maze.
bool wouldRunTogether(Entries run)
{
    if (run.size() < 2
        || std::ranges::all_of(run, [](const Entry& entry) { return isClean(std::get<Maze>(entry.board)); }))
        return false;
    const std::string text = collect([run](Output& out) {
        for (const Entry& entry : run) {
            writeRows(entry.board, {}, out);
            out << '\n';
        }
    });
    const auto reading = readBoards(text, {.kind = Kind::Maze, .format = &stringsFormat()});
    return !reading || reading->entries.size() != run.size();
}

} // namespace

Status writeStrings(Entries entries, const Layout& layout, Output& out)
{
    for (Entries rest = entries; !rest.empty() && out.isOpen();) {
        const Entries run = leadingRun(rest);
        const bool nameAll = wouldRunTogether(run);
        for (const Entry& entry : run) {
            if (&entry != entries.data() && !layout.rowsOnOneLine)
                out << '\n';
            if (layout.titlePrefix)
                out << captionLines(entry.caption, *layout.titlePrefix);
            if (!hasSquares(entry.board)) {
                out << "# " << std::get<Maze>(entry.board).grid().name << '\n';
                writeRows(entry.board, {}, out);
                continue;
            }
            if (nameAll || needsKindNamed(entry.board, layout.blank))
                out << "# " << kindName(kindOf(entry.board)) << '\n';
            writeRows(entry.board, layout, out);
        }
        rest = rest.subspan(run.size());
    }
    return {};
}

} // namespace gridwright
