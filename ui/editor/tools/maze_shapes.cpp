#include "core/maze/area.h"
#include "core/maze/walker.h"
#include "ui/editor/tools/board_editor.h"
#include "ui/editor/tools/maze_toolset.h"
#include "ui/editor/tools/stroke.h"
#include "ui/editor/tools/tiling_stroke.h"
#include "ui/paint/viewport.h"

#include <cmath>

namespace gridwright {
namespace {

class CarveTool : public CellPicker {
public:
    using CellPicker::CellPicker;

    void press(const Board& board, const Pointer& pointer) override
    {
        m_path = cellPathFrom(std::get<Maze>(board), pointer.at);
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        for (const Wall wall : m_path->moveTo(pointer.at))
            std::get<Maze>(board).set(wall, false);
    }

    QString stepName() const override { return Tools::tr("Carve"); }

private:
    std::unique_ptr<WallPath> m_path;
};

bool carveByKey(BoardEditor& editor, ArrowKey key)
{
    Cell& cursor = editor.state().cursor;
    editor.act(Tools::tr("Carve"), [&] {
        editor.edit([&](Board& board) {
            auto& maze = std::get<Maze>(board);
            cursor = maze.cells().nearestTo(cursor);
            cursor.x = std::min(cursor.x, maze.widthOf(cursor.y) - 1);
            for (int step = 0; step < key.stride; ++step) {
                // Only the first step may cut the border.
                const std::optional<Side> side = sideToward(maze, cursor, key.way, key.isShiftHeld);
                if (side && (step == 0 || maze.hasCell(side->to)))
                    maze.set(side->wall, false);
                if (!side || !maze.hasCell(side->to))
                    break;
                cursor = side->to;
            }
        });
    });
    return true;
}

class RoomTool : public CellPicker {
public:
    using CellPicker::CellPicker;

    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        if (!m_before)
            return CellPicker::hover(board, pointer);
        const Size size = roomTo(pointer).size();
        return {.hint = Tools::tr("A room of %1×%2. Esc cancels.").arg(size.width).arg(size.height)};
    }

    void press(const Board& board, const Pointer& pointer) override
    {
        m_before = std::get<Maze>(board);
        m_first = cellAt(pointer.at);
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        auto& maze = std::get<Maze>(board);
        maze = *m_before;
        const CellRange room = roomTo(pointer);
        if (room.isEmpty())
            return;
        clearArea(maze, room);
        maze.marks() = m_before->marks();
        if (!pointer.isRightButton)
            drawRim(maze, room);
    }

    QString stepName() const override { return Tools::tr("Draw Room"); }

private:
    CellRange roomTo(const Pointer& pointer) const
    {
        return CellRange::between(m_first, cellAt(pointer.at)) & m_before->cells();
    }

    std::optional<Maze> m_before;
    Cell m_first;
};

/// Removes every wall that it touches.
class EraserTool : public Tool {
public:
    Hover hover(const Board& /*board*/, const Pointer& pointer) const override
    {
        const QPointF half(reachOf(pointer), reachOf(pointer));
        return {.eraserArea = QRectF(pointer.at - half, pointer.at + half)};
    }

    void press(const Board& /*board*/, const Pointer& pointer) override { m_last = pointer.at; }

    void drag(Board& board, const Pointer& pointer) override
    {
        auto& maze = std::get<Maze>(board);
        const QPointF half(reachOf(pointer), reachOf(pointer));
        alongTheWay(std::exchange(m_last, pointer.at), pointer.at, half.x() / 2, [&](QPointF point) {
            if (maze.tiling()) {
                for (const Wall wall : wallsNear(*maze.tiling(), pointOf(point), half.x()))
                    maze.set(wall, false);
                return;
            }
            const CellRange touched{cellAt(point - half), cellAt(point + half)};
            for (const Line line : bothLines)
                maze.plane(line).fill(innerCorners(touched, line) & cellsOf(maze.corners()), false);
        });
    }

    QString stepName() const override { return Tools::tr("Erase Walls"); }

private:
    static double reachOf(const Pointer& pointer) { return std::max(0.25, 9 / pointer.cellPixels); }

    QPointF m_last;
};

} // namespace

void addShapeTools(Toolset& toolset)
{
    const QString carveHelp = Tools::tr(
        "Drag through cells to open a passage, or across the border to cut an entrance. The arrow keys carve too.");
    const QString roomHelp =
        Tools::tr("Drag out an empty room with four walls; right-drag leaves the walls out.");
    toolset.tools.push_back({.id = "room",
                             .text = Tools::tr("&Room"),
                             .icon = "room",
                             .key = Qt::Key_O,
                             .help = roomHelp,
                             .make = makerOf<RoomTool>(roomHelp)});
    toolset.tools.push_back({.id = "carve",
                             .text = Tools::tr("Car&ve"),
                             .icon = "carve",
                             .key = Qt::Key_V,
                             .help = carveHelp,
                             .make = makerOf<CarveTool>(carveHelp),
                             .step = carveByKey});
    toolset.tools.push_back({.id = "eraser",
                             .text = Tools::tr("&Eraser"),
                             .icon = "erase",
                             .key = Qt::Key_E,
                             .help = Tools::tr("Drag to rub out walls. Zoom out for a wider eraser."),
                             .make = makerOf<EraserTool>()});
}

} // namespace gridwright
