#include "core/robot/exam/turning.h"

#include "core/maze/ends.h"
#include "core/maze/transform.h"
#include "core/robot/exam/direction_words.h"
#include "core/text/characters.h"

#include <algorithm>
#include <utility>

namespace gridwright {

namespace {

std::vector<Symmetry> symmetriesOf(Variant variant)
{
    std::vector<Symmetry> symmetries;
    for (int bit = 1; const Symmetry each :
                      {Symmetry::MirrorLeftRight, Symmetry::MirrorTopBottom, Symmetry::RotateRight}) {
        if ((variant.number & bit) != 0)
            symmetries.push_back(each);
        bit *= 2;
    }
    return symmetries;
}

Dimension::Point turnedPoint(Dimension::Point point, Size size, Variant variant)
{
    for (const Symmetry each : symmetriesOf(variant)) {
        if (each == Symmetry::MirrorLeftRight)
            point.x = size.width - point.x;
        else if (each == Symmetry::MirrorTopBottom)
            point.y = size.height - point.y;
        else
            point = {point.y, size.width - point.x};
    }
    return point;
}

Cell turnedCell(Cell cell, Size size, Variant variant)
{
    const auto [x, y] = turnedPoint({cell.x + 0.5, cell.y + 0.5}, size, variant);
    return {static_cast<int>(x - 0.5), static_cast<int>(y - 0.5)};
}

/// A key has the number of its field, a name, an axis, and two places in half cells.
std::string turnedKey(const std::string& key, Entries fields, Variant variant)
{
    const std::vector<std::string_view> words = wordsOf(key, 6, " ");
    const auto field = static_cast<std::size_t>(words.size() == 5 ? toInt(words[0]).value_or(0) - 1 : -1);
    if (field >= fields.size())
        return key;
    const Axis axis = words[2] == "x" ? Axis::X : Axis::Y;
    const Axis newAxis = (axis == Axis::X) == (variant.number < Variant::turnedRight) ? Axis::X : Axis::Y;
    const auto turnedHalf = [&](std::string_view word) {
        const Cell half = cellOn(axis, toInt(word).value_or(0), 0);
        const auto [x, y] = turnedPoint({half.x / 2.0, half.y / 2.0}, sizeOf(fields[field].board), variant);
        return static_cast<int>(2 * (newAxis == Axis::X ? x : y));
    };
    const auto [first, last] = std::minmax({turnedHalf(words[3]), turnedHalf(words[4])});
    return std::string(words[0]) + ' ' + std::string(words[1]) + (newAxis == Axis::X ? " x " : " y ")
           + std::to_string(first) + ' ' + std::to_string(last);
}

} // namespace

Direction Variant::of(Direction way) const
{
    const Cell middle{1, 1};
    const Cell turned = turnedCell(neighbour(middle, way), {3, 3}, *this);
    return *std::ranges::find(allDirections, turned,
                              [middle](Direction each) { return neighbour(middle, each); });
}

Maze Variant::of(Maze maze) const
{
    if (number != 0)
        maze.marks().start = startOf(maze);
    for (const Symmetry each : symmetriesOf(*this))
        maze = transformed(maze, each);
    return maze;
}

TestField Variant::of(TestField test) const
{
    const Size size = test.field.size();
    Target& target = test.target;
    for (std::set<Cell>* cells : {&target.painted, &target.ends}) {
        for (const Cell cell : std::exchange(*cells, {}))
            cells->insert(turnedCell(cell, size, *this));
    }
    if (test.variation) {
        for (Dimension::Point* point : {&test.variation->dimension.from, &test.variation->dimension.to})
            *point = turnedPoint(*point, size, *this);
    }
    test.field = of(std::move(test.field));
    return test;
}

std::string Variant::ofProgram(std::string_view text) const
{
    return withWordsTurned(text, programWords(), *this);
}

Result<std::string> Variant::ofStatement(std::string_view text) const
{
    if (const std::optional<std::string> word = wordThatCannotTurn(text); word && number != 0)
        return failure(
            Message::tr(
                "the statement cannot be turned with the field, because of the word %1; the manual lists the words that can")
                .arg(inQuotes(*word)));
    return withWordsTurned(text, statementWords(), *this);
}

Result<std::vector<Entry>> Variant::ofTask(Entries fields) const
{
    std::vector<Entry> turned(fields.begin(), fields.end());
    RobotTask task = *fields.front().robot;
    if (number == 0)
        return turned;
    // Karel turns left in every variant, and a course's test knows its own fields.
    if (!task.tests.empty() || task.solution.text.contains("karel"))
        return failure(Message::tr("a task of a course or for Karel cannot be turned"));

    for (Entry& entry : turned) {
        entry.board = of(std::get<Maze>(entry.board));
        for (std::string* text : {&entry.caption.title, &entry.caption.notes}) {
            const Result<std::string> words = ofStatement(*text);
            if (!words)
                return failure(words);
            *text = *words;
        }
    }
    task.solution.text = ofProgram(task.solution.text);
    for (const auto& [key, range] : std::exchange(task.unknowns, {}))
        task.unknowns[turnedKey(key, fields, *this)] = range;
    if (task.confirmedFor == fingerprintOfDrawing(fields))
        task.confirmedFor = fingerprintOfDrawing(turned);
    turned.front().robot = StoredTask(task);
    return turned;
}

// It is the hash FNV-1a, which stays the same on every system.
std::string fingerprintOfDrawing(Entries fields)
{
    std::uint32_t hash = 0x811C9DC5;
    for (const Entry& entry : fields) {
        const auto* maze = std::get_if<Maze>(&entry.board);
        std::string text = maze ? mazeCellName(startOf(*maze)) : "";
        for (const std::string& row : rowTexts(entry.board))
            text += ' ' + row;
        for (const char letter : text)
            hash = (hash ^ static_cast<unsigned char>(letter)) * 0x01000193;
    }
    return std::to_string(hash);
}

} // namespace gridwright
