#include "core/files/json.h"
#include "core/files/native_format.h"
#include "core/files/native_members.h"
#include "core/grid/cell_range.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <utility>

// A document has a row or a mark on each line, so that diffs stay small.
namespace gridwright {
namespace {

/// An empty list is left out.
void writeList(const char* key, const QJsonArray& items, JsonWriter& writer)
{
    if (items.isEmpty())
        return;
    writer.key(key).list([&] {
        for (const auto& item : items)
            writer.value(item);
    });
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

template <class IsSet>
void writePlane(const char* key, Size size, IsSet isSet, JsonWriter& writer)
{
    writer.key(key).list([&] {
        std::string row(static_cast<std::size_t>(size.width), '.');
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; char& symbol : row)
                symbol = isSet(Cell{x++, y}) ? '#' : '.';
            writer.string(row);
        }
    });
}

void writeFloors(const Maze& maze, JsonWriter& writer)
{
    const Floors& floors = maze.marks().floors;
    if (floors.counts().cells == 0)
        return;
    // A painted cell takes about forty bytes as an object, while every cell takes one byte in a row.
    if (const std::size_t painted = floors.counts().painted;
        painted <= std::max<std::size_t>(10'000, maze.size().area() / 40)) {
        writer.key("cells").list([&] {
            for (const auto& [cell, floor] : floors)
                writer.value(objectOf(cell, floor));
        });
        return;
    }
    writePlane("painted", maze.size(), [&floors](Cell cell) { return floors.isPainted(cell); }, writer);
    writer.key("cells").list([&] {
        for (int y = 0; y < maze.size().height; ++y) {
            for (const auto& [x, floor] : floors.detailsIn(y, 0, maze.size().width))
                writer.value(objectOf({x, y}, floor));
        }
    });
}

void writeExtras(const Maze& maze, JsonWriter& writer)
{
    const Marks& marks = maze.marks();
    if (maze.solidCount() > 0)
        writePlane("solid", maze.size(), [&maze](Cell cell) { return maze.isSolid(cell); }, writer);
    if (marks.heading)
        writer.member("heading", toQString(headingName(*marks.heading)));
    if (marks.bag != 0)
        writer.member("bag", marks.bag);
    if (marks.isForContest)
        writer.member("contest", true);
    if (marks.start)
        writer.member("start", QJsonArray{marks.start->x, marks.start->y});
    QJsonArray goals;
    for (const Cell goal : marks.goals)
        goals.append(QJsonArray{goal.x, goal.y});
    writeList("goals", goals, writer);
    writeFloors(maze, writer);
}

void writeExtras(const Sudoku& sudoku, JsonWriter& writer)
{
    QJsonArray givens;
    QJsonArray marks;
    for (const Cell cell : sudoku.cells()) {
        if (sudoku.isGiven(cell))
            givens.append(QJsonArray{cell.y, cell.x});
        QString digits;
        for (const int digit : digitsIn(sudoku.pencilMarks(cell)))
            digits += toQString(digitName(digit));
        if (!digits.isEmpty())
            marks.append(QJsonObject{{"at", QJsonArray{cell.y, cell.x}}, {"digits", digits}});
    }
    writeList("givens", givens, writer);
    writeList("pencilMarks", marks, writer);
}

void writeExtras(const RookBoard& /*board*/, JsonWriter& /*writer*/) {}

void writeEntry(const Entry& entry, bool withDraft, JsonWriter& writer)
{
    writer.member("kind", toQString(kindName(kindOf(entry.board))));
    if (!hasSquares(entry.board))
        writer.member("grid", toQString(std::get<Maze>(entry.board).grid().name));
    if (!entry.caption.title.empty())
        writer.member("title", toQString(entry.caption.title));
    if (!entry.caption.notes.empty())
        writer.member("notes", toQString(entry.caption.notes));
    if (withDraft && entry.draft)
        writer.member("draft", toQString(*entry.draft));
    writer.key("rows").list([&] {
        for (int y = 0; y < textSizeOf(entry.board).height; ++y)
            writer.string(rowText(entry.board, y));
    });
    std::visit([&writer](const auto& board) { writeExtras(board, writer); }, entry.board);
    if (!entry.robot.isEmpty())
        writer.member("robot", jsonOf(*entry.robot));
    if (!entry.page.figures.empty())
        writer.member("figures", toQString(entry.page.figures));
    if (entry.underlay)
        writer.member("underlay", jsonOf(*entry.underlay));
    if (entry.slide)
        writer.member("view", jsonOf(*entry.slide));
}

} // namespace

void writeNative(Entries entries, const QJsonObject* recovery, Output& out)
{
    JsonWriter writer(out, JsonWriter::Layout::Indented);
    writer.object([&] {
        writer.member("gridwright", nativeVersion);
        if (recovery)
            writer.member("recovery", *recovery);
        writer.key("boards").list([&] {
            for (const Entry& entry : entries) {
                if (!out.isOpen())
                    break;
                writer.object([&] {
                    writeEntry(entry, recovery != nullptr, writer);
                    if (entry.page.design && &entry == entries.data())
                        writer.member("book", jsonOf(*entry.page.design));
                });
            }
        });
    });
    out << '\n';
}

} // namespace gridwright
