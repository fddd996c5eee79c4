#include "ui/editor/activities/walk.h"

#include "core/analysis.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/tools/maze_toolset.h"
#include "ui/paint/board_painter.h"

namespace gridwright {
namespace {

class WalkTool : public CellPicker {
public:
    WalkTool(const QString& help, Walker& walker) : CellPicker(help), m_walker(walker), m_before(walker) {}

    void drag(Board& board, const Pointer& pointer) override
    {
        m_walker.goTowards(std::get<Maze>(board), cellAt(board, pointer.at));
    }
    void cancel() override { m_walker = m_before; }

private:
    Walker& m_walker;
    Walker m_before;
};

} // namespace

Walk::Walk(TabModel& tab) : Activity(tab)
{
    Walk::followBoard();
}

void Walk::restart()
{
    editor().cancelGesture();
    BoardEditor& own = tab().documentEditor();
    m_walker = {startOf(own.as<Maze>())};
    own.state().cursor = m_walker.at;
    Q_EMIT changed();
    Q_EMIT tab().cursorUsed();
}

bool Walk::followBoard()
{
    const auto* maze = std::get_if<Maze>(&tab().document().board());
    if (!maze)
        return false;
    std::pair course(Maze(maze->size()), tab().document().currentIndex());
    course.first.marks().start = maze->marks().start;
    for (const Line line : allLines)
        course.first.plane(line) = maze->plane(line);
    if (m_course != course) {
        m_course = std::move(course);
        restart();
    }
    return true;
}

std::optional<ToolInfo> Walk::ownTool()
{
    const auto step = [this](BoardEditor& editor, ArrowKey key) {
        editor.act({}, [&] {
            m_walker.go(editor.as<Maze>(), key.way, key.stride, key.isShiftHeld);
            editor.state().cursor = m_walker.at;
        });
        return true;
    };
    const QString help =
        hasSquares(editor().board())
            ? tr("Walk with the arrow keys, or click a cell in line with the token. Esc ends the walk.")
            : tr("Drag the token, or walk with the arrow keys; at a fork, Shift takes the other way. Esc ends the walk.");
    return ToolInfo{.help = help, .make = makerOf<WalkTool>(help, std::ref(m_walker)), .step = step};
}

Remark Walk::remark() const
{
    const bool isThere = m_walker.hasArrived(editor().as<Maze>());
    QStringList sentences{isThere ? tr("You reached the goal in %Ln step(s).", nullptr, m_walker.steps)
                                  : tr("%Ln step(s) so far.", nullptr, m_walker.steps)};
    if (const Analysis* analysis = tab().hidesAnswer() ? nullptr : editor().analysis().result()) {
        const std::optional<int> shortest = std::get<MazeAnalysis>(analysis->facts).routeSteps;
        if (!shortest)
            sentences << tr("No route leads to a goal.");
        else if (isThere && m_walker.steps == shortest)
            sentences << tr("No route is shorter.");
        else
            sentences << tr("The shortest route has %L1.").arg(*shortest);
    }
    if (m_walker.wasStopped)
        sentences << tr("A wall is in the way.");
    return {sentences.join(' '), tr("Start Again"), "restartWalk"};
}

} // namespace gridwright
