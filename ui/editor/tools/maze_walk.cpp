#include "core/analysis.h"
#include "ui/editor/board_editor.h"
#include "ui/editor/tools/maze_toolset.h"
#include "ui/paint/viewport.h"

namespace gridwright {
namespace {

QString walkHelp()
{
    return Tools::tr("Walk with the arrow keys, or click a cell in line with the token. Esc ends the walk.");
}

bool hasArrived(const Maze& maze, const Walk& walk)
{
    return maze.marks().goals.empty() ? goalsOf(maze).contains(walk.at)
                                      : maze.marks().goals.contains(walk.at);
}

void walkOn(const Maze& maze, Walk& walk, Direction way, int steps)
{
    for (; steps > 0 && !hasArrived(maze, walk); --steps) {
        walk.wasStopped = !maze.isOpen(walk.at, way);
        if (walk.wasStopped)
            return;
        walk.at = neighbour(walk.at, way);
        ++walk.steps;
    }
}

/// Leads the token straight towards the pointer.
class WalkTool : public Tool {
public:
    explicit WalkTool(EditState& state) : m_walk(state.walk) {}

    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        return cellHover(board, pointer, walkHelp());
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        const Cell off = cellAt(pointer.at) - m_walk->at;
        if (off.y == 0)
            walkOn(std::get<Maze>(board), *m_walk, off.x > 0 ? Direction::Right : Direction::Left,
                   std::abs(off.x));
        else if (off.x == 0)
            walkOn(std::get<Maze>(board), *m_walk, off.y > 0 ? Direction::Up : Direction::Down,
                   std::abs(off.y));
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        drag(board, pointer);
        return {};
    }

private:
    std::optional<Walk>& m_walk;
};

void beginWalk(BoardEditor& editor)
{
    editor.state().walk = Walk{startOf(editor.as<Maze>())};
    editor.state().cursor = editor.state().walk->at;
    Q_EMIT editor.cursorUsed();
}

bool walkByKey(BoardEditor& editor, Direction way, int stride)
{
    editor.act({}, [&] {
        walkOn(editor.as<Maze>(), *editor.state().walk, way, stride);
        editor.state().cursor = editor.state().walk->at;
    });
    return true;
}

Remark walkReport(const BoardEditor& editor)
{
    const std::optional<Walk>& walk = editor.state().walk;
    if (!walk)
        return {};
    const bool isThere = hasArrived(editor.as<Maze>(), *walk);
    QStringList sentences{isThere ? Tools::tr("You reached the goal in %Ln step(s).", nullptr, walk->steps)
                                  : Tools::tr("%Ln step(s) so far.", nullptr, walk->steps)};
    if (const Analysis* analysis = editor.hidesAnswer() ? nullptr : editor.analysis().result()) {
        const std::optional<int> shortest = std::get<MazeAnalysis>(analysis->facts).routeSteps;
        if (!shortest)
            sentences << Tools::tr("No route leads to a goal.");
        else if (isThere && walk->steps == shortest)
            sentences << Tools::tr("No route is shorter.");
        else
            sentences << Tools::tr("The shortest route has %L1.").arg(*shortest);
    }
    if (walk->wasStopped)
        sentences << Tools::tr("A wall is in the way.");
    return {sentences.join(' '), Tools::tr("Start Again"), "restartWalk"};
}

} // namespace

void addWalk(Toolset& toolset)
{
    toolset.tools.push_back(
        {.id = "walk",
         .text = Tools::tr("Wal&k"),
         .key = Qt::Key_A,
         .placement = ButtonPlacement::MenuOnly,
         .help = walkHelp(),
         .make = [](BoardEditor& editor,
                    const Pointer&) { return std::make_unique<WalkTool>(editor.state()); },
         .begin = beginWalk,
         .step = walkByKey});
    toolset.commands.push_back(
        {.id = "restartWalk",
         .text = Tools::tr("Start the Walk Aga&in"),
         .keys = {Qt::SHIFT | Qt::Key_A},
         .run = beginWalk,
         .isEnabled = [](const BoardEditor& editor) { return editor.state().walk.has_value(); }});
    toolset.remark = walkReport;
}

} // namespace gridwright
