#include "core/analysis.h"
#include "ui/editor/kits/maze_kit.h"
#include "ui/editor/workbench.h"
#include "ui/paint/viewport.h"

namespace gridwright {
namespace {

QString walkHelp()
{
    return Kits::tr("Walk with the arrow keys, or click a cell in line with the token. Esc ends the walk.");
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
    explicit WalkTool(Desk& desk) : m_walk(desk.walk) {}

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

void beginWalk(Workbench& bench)
{
    bench.desk().walk = Walk{startOf(bench.as<Maze>())};
    bench.desk().cursor = bench.desk().walk->at;
    Q_EMIT bench.cursorUsed();
}

bool walkByKey(Workbench& bench, Direction way, int stride)
{
    bench.act({}, [&] {
        walkOn(bench.as<Maze>(), *bench.desk().walk, way, stride);
        bench.desk().cursor = bench.desk().walk->at;
    });
    return true;
}

Remark walkReport(const Workbench& bench)
{
    const std::optional<Walk>& walk = bench.desk().walk;
    if (!walk)
        return {};
    const bool isThere = hasArrived(bench.as<Maze>(), *walk);
    QStringList sentences{isThere ? Kits::tr("You reached the goal in %Ln step(s).", nullptr, walk->steps)
                                  : Kits::tr("%Ln step(s) so far.", nullptr, walk->steps)};
    if (const Analysis* analysis = bench.hidesAnswer() ? nullptr : bench.analyst().result()) {
        const std::optional<int> shortest = std::get<MazeAnalysis>(analysis->facts).routeSteps;
        if (!shortest)
            sentences << Kits::tr("No route leads to a goal.");
        else if (isThere && walk->steps == shortest)
            sentences << Kits::tr("No route is shorter.");
        else
            sentences << Kits::tr("The shortest route has %L1.").arg(*shortest);
    }
    if (walk->wasStopped)
        sentences << Kits::tr("A wall is in the way.");
    return {sentences.join(' '), Kits::tr("Start Again"), "restartWalk"};
}

} // namespace

void addWalk(Kit& kit)
{
    kit.tools.push_back(
        {.id = "walk",
         .text = Kits::tr("Wal&k"),
         .key = Qt::Key_A,
         .home = Home::MenuOnly,
         .help = walkHelp(),
         .make = [](Workbench& bench, const Pointer&) { return std::make_unique<WalkTool>(bench.desk()); },
         .begin = beginWalk,
         .step = walkByKey});
    kit.commands.push_back(
        {.id = "restartWalk",
         .text = Kits::tr("Start the Walk Aga&in"),
         .keys = {Qt::SHIFT | Qt::Key_A},
         .run = beginWalk,
         .isEnabled = [](const Workbench& bench) { return bench.desk().walk.has_value(); }});
    kit.remark = walkReport;
}

} // namespace gridwright
