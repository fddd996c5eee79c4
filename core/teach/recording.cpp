#include "core/teach/recording.h"

#include "core/maze/graph.h"

namespace gridwright {

void Recording::change(std::function<void(Frame&)> apply)
{
    if (!isOverfull())
        m_timeline.add({std::move(apply)});
}

void Recording::paint(Cell cell, NoteStyle style)
{
    change([=](Frame& frame) { frame.notes.cells[cell] = style; });
}

void Recording::paint(Link link, NoteStyle style)
{
    change([=](Frame& frame) { frame.notes.links[link] = style; });
}

void Recording::number(Cell cell, int number)
{
    change([=](Frame& frame) { frame.notes.numbers[cell] = number; });
}

void Recording::show(Board replacement, std::optional<Deduction> hint)
{
    change([board = std::move(replacement), hint = std::move(hint)](Frame& frame) {
        frame.replacement = board;
        frame.hint = hint;
    });
}

void Recording::showEnds()
{
    change([](Frame& frame) { frame.notes.showsStartAndGoals = true; });
}

void Recording::setWall(Link cells, bool present)
{
    change([=](Frame& frame) {
        auto& maze = std::get<Maze>(*frame.replacement);
        maze.set(wallAcross(maze, {cells.from, cells.to}), present);
    });
}

void Recording::lookAt(Cell cell, std::optional<Direction> heading)
{
    change([=](Frame& frame) {
        frame.notes.focus = cell;
        frame.notes.heading = heading;
    });
}

void Recording::lookAt(Link link)
{
    change([=](Frame& frame) { frame.notes.focusLink = link; });
}

void Recording::lookAt(CellRange area)
{
    change([=](Frame& frame) { frame.notes.area = area; });
}

void Recording::say(int line, Message why, std::vector<std::string> variables)
{
    if (isOverfull())
        return;
    m_steps.push_back({line, std::move(why), std::move(variables)});
    m_timeline.endStep();
    change([](Frame& frame) {
        frame.notes.area.reset();
        frame.notes.focus.reset();
        frame.notes.focusLink.reset();
    });
}

std::string variable(std::string_view name, int value)
{
    return std::string(name) + " = " + std::to_string(value);
}

std::string variable(std::string_view name, const std::deque<Cell>& cells)
{
    constexpr std::size_t atEachEnd = 3;
    std::string list;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (i == atEachEnd && cells.size() > 2 * atEachEnd + 1) {
            list += ", …";
            i = cells.size() - atEachEnd;
        }
        list += (i > 0 ? ", " : "") + mazeCellName(cells[i]);
    }
    return std::string(name) + " = [" + list + ']';
}

} // namespace gridwright
