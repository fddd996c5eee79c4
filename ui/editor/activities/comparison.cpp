#include "ui/editor/activities/comparison.h"

#include "core/grid/limits.h"
#include "core/maze/comparison.h"
#include "ui/editor/model/tab_model.h"

#include <utility>

namespace gridwright {

ActivityType Comparison::type()
{
    return {.id = "comparing",
            .text = tr("Comparing"),
            .key = {},
            .make = [](TabModel& tab) { return std::make_unique<Comparison>(tab); },
            .isOffered = &TabModel::activityAs<Comparison>,
            .isTeaching = false};
}

void Comparison::setOther(Other other)
{
    m_other = std::move(other);
    followBoard();
    Q_EMIT changed();
}

bool Comparison::followBoard()
{
    const auto* maze = std::get_if<Maze>(&tab().document().board());
    if (!maze || (m_other && !checkComparable(m_other->maze, *maze)))
        return false;
    if (!m_other)
        return true;
    m_notes = {};
    const auto mark = [this](const Maze& before, const Maze& after, NoteStyle style) {
        int count = 0;
        forEachOpenedWall(before, after, [&](Wall wall) {
            if (std::cmp_less(count++, limits::checkedCells))
                m_notes.walls[{wall.corner, wall.end()}] = style;
        });
        return count;
    };
    m_opened = mark(m_other->maze, *maze, NoteStyle::Missed);
    m_closed = mark(*maze, m_other->maze, NoteStyle::Guess);
    return true;
}

} // namespace gridwright
