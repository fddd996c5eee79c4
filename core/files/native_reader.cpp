#include "core/files/native_format.h"
#include "core/files/native_members.h"
#include "core/formats/collector.h"
#include "core/maze/rows.h"
#include "core/text/characters.h"

#include <QJsonArray>

#include <algorithm>

namespace gridwright {
namespace {

/// Reads one board's JSON object. Each member is removed as it is read, so any that remain are unknown.
class EntryReader {
public:
    EntryReader(QJsonObject object, std::string_view text, Source& source)
        : m_object(std::move(object)), m_text(text), m_source(source)
    {
    }

    Result<Entry> read()
    {
        const std::optional<Kind> kind = kindNamed(m_object.take(u"kind").toString().toStdString());
        if (!kind)
            return bad("kind", Message::tr("maze, rook or sudoku"));
        Result<Board> board = readBoard(*kind);
        if (!board)
            return failure(board);

        Entry entry{std::move(*board)};
        for (const auto& [key, text] :
             {std::pair("title", &entry.caption.title), {"notes", &entry.caption.notes}}) {
            const QJsonValue value = take(key);
            if (!value.isString() && !value.isUndefined())
                return bad(key, Message::tr("a string"));
            *text = value.toString().toStdString();
        }
        if (const QJsonValue draft = take("draft"); draft.isString())
            entry.draft = draft.toString().toStdString();
        if (const QJsonValue robot = take("robot"); !robot.isUndefined()) {
            const std::optional<RobotTask> task = taskOfJson(robot);
            if (!task)
                return bad("robot", Message::tr("a robot's programs and task"));
            entry.robot = StoredTask(*task);
            if (!robot[u"struck"].toArray().isEmpty())
                m_source.warnOnce(
                    m_source.text().substr(0, 1),
                    Message::tr(
                        "a robot's task had fields that were struck out; its lengths are unknowns now, so fix or limit those that must not vary"));
        }
        if (const QJsonValue underlay = take("underlay"); !underlay.isUndefined()) {
            entry.underlay = underlayOfJson(underlay);
            if (!entry.underlay)
                return bad("underlay", Message::tr("a picture with its size in cells and its four corners"));
        }
        if (const QJsonValue view = take("view"); !view.isUndefined()) {
            entry.slide = slideOfJson(view);
            if (!entry.slide)
                return bad("view", Message::tr("the overlays, the zoom and the step of a slide"));
        }
        if (const Status read = readPage(entry.page); !read)
            return failure(read);
        if (const Status read =
                std::visit([this](auto& value) { return this->readExtras(value); }, entry.board);
            !read)
            return failure(read);
        if (!m_object.isEmpty())
            m_source.leaveOut(Leftover::ExtraFields);
        return entry;
    }

private:
    QJsonValue take(const char* key)
    {
        const QJsonValue value = m_object.take(QLatin1String(key));
        return value.isNull() ? QJsonValue(QJsonValue::Undefined) : value;
    }

    std::string_view placeOf(const std::string& key) const
    {
        const std::size_t at = m_text.find('"' + key + '"');
        return at == std::string_view::npos ? m_text.substr(0, 1) : m_text.substr(at, key.size() + 2);
    }

    Failure bad(const std::string& key, Message expected) const
    {
        return m_source.error(
            placeOf(key),
            Message::tr("%1 is missing or wrong; expected %2").arg(inQuotes(key)).arg(std::move(expected)));
    }

    Status readPage(BookPage& page)
    {
        page.figures = take("figures").toString().toStdString();
        const QJsonValue book = take("book");
        if (book.isUndefined())
            return {};
        const std::optional<BookDesign> design = designOfJson(book);
        if (!design)
            return bad("book", Message::tr("a book's design, with paper that has room within its margins"));
        page.design = std::make_shared<const BookDesign>(*design);
        return {};
    }

    Result<Board> readBoard(Kind kind)
    {
        // Each row is located in the source text, so that an error in it gets a line and a column.
        std::vector<Row> rows;
        std::string_view rest(placeOf("rows").begin(), m_text.end());
        const QJsonArray strings = take("rows").toArray();
        for (const auto& value : strings) {
            const std::string quoted = '"' + value.toString().toStdString() + '"';
            const std::size_t at = rest.find(quoted);
            if (!value.isString() || at == std::string_view::npos)
                return bad("rows", Message::tr("a list of plain strings"));
            rows.push_back(Row::ofCharacters(rest.substr(at + 1, quoted.size() - 2)));
            rest.remove_prefix(at + quoted.size());
        }
        if (rows.empty())
            return bad("rows", Message::tr("a list of plain strings"));
        const QJsonValue name = take("grid");
        const GridKind* grid = name.isUndefined() ? &squareGrid() : gridNamed(name.toString().toStdString());
        if (grid == &squareGrid())
            return readRows(kind, rows, m_source);
        if (!grid || kind != Kind::Maze)
            return bad("grid", Message::tr("the name of a maze's grid, such as hexagons"));
        Result<Maze> maze = readTiledMaze(*grid, rows, m_source);
        return maze ? Result<Board>(std::move(*maze)) : failure(maze);
    }

    static std::optional<Cell> cellOf(const QJsonValue& value, Size size)
    {
        const Cell cell{value[0].toInt(-1), value[1].toInt(-1)};
        return value.toArray().size() == 2 && size.contains(cell) ? std::optional(cell) : std::nullopt;
    }

    /// Calls `use` for each item of a list with its cell, which is the item itself or its `at` member.
    Status forEachCell(const char* key, Size size, const std::function<bool(Cell, const QJsonValue&)>& use)
    {
        const QJsonValue list = take(key);
        const QJsonArray items = list.toArray();
        const auto isGood = [&](const QJsonValue& item) {
            const std::optional<Cell> cell = cellOf(item.isObject() ? item[u"at"] : item, size);
            return cell && use(*cell, item);
        };
        if ((list.isArray() || list.isUndefined()) && std::ranges::all_of(items, isGood))
            return {};
        return bad(key, Message::tr("a list of cells that lie on the board, each with fitting values"));
    }

    static std::optional<Floor> floorOf(const QJsonValue& item)
    {
        bool isGood = true;
        const auto member = [&](QStringView key, QJsonValue::Type type) {
            isGood = isGood && (item[key].type() == type || item[key].isUndefined());
            return item[key];
        };
        const auto letter = [&](QStringView key) {
            const QList<uint> letters = member(key, QJsonValue::String).toString().toUcs4();
            isGood = isGood && letters.size() <= 1;
            return static_cast<char32_t>(letters.value(0));
        };
        const std::optional<Colour> colour = colourNamed(item[u"colour"].toString().toStdString());
        const Floor floor{member(u"painted", QJsonValue::Bool).toBool(),
                          member(u"dot", QJsonValue::Bool).toBool(),
                          letter(u"upper"),
                          letter(u"lower"),
                          member(u"radiation", QJsonValue::Double).toDouble(),
                          member(u"temperature", QJsonValue::Double).toDouble(),
                          item[u"beepers"].isUndefined() ? 0 : item[u"beepers"].toInt(-1),
                          colour.value_or(Colour::None)};
        return isGood && floor.beepers >= 0 && floor.beepers <= Marks::mostBeepers
                       && (colour || item[u"colour"].isUndefined())
                   ? std::optional(floor)
                   : std::nullopt;
    }

    Status readExtras(Maze& maze)
    {
        Status read = readMarks(maze);
        if (read && !maze.tiling())
            read = readRobot(maze.marks());
        if (read && !maze.tiling())
            read = readPaint(maze);
        return read ? readSolidCells(maze) : read;
    }

    Status readRobot(Marks& marks)
    {
        const QJsonValue heading = take("heading");
        marks.heading = headingNamed(heading.toString().toStdString());
        if (!marks.heading && !heading.isUndefined())
            return bad("heading", Message::verbatim("North, East, South, West"));
        const QJsonValue contest = take("contest");
        marks.isForContest = contest.toBool();
        if (!contest.isBool() && !contest.isUndefined())
            return bad("contest", Message::verbatim("true, false"));
        const QJsonValue bag = take("bag");
        marks.bag = bag.isUndefined() ? 0 : bag.toInt(INT_MIN);
        const bool isGood = marks.bag >= Marks::endlessBag && marks.bag <= Marks::mostBeepers;
        return isGood ? Status() : bad("bag", Message::tr("a number of beepers"));
    }

    /// Calls `use` for each cell that a member's rows mark with `#`.
    template <class Use>
    Status forEachMarkedCell(const char* key, Size size, Use use)
    {
        const QJsonValue list = take(key);
        const QJsonArray rows = list.toArray();
        for (int y = 0; y < size.height && !list.isUndefined(); ++y) {
            const std::string row = rows.at(y).toString().toStdString();
            if (rows.size() != size.height || std::ssize(row) != size.width || !consistsOf(row, "#."))
                return bad(key, Message::tr("a string for each row of cells, with # or a dot for each cell"));
            for (std::size_t x = row.find('#'); x != std::string::npos; x = row.find('#', x + 1))
                use(Cell{static_cast<int>(x), y});
        }
        return {};
    }

    Status readPaint(Maze& maze)
    {
        return forEachMarkedCell("painted", maze.size(), [&floors = maze.marks().floors](Cell cell) {
            Floor floor = floors.at(cell);
            floor.painted = true;
            floors.set(cell, floor);
        });
    }

    Status readSolidCells(Maze& maze)
    {
        BitPlane solid(maze.corners());
        Status read =
            forEachMarkedCell("solid", maze.size(), [&](Cell cell) { solid.set(cell, maze.hasCell(cell)); });
        maze.setSolid(std::move(solid));
        return read;
    }

    Status readMarks(Maze& maze)
    {
        Marks& marks = maze.marks();
        const QJsonValue start = take("start");
        marks.start = cellOf(start, maze.size());
        if (!start.isUndefined() && (!marks.start || !maze.hasCell(*marks.start)))
            return bad("start", Message::tr("[x, y] within the maze"));
        const Status goals = forEachCell("goals", maze.size(), [&](Cell cell, const QJsonValue&) {
            marks.goals.insert(cell);
            return maze.hasCell(cell);
        });
        return !goals || maze.tiling()
                   ? goals
                   : forEachCell("cells", maze.size(), [&](Cell cell, const QJsonValue& item) {
                         const std::optional<Floor> floor = floorOf(item);
                         marks.floors.set(cell, floor.value_or(Floor{}));
                         return floor.has_value();
                     });
    }

    Status readExtras(Sudoku& sudoku)
    {
        // A sudoku's cells are stored as [row, column], so x and y are swapped here.
        const Status givens = forEachCell("givens", sudoku.size(), [&](Cell stored, const QJsonValue&) {
            sudoku.setGiven({stored.y, stored.x}, true);
            return sudoku.isGiven({stored.y, stored.x});
        });
        return !givens ? givens
                       : forEachCell("pencilMarks", sudoku.size(), [&](Cell stored, const QJsonValue& item) {
                             const Cell cell{stored.y, stored.x};
                             const std::string digits = item[u"digits"].toString("?").toStdString();
                             if (!consistsOf(digits,
                                             digitSymbols.substr(0, static_cast<std::size_t>(sudoku.side())))
                                 || sudoku.digit(cell) != 0)
                                 return false;
                             for (const char digit : digits)
                                 sudoku.setPencilMarks(cell,
                                                       sudoku.pencilMarks(cell) | onlyDigit(digitOf(digit)));
                             return true;
                         });
    }

    static Status readExtras(RookBoard& /*board*/) { return {}; }

    QJsonObject m_object;
    std::string_view m_text;
    Source& m_source;
};

constexpr std::string_view versionKey = "\"gridwright\"";

Fit recognise(const Sample& sample)
{
    // The version key is searched for in the whole text, because tools that sort keys put it last.
    const std::size_t brace = sample.text.substr(0, 200).find('{');
    const std::size_t key = brace == std::string_view::npos ? brace : sample.text.find(versionKey, brace);
    const bool isKey = key != std::string_view::npos
                       && trimmed(sample.text.substr(key + versionKey.size(), 20)).starts_with(':');
    return certainIf(isKey, Message::tr("it has no key 'gridwright'"));
}

Status checkVersion(const QJsonObject& header, const Source& source)
{
    const int version = header[u"gridwright"].toInt();
    const std::size_t at = source.text().find(versionKey);
    const std::string_view where = at == std::string_view::npos ? source.text().substr(0, 0)
                                                                : source.text().substr(at, versionKey.size());
    if (version < 1)
        return source.error(where, Message::tr("expected the format's version, as in \"gridwright\": 1"));
    if (version > nativeVersion) {
        return source.error(
            where,
            Message::tr(
                "the file has format version %1, and this Gridwright reads up to version %2; a newer Gridwright opens it")
                .arg(version)
                .arg(nativeVersion),
            Diagnostic::Topic::Limit);
    }
    return {};
}

Status readWithTop(Collector& collector, QJsonObject& top)
{
    Source& source = collector.source();
    Status boards;
    // The first board holds the design for all.
    std::optional<std::shared_ptr<const BookDesign>> design;
    const Result<QJsonObject> parsed = parseDocument(source, [&](QJsonObject object, std::string_view text) {
        if (!boards)
            return;
        Result<Entry> entry = EntryReader(std::move(object), text, source).read();
        if (entry) {
            design = design.value_or(entry->page.design);
            entry->page.design = *design;
        }
        boards = entry ? collector.add(std::move(*entry), text) : failure(entry);
    });
    if (!parsed)
        return failure(parsed);
    top = *parsed;
    if (top.size() > 2)
        source.leaveOut(Leftover::ExtraFields);
    // The version may stand last, and a newer one is the true cause of any fault in the boards.
    const Status known = checkVersion(top, source);
    return known ? boards : known;
}

Status read(Collector& collector)
{
    QJsonObject top;
    return readWithTop(collector, top);
}

Status write(Entries entries, const Layout& /*layout*/, Output& out)
{
    writeNative(entries, nullptr, out);
    return {};
}

} // namespace

const Format& nativeFormat()
{
    static const Format format{.name = "gridwright",
                               .title = Message::tr("Gridwright document"),
                               .extensions = {"gridwright"},
                               .recognise = recognise,
                               .read = read,
                               .write = write,
                               .isLossless = true,
                               .holdsAnyGrid = true};
    return format;
}

Result<Reading> readRecovery(std::string_view text, QJsonObject& facts, const Progress& progress)
{
    Source source(text, progress);
    const ReadOptions options;
    Collector collector(source, options);
    QJsonObject top;
    const Status read = readWithTop(collector, top);
    facts = top[u"recovery"].toObject();
    if (source.isCancelled())
        return cancelled();
    return read ? collector.finish(nativeFormat()) : failure(read);
}

} // namespace gridwright
