#include "core/files/native_format.h"
#include "core/files/rapid_json.h"
#include "core/files/slide_json.h"
#include "core/files/task_json.h"
#include "core/grid/cell_range.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <utility>

// RapidJSON lays out the document with a row or a mark on each line, so that diffs stay small. Qt formats the
// values, because released files have its spelling of strings and numbers.
namespace gridwright {
namespace {

std::string json(const QJsonValue& value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1).toStdString();
}

/// A stream for RapidJSON that takes one space off each line, because the top object is not indented.
// NOLINTBEGIN(readability-identifier-naming): RapidJSON chooses the names of a stream's members.
struct UnindentedStream {
    using Ch = char;
    void Put(char c)
    {
        if (std::exchange(last, c) != '\n' || c != ' ')
            out << c;
    }
    static void Flush() {}

    Output& out;
    char last = '\0';
};
// NOLINTEND(readability-identifier-naming)

using JsonWriter = rapidjson::PrettyWriter<UnindentedStream>;

void writeOnOneLine(const QJsonValue& value, JsonWriter& writer)
{
    const std::string text = json(value);
    writer.RawValue(text.data(), text.size(), rapidjson::kObjectType);
}

void writeMember(const char* key, const QJsonValue& value, JsonWriter& writer)
{
    writer.Key(key);
    writeOnOneLine(value, writer);
}

/// Writes a member that is a list. An empty list is left out.
class ListMember {
public:
    ListMember(const char* key, JsonWriter& writer) : m_key(key), m_writer(writer) {}
    ~ListMember()
    {
        if (m_isOpen)
            m_writer.EndArray();
    }
    Q_DISABLE_COPY_MOVE(ListMember)

    void add(const QJsonValue& item) { writeOnOneLine(item, opened()); }
    void addRow(const std::string& row) { opened().String(row.c_str()); }

private:
    JsonWriter& opened()
    {
        if (!std::exchange(m_isOpen, true)) {
            m_writer.Key(m_key);
            m_writer.StartArray();
        }
        return m_writer;
    }

    const char* m_key;
    JsonWriter& m_writer;
    bool m_isOpen = false;
};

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
    ListMember rows(key, writer);
    std::string row(static_cast<std::size_t>(size.width), '.');
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; char& symbol : row)
            symbol = isSet(Cell{x++, y}) ? '#' : '.';
        rows.addRow(row);
    }
}

void writeFloors(const Maze& maze, JsonWriter& writer)
{
    const Floors& floors = maze.marks().floors;
    if (!hasPaintInRows(maze)) {
        for (ListMember cells("cells", writer); const auto& [cell, floor] : floors)
            cells.add(objectOf(cell, floor));
        return;
    }
    writePlane("painted", maze.size(), [&floors](Cell cell) { return floors.isPainted(cell); }, writer);
    ListMember cells("cells", writer);
    for (int y = 0; y < maze.size().height; ++y) {
        for (const auto& [x, floor] : floors.detailsIn(y, 0, maze.size().width))
            cells.add(objectOf({x, y}, floor));
    }
}

void writeExtras(const Maze& maze, JsonWriter& writer)
{
    const Marks& marks = maze.marks();
    if (maze.solidCount() > 0)
        writePlane("solid", maze.size(), [&maze](Cell cell) { return maze.isSolid(cell); }, writer);
    if (marks.heading)
        writeMember("heading", toQString(headingName(*marks.heading)), writer);
    if (marks.bag != 0)
        writeMember("bag", marks.bag, writer);
    if (marks.isForContest)
        writeMember("contest", true, writer);
    if (marks.start)
        writeMember("start", QJsonArray{marks.start->x, marks.start->y}, writer);
    for (ListMember goals("goals", writer); const Cell goal : marks.goals)
        goals.add(QJsonArray{goal.x, goal.y});
    writeFloors(maze, writer);
}

void writeExtras(const Sudoku& sudoku, JsonWriter& writer)
{
    for (ListMember givens("givens", writer); const Cell cell : Sudoku::cells()) {
        if (sudoku.isGiven(cell))
            givens.add(QJsonArray{cell.y, cell.x});
    }
    for (ListMember marks("pencilMarks", writer); const Cell cell : Sudoku::cells()) {
        QString digits;
        for (int digit = 1; digit <= Sudoku::side; ++digit) {
            if (sudoku.pencilMarks(cell) & onlyDigit(digit))
                digits += QString::number(digit);
        }
        if (!digits.isEmpty())
            marks.add(QJsonObject{{"at", QJsonArray{cell.y, cell.x}}, {"digits", digits}});
    }
}

void writeExtras(const RookBoard& /*board*/, JsonWriter& /*writer*/) {}

void writeEntry(const Entry& entry, bool withDraft, JsonWriter& writer)
{
    writer.StartObject();
    writeMember("kind", toQString(kindName(kindOf(entry.board))), writer);
    if (!entry.caption.title.empty())
        writeMember("title", toQString(entry.caption.title), writer);
    if (!entry.caption.notes.empty())
        writeMember("notes", toQString(entry.caption.notes), writer);
    if (withDraft && entry.draft)
        writeMember("draft", toQString(*entry.draft), writer);
    for (ListMember rows("rows", writer); const std::string& row : rowTexts(entry.board))
        rows.addRow(row);
    std::visit([&writer](const auto& board) { writeExtras(board, writer); }, entry.board);
    if (!entry.robot.isEmpty())
        writeMember("robot", jsonOf(*entry.robot), writer);
    if (entry.slide)
        writeMember("view", jsonOf(*entry.slide), writer);
    writer.EndObject();
}

bool needsVersionTwo(const Entry& entry)
{
    const auto* maze = std::get_if<Maze>(&entry.board);
    if (entry.slide)
        return true;
    return maze
           && (!entry.robot.isEmpty() || maze->solidCount() > 0 || maze->marks().heading
               || maze->marks().bag != 0 || maze->marks().isForContest
               || maze->marks().floors.counts().piles > 0 || maze->marks().floors.counts().colours > 0
               || hasPaintInRows(*maze));
}

} // namespace

void writeNative(Entries entries, const QJsonObject* recovery, Output& out)
{
    UnindentedStream stream{out};
    JsonWriter writer(stream);
    writer.SetIndent(' ', 1);
    writer.StartObject();
    writeMember("gridwright", std::ranges::any_of(entries, needsVersionTwo) ? 2 : 1, writer);
    if (recovery)
        writeMember("recovery", *recovery, writer);
    writer.Key("boards");
    writer.StartArray();
    for (const Entry& entry : entries) {
        if (out.isOpen())
            writeEntry(entry, recovery != nullptr, writer);
    }
    writer.EndArray();
    writer.EndObject();
    out << '\n';
}

} // namespace gridwright
