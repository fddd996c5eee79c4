#include "core/maze/area.h"
#include "ui/editor/kits/maze_kit.h"
#include "ui/editor/kits/stroke.h"
#include "ui/editor/workbench.h"
#include "ui/paint/viewport.h"

#include <cmath>

namespace gridwright {
namespace {

QString carveHelp()
{
    return Kits::tr("Drag through cells to open a passage; the arrow keys carve too.");
}

QString roomHelp()
{
    return Kits::tr("Drag out an empty room with four walls; right-drag leaves the walls out.");
}

QString eraserHelp()
{
    return Kits::tr("Drag to rub out walls. Zoom out for a wider eraser.");
}

class CarveTool : public Tool {
public:
    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        return cellHover(board, pointer, carveHelp());
    }

    void press(const Board& board, const Pointer& pointer) override
    {
        m_trail.emplace(sizeOf(board), pointer.at);
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        for (const Wall wall : m_trail->moveTo(pointer.at))
            std::get<Maze>(board).set(wall, false);
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        drag(board, pointer);
        return Kits::tr("Carve");
    }

private:
    std::optional<Trail> m_trail;
};

bool carveByKey(Workbench& bench, Direction way, int stride)
{
    Cell& cursor = bench.desk().cursor;
    bench.act(Kits::tr("Carve"), [&] {
        bench.edit([&](Board& board) {
            auto& maze = std::get<Maze>(board);
            cursor = maze.cells().nearestTo(cursor);
            for (int i = 0; i < stride && maze.size().contains(neighbour(cursor, way)); ++i) {
                maze.set(wallOf(cursor, way), false);
                cursor = neighbour(cursor, way);
            }
        });
    });
    return true;
}

class RoomTool : public Tool {
public:
    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        if (!m_before)
            return cellHover(board, pointer, roomHelp());
        const Size size = roomTo(pointer).size();
        return {.hint = Kits::tr("A room of %1×%2. Esc cancels.").arg(size.width).arg(size.height)};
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

    QString release(Board& board, const Pointer& pointer) override
    {
        drag(board, pointer);
        return Kits::tr("Draw Room");
    }

private:
    CellRange roomTo(const Pointer& pointer) const
    {
        return CellRange::between(m_first, cellAt(pointer.at)) & m_before->cells();
    }

    std::optional<Maze> m_before;
    Cell m_first;
};

/// Removes every wall that its square touches.
class EraserTool : public Tool {
public:
    Hover hover(const Board& /*board*/, const Pointer& pointer) const override
    {
        const QPointF half(reachOf(pointer), reachOf(pointer));
        return {.hint = eraserHelp(), .brush = QRectF(pointer.at - half, pointer.at + half)};
    }

    void press(const Board& /*board*/, const Pointer& pointer) override { m_last = pointer.at; }

    void drag(Board& board, const Pointer& pointer) override
    {
        auto& maze = std::get<Maze>(board);
        const QPointF half(reachOf(pointer), reachOf(pointer));
        alongTheWay(std::exchange(m_last, pointer.at), pointer.at, half.x() / 2, [&](QPointF point) {
            const CellRange touched{cellAt(point - half), cellAt(point + half)};
            for (const Line line : bothLines)
                maze.plane(line).fill(innerCorners(touched, line) & cellsOf(maze.corners()), false);
        });
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        drag(board, pointer);
        return Kits::tr("Erase Walls");
    }

private:
    static double reachOf(const Pointer& pointer) { return std::max(0.25, 9 / pointer.cellPixels); }

    QPointF m_last;
};

} // namespace

void addShapeTools(Kit& kit)
{
    const QString group = Kits::tr("&Draw");
    kit.tools.push_back({.id = "carve",
                         .text = Kits::tr("&Carve"),
                         .icon = "carve",
                         .key = Qt::Key_V,
                         .help = carveHelp(),
                         .make = makerOf<CarveTool>(),
                         .group = group,
                         .step = carveByKey});
    kit.tools.push_back({.id = "room",
                         .text = Kits::tr("&Room"),
                         .icon = "room",
                         .key = Qt::Key_O,
                         .help = roomHelp(),
                         .make = makerOf<RoomTool>(),
                         .group = group});
    kit.tools.push_back({.id = "eraser",
                         .text = Kits::tr("&Eraser"),
                         .icon = "erase",
                         .key = Qt::Key_E,
                         .help = eraserHelp(),
                         .make = makerOf<EraserTool>(),
                         .group = group});
}

} // namespace gridwright
