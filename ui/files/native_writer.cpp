#include "core/grid/cell_range.h"
#include "core/text/characters.h"
#include "ui/files/native_format.h"
#include "ui/support/messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <utility>

// Qt formats single values. We lay out the rest, one row or mark per line, so that diffs stay small.
namespace gridwright {
namespace {

std::string json(const QJsonValue& value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1).toStdString();
}

/// Writes a member that is a list, with one item per line. An empty list is left out.
class ListMember {
public:
    ListMember(std::string_view key, Output& out) : m_key(key), m_out(out) {}
    ~ListMember() { m_out << (m_isOpen ? "\n  ]" : ""); }
    Q_DISABLE_COPY_MOVE(ListMember)

    Output& item()
    {
        if (std::exchange(m_isOpen, true))
            return m_out << ",\n   ";
        return m_out << ",\n  \"" << m_key << "\": [\n   ";
    }

private:
    std::string_view m_key;
    Output& m_out;
    bool m_isOpen = false;
};

std::string pair(int first, int second)
{
    return '[' + std::to_string(first) + ',' + std::to_string(second) + ']';
}

QJsonObject objectOf(Cell cell, const Floor& floor)
{
    QJsonObject object{{"at", QJsonArray{cell.x, cell.y}}};
    const auto put = [&object](const char* key, const QJsonValue& value, bool isSet) {
        if (isSet)
            object[key] = value;
    };
    put("painted", true, floor.painted);
    put("dot", true, floor.dot);
    put("upper", toQString(toUtf8(floor.upperLetter)), floor.upperLetter != 0);
    put("lower", toQString(toUtf8(floor.lowerLetter)), floor.lowerLetter != 0);
    put("radiation", floor.radiation, floor.radiation != 0);
    put("temperature", floor.temperature, floor.temperature != 0);
    put("beepers", floor.beepers, floor.beepers != 0);
    if (floor.colour != Colour::None)
        object["colour"] = toQString(infoOf(floor.colour).name);
    return object;
}

void writeExtras(const Maze& maze, Output& out)
{
    const Marks& marks = maze.marks();
    for (ListMember rows("solid", out);
         const Cell first : cellsOf({1, maze.solidCount() > 0 ? maze.size().height : 0})) {
        std::string row;
        for (Cell cell = first; cell.x < maze.size().width; ++cell.x)
            row += maze.isSolid(cell) ? '#' : '.';
        rows.item() << '"' << row << '"';
    }
    if (marks.heading)
        out << ",\n  \"heading\": \"" << headingName(*marks.heading) << '"';
    if (marks.bag != 0)
        out << ",\n  \"bag\": " << marks.bag;
    if (marks.start)
        out << ",\n  \"start\": " << pair(marks.start->x, marks.start->y);
    for (ListMember goals("goals", out); const Cell goal : marks.goals)
        goals.item() << pair(goal.x, goal.y);
    for (ListMember cells("cells", out); const auto& [cell, floor] : marks.floors)
        cells.item() << json(objectOf(cell, floor));
}

void writeExtras(const Sudoku& sudoku, Output& out)
{
    for (ListMember givens("givens", out); const Cell cell : Sudoku::cells()) {
        if (sudoku.isGiven(cell))
            givens.item() << pair(cell.y, cell.x);
    }
    for (ListMember marks("pencilMarks", out); const Cell cell : Sudoku::cells()) {
        if (sudoku.pencilMarks(cell) == 0)
            continue;
        marks.item() << R"({"at":)" << pair(cell.y, cell.x) << ",\"digits\":" << '"';
        for (int digit = 1; digit <= Sudoku::side; ++digit) {
            if (sudoku.pencilMarks(cell) & onlyDigit(digit))
                out << digit;
        }
        out << "\"}";
    }
}

void writeExtras(const RookBoard& /*board*/, Output& /*out*/) {}

void writeEntry(const Entry& entry, bool withDraft, Output& out)
{
    out << " {\n  \"kind\": \"" << kindName(kindOf(entry.board)) << '"';
    if (!entry.caption.title.empty())
        out << ",\n  \"title\": " << json(toQString(entry.caption.title));
    if (!entry.caption.notes.empty())
        out << ",\n  \"notes\": " << json(toQString(entry.caption.notes));
    if (withDraft && entry.draft)
        out << ",\n  \"draft\": " << json(toQString(*entry.draft));
    for (ListMember rows("rows", out); const std::string& row : rowTexts(entry.board))
        rows.item() << '"' << row << '"';
    std::visit([&out](const auto& board) { writeExtras(board, out); }, entry.board);
    out << "\n }";
}

bool needsVersionTwo(const Entry& entry)
{
    const auto* maze = std::get_if<Maze>(&entry.board);
    const auto isKarels = [](const auto& floor) {
        return floor.second.beepers != 0 || floor.second.colour != Colour::None;
    };
    return maze
           && (maze->solidCount() > 0 || maze->marks().heading || maze->marks().bag != 0
               || std::ranges::any_of(maze->marks().floors, isKarels));
}

std::size_t textBytes(const std::string& text)
{
    const auto escaped =
        std::ranges::count_if(text, [](char c) { return (isAscii(c) && c < ' ') || c == '"' || c == '\\'; });
    return text.empty() ? 0 : 16 + text.size() + 5 * static_cast<std::size_t>(escaped);
}

std::size_t extraBytes(const Maze& maze)
{
    std::size_t bytes = maze.marks() == Marks{} ? 0 : 70 + 16 * maze.marks().goals.size();
    bytes += (maze.marks().heading ? 24U : 0U) + (maze.marks().bag != 0 ? 22U : 0U);
    bytes += maze.solidCount() > 0 ? 20 + Size{maze.size().width + 7, maze.size().height}.area() : 0;
    for (const auto& [cell, floor] : maze.marks().floors) {
        bytes += 23U + (floor.painted ? 15U : 0U) + (floor.dot ? 11U : 0U) + (floor.upperLetter ? 17U : 0U)
                 + (floor.lowerLetter ? 17U : 0U) + (floor.radiation != 0 ? 38U : 0U)
                 + (floor.temperature != 0 ? 40U : 0U) + (floor.beepers != 0 ? 21U : 0U)
                 + (floor.colour != Colour::None ? 22U : 0U);
    }
    return bytes;
}

std::size_t extraBytes(const Sudoku& sudoku)
{
    std::size_t bytes = 0;
    for (const Cell cell : Sudoku::cells())
        bytes += (sudoku.isGiven(cell) ? 10U : 0U) + (sudoku.pencilMarks(cell) ? 38U : 0U);
    return bytes == 0 ? 0 : bytes + 50;
}

std::size_t extraBytes(const RookBoard& /*board*/)
{
    return 0;
}

} // namespace

void writeNative(Entries entries, const QJsonObject* recovery, Output& out)
{
    out << "{\n\"gridwright\": " << (std::ranges::any_of(entries, needsVersionTwo) ? 2 : 1) << ",\n";
    if (recovery)
        out << "\"recovery\": " << json(*recovery) << ",\n";
    out << "\"boards\": [\n";
    for (std::string_view separator; const Entry& entry : entries) {
        if (out.isOpen())
            writeEntry(entry, recovery != nullptr, out << std::exchange(separator, ",\n"));
    }
    out << "\n]\n}\n";
}

std::size_t nativeBytes(const Entry& entry)
{
    const Size text = textSizeOf(entry.board);
    return 44 + Size{text.width + 7, text.height}.area() + textBytes(entry.caption.title)
           + textBytes(entry.caption.notes)
           + std::visit([](const auto& board) { return extraBytes(board); }, entry.board);
}

} // namespace gridwright
