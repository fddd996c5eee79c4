#include "core/formats/loss.h"

#include "core/grid/cell_range.h"
#include "core/maze/border.h"

#include <algorithm>

namespace gridwright {
namespace {

class Comparison {
public:
    std::vector<Message> losses;

    bool compare(const Entry& before, const Entry& after)
    {
        if (before == after)
            return true;
        if (!before.caption.title.empty() && before.caption.title != after.caption.title)
            lose(Message::tr("titles"));
        if (!before.caption.notes.empty() && before.caption.notes != after.caption.notes)
            lose(Message::tr("notes"));
        if (before.slide != after.slide)
            lose(Message::tr("the views that are kept with boards"));
        if (before.underlay != after.underlay)
            lose(Message::tr("the picture under the maze"));
        if (before.page != after.page)
            lose(Message::tr("the book's design"));
        if (before.robot != after.robot)
            lose(Message::tr("the robot's programs and task"));
        return std::visit([this](const auto& a, const auto& b) { return this->compare(a, b); }, before.board,
                          after.board);
    }

private:
    void lose(const Message& what)
    {
        if (std::ranges::find(losses, what) == losses.end())
            losses.push_back(what);
    }

    bool compare(const Maze& before, const Maze& after)
    {
        if (!before.hasSameCellsAs(after))
            return false;
        compareMarks(before.marks(), after.marks());
        if (before.solid() != after.solid())
            lose(Message::tr("which cells are solid"));
        const auto hasSameWalls = [&after](const Maze& maze) {
            return std::ranges::all_of(allLines,
                                       [&](Line line) { return maze.plane(line) == after.plane(line); });
        };
        if (hasSameWalls(before))
            return true;

        Maze expected = before;
        if (borderGaps(after) < borderGaps(before)) {
            lose(Message::tr("the gaps in the border"));
            closeBorder(expected);
        }
        for (const Wall stray : strayLines(before)) {
            lose(Message::tr("the lines that point out of the maze"));
            expected.set(stray, false);
        }
        return hasSameWalls(expected);
    }

    void compareMarks(const Marks& before, const Marks& after)
    {
        if (before.start && before.start != after.start)
            lose(Message::tr("the start"));
        if (before.goals != after.goals)
            lose(after.goals.empty() ? Message::tr("the goals")
                                     : Message::tr("the goal that shares the start's cell"));
        if (before.heading && before.heading != after.heading)
            lose(Message::tr("the robot's heading"));
        if (before.bag != after.bag)
            lose(Message::tr("beepers"));
        for (const auto& [cell, floor] : before.floors) {
            const Floor kept = after.floors.at(cell);
            if (floor.painted != kept.painted)
                lose(Message::tr("painted cells"));
            if (floor.dot != kept.dot)
                lose(Message::tr("dots"));
            if (floor.upperLetter != kept.upperLetter || floor.lowerLetter != kept.lowerLetter)
                lose(Message::tr("letters"));
            if (floor.radiation != kept.radiation)
                lose(Message::tr("radiation"));
            if (floor.temperature != kept.temperature)
                lose(Message::tr("temperature"));
            if (floor.beepers != kept.beepers)
                lose(Message::tr("beepers"));
            if (floor.colour != kept.colour)
                lose(Message::tr("colours"));
        }
    }

    bool compare(const Sudoku& before, const Sudoku& after)
    {
        if (before.side() != after.side())
            return false;
        const bool hadGivens = hasGivens(before);
        bool hasSameDigits = true;
        for (const Cell cell : before.cells()) {
            hasSameDigits = hasSameDigits && before.digit(cell) == after.digit(cell);
            if (before.isGiven(cell) != after.isGiven(cell) && hadGivens)
                lose(Message::tr("givens"));
            if (before.pencilMarks(cell) != after.pencilMarks(cell) && before.pencilMarks(cell) != 0)
                lose(Message::tr("pencil marks"));
        }
        return hasSameDigits;
    }

    static bool compare(const RookBoard& before, const RookBoard& after) { return before == after; }
    static bool compare(const auto& /*before*/, const auto& /*ofAnotherKind*/) { return false; }
};

} // namespace

std::optional<std::vector<Message>> lossesBetween(Entries written, Entries reopened)
{
    Comparison comparison;
    const auto matches = [&](const Entry& before, const Entry& after) {
        return comparison.compare(before, after);
    };
    if (!std::ranges::equal(written, reopened, matches))
        return std::nullopt;
    return comparison.losses;
}

Message describe(Leftover leftover)
{
    switch (leftover) {
    case Leftover::Prose: return Message::tr("the text around the boards");
    case Leftover::Comments: return Message::tr("comments and remarks");
    case Leftover::ExtraFields: return Message::tr("the other fields, such as ids, ratings and solutions");
    case Leftover::CellContents:
        return Message::tr("what else stands in the cells, such as numbers, food or terrain");
    case Leftover::UnknownWalls: return Message::tr("which walls are unknown");
    case Leftover::Spelling: break;
    }
    return Message::tr("the way the boards are drawn");
}

} // namespace gridwright
