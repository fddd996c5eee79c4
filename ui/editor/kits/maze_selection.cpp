#include "core/maze/area.h"
#include "core/maze/transform.h"
#include "ui/editor/kits/maze_kit.h"
#include "ui/editor/workbench.h"
#include "ui/paint/viewport.h"

namespace gridwright {
namespace {

bool hasSelection(const Workbench& bench)
{
    return bench.desk().selection.has_value();
}

void layDown(Workbench& bench)
{
    bench.edit([&bench](Board& board) { board = bench.desk().selection->laidDown(); });
}

/// A drag that starts in the selection moves it, and any other makes a new one.
class SelectTool : public Tool {
public:
    explicit SelectTool(Desk& desk) : m_selection(desk.selection) {}

    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        if (!m_selection)
            return cellHover(board, pointer, Kits::tr("Drag to select a rectangle."));
        const Size size = m_selection->cells.size();
        const bool moves = m_first ? m_grip.has_value() : m_selection->cells.contains(cellAt(pointer.at));
        return {.hint = Kits::tr("%1×%2 cells are selected. Drag them or use the arrow keys; Esc lets go.")
                            .arg(size.width)
                            .arg(size.height),
                .shape = moves ? Qt::SizeAllCursor : Qt::ArrowCursor};
    }

    void press(const Board& /*board*/, const Pointer& pointer) override
    {
        m_first = cellAt(pointer.at);
        m_pressedAt = pointer.at;
        if (m_selection && m_selection->cells.contains(*m_first))
            m_grip = *m_first - m_selection->cells.first;
        else
            m_selection.reset();
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        auto& maze = std::get<Maze>(board);
        const Cell cell = cellAt(pointer.at);
        if (m_grip && cell - *m_grip != m_selection->cells.first) {
            m_selection->lift(maze);
            m_selection->moveTo(cell - *m_grip);
            maze = m_selection->laidDown();
        } else if (!m_grip
                   && (m_selection
                       || (pointer.at - m_pressedAt).manhattanLength() * pointer.cellPixels
                              > tremblePixels)) {
            const CellRange cells = CellRange::between(*m_first, cell) & maze.cells();
            m_selection = cells.isEmpty() ? std::nullopt : std::optional(Selection{cells});
        }
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        drag(board, pointer);
        return Kits::tr("Move Selection");
    }

private:
    std::optional<Selection>& m_selection;
    std::optional<Cell> m_first;
    QPointF m_pressedAt;
    /// Where the selection was taken hold of, from its first cell.
    std::optional<Cell> m_grip;
};

bool moveByKey(Workbench& bench, Direction way, int stride)
{
    if (!hasSelection(bench))
        return false;
    bench.act(Kits::tr("Move Selection"), [&] {
        Desk& desk = bench.desk();
        const Cell step = neighbour({}, way);
        const Cell from = desk.selection->cells.first;
        desk.selection->lift(bench.as<Maze>());
        desk.selection->moveTo(from + Cell{step.x * stride, step.y * stride});
        desk.cursor = bench.as<Maze>().cells().nearestTo(desk.cursor + desk.selection->cells.first - from);
        layDown(bench);
    });
    return true;
}

void extendByKey(Workbench& bench, Cell from)
{
    bench.chooseTool("select");
    Desk& desk = bench.desk();
    const CellRange all = bench.as<Maze>().cells();
    Cell anchor = all.nearestTo(from);
    if (desk.selection && !desk.selection->isFloating()) {
        const auto [first, last] = desk.selection->cells;
        anchor = {anchor.x == first.x ? last.x : first.x, anchor.y == first.y ? last.y : first.y};
    }
    desk.cursor = all.nearestTo(desk.cursor);
    desk.selection = Selection{CellRange::between(anchor, desk.cursor)};
}

/// Changes the selected cells, which stay selected.
EditCommand::Action onSelection(void (*change)(Maze&, CellRange))
{
    return [change](Workbench& bench) {
        const CellRange area = workingArea(bench);
        bench.desk().selection = Selection{area};
        bench.edit([&](Board& board) { change(std::get<Maze>(board), area); });
    };
}

template <bool hasInnerWalls>
void enclose(Maze& maze, CellRange area)
{
    setInnerWalls(maze, area, hasInnerWalls);
    drawRim(maze, area);
}

} // namespace

CellRange workingArea(const Workbench& bench)
{
    const CellRange all = bench.as<Maze>().cells();
    return hasSelection(bench) ? bench.desk().selection->cells & all : all;
}

void transformMaze(Workbench& bench, Symmetry symmetry)
{
    std::optional<Selection>& selection = bench.desk().selection;
    const auto& maze = bench.as<Maze>();
    if (!selection || (!selection->isFloating() && selection->cells == maze.cells())) {
        bench.edit([&](Board& board) { board = transformed(maze, symmetry); });
        return;
    }
    selection->lift(maze);
    selection->piece = std::make_shared<const Maze>(transformed(*selection->piece, symmetry));
    const Cell spare = selection->cells.last - selection->cells.first - selection->piece->cells().last;
    const CellRange fitting = CellRange::between({}, maze.cells().last - selection->piece->cells().last);
    selection->moveTo(fitting.nearestTo(selection->cells.first + Cell{spare.x / 2, spare.y / 2}));
    layDown(bench);
}

Maze selectedPiece(const Workbench& bench)
{
    const Selection& selection = *bench.desk().selection;
    return selection.isFloating() ? *selection.piece : pieceOf(bench.as<Maze>(), selection.cells);
}

void clearSelection(Workbench& bench)
{
    Selection selection = *std::exchange(bench.desk().selection, Selection{workingArea(bench)});
    selection.lift(bench.as<Maze>());
    bench.edit([&selection](Board& board) { board = *selection.ground; });
}

void floatPiece(Workbench& bench, Maze piece, Cell centre)
{
    bench.chooseTool("select");
    const auto& maze = bench.as<Maze>();
    const Cell spare = maze.cells().last - piece.cells().last;
    const Cell first = CellRange::between({}, spare).nearestTo(
        centre - Cell{piece.size().width / 2, piece.size().height / 2});
    const CellRange cells = piece.cells().movedBy(first);
    bench.desk().cursor = maze.cells().nearestTo(centre);
    bench.desk().selection =
        Selection{cells, std::make_shared<const Maze>(std::move(piece)), std::make_shared<const Maze>(maze)};
    layDown(bench);
}

void addSelectTool(Kit& kit)
{
    kit.tools.push_back(
        {.id = "select",
         .text = Kits::tr("Se&lect"),
         .icon = "select",
         .key = Qt::Key_M,
         .help = Kits::tr(
             "Select with a drag or Shift+arrows. Then a drag or the arrows move the selection, and Esc lets go."),
         .make = [](Workbench& bench, const Pointer&) { return std::make_unique<SelectTool>(bench.desk()); },
         .step = moveByKey});
    kit.extendSelection = extendByKey;
}

void addSelectionCommands(Kit& kit)
{
    const QString group = Kits::tr("&Selection");
    const auto selectAll = [](Workbench& bench) {
        bench.chooseTool("select");
        bench.desk().selection = Selection{bench.as<Maze>().cells()};
    };
    kit.commands.insert(
        kit.commands.end(),
        {
            {"selectAll", Kits::tr("Select &All"), {QKeySequence::SelectAll}, selectAll, group},
            {"selectNone",
             Kits::tr("Select &None"),
             {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
             [](Workbench& bench) { bench.dismiss(); },
             group,
             hasSelection},
            {"clearSelection",
             Kits::tr("&Clear Selection"),
             {Qt::Key_Delete},
             clearSelection,
             group,
             hasSelection},
            {"fillSelection",
             Kits::tr("&Fill Selection with Walls"),
             {Qt::SHIFT | Qt::Key_F},
             onSelection(enclose<true>),
             group,
             hasSelection},
            {"makeRoom",
             Kits::tr("Make Selection a &Room"),
             {Qt::SHIFT | Qt::Key_O},
             onSelection(enclose<false>),
             group,
             hasSelection},
        });
}

} // namespace gridwright
