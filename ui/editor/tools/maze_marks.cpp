#include "core/maze/analysis.h"
#include "core/maze/entrances.h"
#include "core/maze/solid.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/tools/maze_toolset.h"
#include "ui/editor/tools/stroke.h"
#include "ui/paint/board_painter.h"

#include <QLineF>

#include <cmath>

namespace gridwright {
namespace {

/// A mark that a cell either has or has not.
struct Flag {
    bool (*get)(const Maze&, Cell);
    void (*set)(Maze&, Cell, bool);
};

constexpr Flag startFlag{[](const Maze& maze, Cell cell) { return maze.marks().start == cell; },
                         [](Maze& maze, Cell cell, bool on) {
                             if (on ? !maze.isSolid(cell) : maze.marks().start == cell)
                                 maze.marks().start = on ? std::optional(cell) : std::nullopt;
                         }};

constexpr Flag goalFlag{[](const Maze& maze, Cell cell) { return maze.marks().goals.contains(cell); },
                        [](Maze& maze, Cell cell, bool on) {
                            if (on)
                                maze.marks().goals.insert(cell);
                            else
                                maze.marks().goals.erase(cell);
                        }};

template <bool Floor::* member>
constexpr Flag floorFlag{[](const Maze& maze, Cell cell) { return maze.marks().floors.at(cell).*member; },
                         [](Maze& maze, Cell cell, bool on) {
                             Floor floor = maze.marks().floors.at(cell);
                             floor.*member = on;
                             maze.marks().floors.set(cell, floor);
                         }};

constexpr Flag solidFlag{
    [](const Maze& maze, Cell cell) { return maze.isSolid(cell); },
    [](Maze& maze, Cell cell, bool on) { on ? maze.setSolid(cell, true) : digOut(maze, cell); }};

/// Like a wall stroke, the first cell decides whether a drag sets the mark or clears it.
class FlagTool : public CellPicker {
public:
    FlagTool(Flag flag, QString name, QString hint)
        : CellPicker(std::move(hint)), m_flag(flag), m_name(std::move(name))
    {
    }

    void press(const Board& board, const Pointer& pointer) override
    {
        m_last = pointer.at;
        m_first = cellAt(board, pointer.at);
        m_sets = !pointer.isRightButton && !m_flag.get(std::get<Maze>(board), m_first);
        m_carriesStart = !pointer.isRightButton && m_flag.get == startFlag.get;
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        auto& maze = std::get<Maze>(board);
        alongTheWay(std::exchange(m_last, pointer.at), pointer.at, 0.25, [&](QPointF point) {
            const Cell cell = cellAt(board, point);
            m_sets = m_sets || (m_carriesStart && cell != m_first);
            for (const Cell passed : {m_first, cell}) {
                if (maze.hasCell(passed))
                    m_flag.set(maze, passed, m_sets);
            }
        });
    }

    QString stepName() const override { return m_name; }

private:
    Flag m_flag;
    QString m_name;
    QPointF m_last;
    Cell m_first;
    bool m_sets = false;
    bool m_carriesStart = false;
};

/// Drags the start or a goal to another cell.
class MarkHandle : public Tool {
public:
    MarkHandle(bool isStart, Cell from) : m_isStart(isStart), m_from(from) {}

    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        Hover hover =
            cellHover(board, pointer,
                      m_isStart ? Tools::tr("Drag to move the start.") : Tools::tr("Drag to move the goal."));
        hover.shape = Qt::SizeAllCursor;
        return hover;
    }

    void press(const Board& board, const Pointer& /*pointer*/) override
    {
        const auto& maze = std::get<Maze>(board);
        m_before = maze.marks();
        m_otherEnd = unmarkedEntrances(maze)
                         ? std::optional(m_isStart ? *goalsOf(maze).begin() : startOf(maze))
                         : std::nullopt;
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        auto& maze = std::get<Maze>(board);
        const Flag flag = m_isStart ? startFlag : goalFlag;
        maze.marks() = m_before;
        if (const Cell to = maze.cells().nearestTo(cellAt(board, pointer.at));
            to != m_from && maze.isFree(to)) {
            flag.set(maze, m_from, false);
            flag.set(maze, to, true);
            if (m_otherEnd)
                (m_isStart ? goalFlag : startFlag).set(maze, *m_otherEnd, true);
        }
    }

    QString stepName() const override { return m_isStart ? Tools::tr("Move Start") : Tools::tr("Move Goal"); }

private:
    bool m_isStart;
    Cell m_from;
    Marks m_before;
    /// An entrance counts only while nothing is marked, so the other one is marked along with the one that
    /// moves.
    std::optional<Cell> m_otherEnd;
};

/// Places the start if there is none, and otherwise the one goal. A right click removes either.
class EndsTool : public Tool {
public:
    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        return cellHover(
            board, pointer,
            std::get<Maze>(board).marks().start
                ? Tools::tr(
                      "Click to put the goal here. Drag the start to move it; right-click removes either.")
                : Tools::tr("Click to put the start here."));
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        auto& maze = std::get<Maze>(board);
        if (const Cell cell = cellAt(board, pointer.at); pointer.isRightButton) {
            startFlag.set(maze, cell, false);
            goalFlag.set(maze, cell, false);
        } else if (maze.isFree(cell) && maze.marks().start) {
            maze.marks().goals = {cell};
        } else if (maze.isFree(cell)) {
            maze.marks().start = cell;
        }
        return Tools::tr("Start and Goal");
    }
};

std::unique_ptr<Tool> makeEndsTool(BoardEditor& editor, const Pointer& pointer)
{
    const Marks& marks = editor.as<Maze>().marks();
    if (const Cell cell = cellAt(editor.board(), pointer.at);
        !pointer.isRightButton && (marks.start == cell || marks.goals.contains(cell)))
        return std::make_unique<MarkHandle>(marks.start == cell, cell);
    return std::make_unique<EndsTool>();
}

EditCommand::Action onCell(const std::function<void(Maze&, Cell)>& edit)
{
    return atCursor([edit](Board& board, Cell cell) {
        // The cursor also visits the extra row and column, which have no cells.
        if (std::get<Maze>(board).hasCell(cell))
            edit(std::get<Maze>(board), cell);
    });
}

EditCommand::Action toggling(Flag flag)
{
    return onCell([flag](Maze& maze, Cell cell) { flag.set(maze, cell, !flag.get(maze, cell)); });
}

} // namespace

std::unique_ptr<Tool> markHandleAt(const BoardEditor& editor, const Pointer& pointer)
{
    const auto& maze = editor.as<Maze>();
    const Overlays overlays = editor.tab().scene().overlays;
    const auto isUnderPointer = [&](Cell cell) {
        return QLineF(pointer.at, centreOf(editor.board(), cell)).length()
               < std::max(0.25, 5 / pointer.cellPixels);
    };
    const Cell cell = cellAt(editor.board(), pointer.at);
    const bool showsStart = maze.marks().start || overlays.route || overlays.distances;
    if (showsStart && isUnderPointer(startOf(maze)))
        return std::make_unique<MarkHandle>(true, startOf(maze));
    if (maze.marks().goals.empty() && overlays.route && isUnderPointer(*goalsOf(maze).begin()))
        return std::make_unique<MarkHandle>(false, *goalsOf(maze).begin());
    return maze.marks().goals.contains(cell) && isUnderPointer(cell)
               ? std::make_unique<MarkHandle>(false, cell)
               : nullptr;
}

void addMarks(Toolset& toolset)
{
    const QString commands = Tools::cursorGroup();
    const QString solidHint = Tools::tr("Click or drag to fill cells with rock; right-drag digs them out.");
    toolset.tools.push_back({.id = "solid",
                             .text = Tools::tr("S&olid"),
                             .icon = "solid",
                             .key = Qt::Key_B,
                             .help = solidHint,
                             .make = makerOf<FlagTool>(solidFlag, Tools::tr("Solid Cells"), solidHint)});
    toolset.tools.push_back(
        {.id = "ends",
         .text = Tools::tr("S&tart and Goal"),
         .icon = "ends",
         .key = Qt::Key_T,
         .help = Tools::tr("Click a cell for the start, and another for the goal. Drag either to move it."),
         .make = makeEndsTool});
    toolset.addCommand(
        {"mark-solid", Tools::tr("Toggle S&olid"), {Qt::Key_X}, toggling(solidFlag), commands});
    toolset.commands.back().startsSection = true;
    const auto addFlag = [&](Flag flag, const QString& id, const QString& name, const QString& command,
                             Qt::Key key, const QString& hint) {
        toolset.tools.push_back({.id = id,
                                 .text = name,
                                 .icon = "marks",
                                 .placement = ButtonPlacement::MarksButton,
                                 .help = hint,
                                 .make = makerOf<FlagTool>(flag, QString(command).remove('&'), hint)});
        toolset.addCommand({"mark-" + id, command, {key}, toggling(flag), commands});
    };
    addFlag(startFlag, "start", Tools::tr("&Start"), Tools::tr("Toggle &Start"), Qt::Key_S,
            Tools::tr("Click a cell to put the start there, or again to remove it."));
    addFlag(goalFlag, "goal", Tools::tr("&Goal"), Tools::tr("Toggle &Goal"), Qt::Key_F,
            Tools::tr("Click or drag to add goals; right-drag removes them."));
    addFlag(floorFlag<&Floor::painted>, "paint", Tools::tr("&Paint"), Tools::tr("Toggle &Paint"), Qt::Key_P,
            Tools::tr("Click or drag to paint cells; right-drag cleans them."));
    addFlag(floorFlag<&Floor::dot>, "dot", Tools::tr("&Dot"), Tools::tr("Toggle &Dot"), Qt::Key_D,
            Tools::tr("Click or drag to add dots; right-drag removes them."));

    const QString hint =
        Tools::tr("Click a cell to set its letters, radiation, temperature, beepers and colour.");
    toolset.tools.push_back({.id = "values",
                             .text = Tools::tr("Letters &and Values"),
                             .icon = "marks",
                             .placement = ButtonPlacement::MarksButton,
                             .help = hint,
                             .make = makerOf<CellPicker>(hint),
                             .commandId = "mark-values"});
    toolset.addCommand({.id = "mark-values",
                        .text = Tools::tr("Set &Letters and Values…"),
                        .keys = {Qt::Key_L},
                        .group = commands});
    toolset.addCommand(
        {.id = "mark-robot", .text = Tools::tr("Set the Robot's &Heading and Bag…"), .group = commands});
}

} // namespace gridwright
