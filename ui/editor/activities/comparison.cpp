#include "ui/editor/activities/comparison.h"

#include "core/maze/comparison.h"
#include "ui/editor/model/tab_model.h"

namespace gridwright {

Comparison::Comparison(TabModel& tab, Other other) : Activity(tab), m_other(std::move(other))
{
    Comparison::followBoard();
}

bool Comparison::followBoard()
{
    const auto* maze = std::get_if<Maze>(&tab().document().board());
    if (!maze || !checkComparable(m_other.maze, *maze))
        return false;

    m_opened = m_closed = 0;
    forEachDifferingWall(*maze, m_other.maze, cellsOf(maze->corners()),
                         [&](Wall wall) { ++(maze->has(wall) ? m_closed : m_opened); });
    return true;
}

} // namespace gridwright
