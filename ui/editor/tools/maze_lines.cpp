
#include "core/maze/graph.h"
#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/tools/maze_toolset.h"
#include "ui/editor/tools/stroke.h"

namespace gridwright {
namespace {

QString codeName(int code)
{
    const QStringList lines{Tools::tr("no lines"), "R", "U", Tools::tr("U and R")};
    return QString("%1 (%2)").arg(code).arg(lines[code]);
}

QString cornerFacts(const Maze& maze, Cell corner)
{
    if (maze.tiling())
        return Tools::tr("Place %1 has code %2.").arg(toQString(mazeCellName(corner))).arg(maze.code(corner));
    return Tools::tr("Corner %1 has code %2.")
        .arg(toQString(mazeCellName(corner)), codeName(maze.code(corner)));
}

ClickPreview previewOf(Cell corner, int code)
{
    return {corner, static_cast<char>('0' + code)};
}

class WallTool : public Tool {
public:
    explicit WallTool(const TabModel& tab)
        : m_mentionsEdges(!tab.hidesAnswer()), m_mentionsCodes(!tab.isInWallsView())
    {
    }

    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        if (m_lastDrawn)
            return {Highlight::of(*m_lastDrawn),
                    {},
                    Tools::tr("Release to finish the stroke, or press Esc to cancel it.")};
        const auto& maze = std::get<Maze>(board);
        const std::optional<Wall> wall = m_stroke ? m_pressed : nearestWall(maze, pointer.at);
        if (!wall)
            return {};
        if (m_stroke && pointer.isRightButton && !maze.has(*wall))
            return {Highlight::of(*wall)};
        if (maze.touchesSolid(*wall))
            return {
                Highlight::of(*wall),
                {},
                Tools::tr("This wall belongs to a solid cell. Press B and click the cell to dig it out.")};
        const int code = maze.code(wall->corner) ^ static_cast<int>(wall->line);
        if (!m_mentionsCodes)
            return {Highlight::of(*wall), previewOf(wall->corner, code), plainEffectOfClick(maze, *wall)};
        return {Highlight::of(*wall), previewOf(wall->corner, code),
                cornerFacts(maze, wall->corner) + ' ' + effectOfClick(maze, *wall, code)};
    }

    void press(const Board& board, const Pointer& pointer) override
    {
        const auto& maze = std::get<Maze>(board);
        m_pressed = nearestWall(maze, pointer.at);
        m_stroke = strokeFrom(maze, pointer.at, tremblePixels / pointer.cellPixels);
        m_pressedAt = pointer.at;
        if (pointer.isShiftHeld && !maze.tiling())
            m_beforeLine = maze;
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        auto& maze = std::get<Maze>(board);
        if (m_beforeLine) {
            maze = *m_beforeLine;
            m_lastDrawn.reset();
        }
        for (const Wall wall :
             m_beforeLine ? straightLine(maze.size(), m_pressedAt, pointer.at) : m_stroke->moveTo(pointer.at))
            draw(maze, wall, pointer);
        if (m_lastDrawn)
            m_pressed.reset();
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        drag(board, pointer);
        if (!m_lastDrawn && m_pressed)
            draw(std::get<Maze>(board), *m_pressed, pointer);
        return m_draws ? Tools::tr("Draw Walls") : Tools::tr("Erase Walls");
    }

private:
    void draw(Maze& maze, Wall wall, const Pointer& pointer)
    {
        if (!m_lastDrawn)
            m_draws = !pointer.isRightButton && !maze.has(wall);
        maze.set(wall, m_draws);
        m_lastDrawn = wall;
    }

    static QString plainEffectOfClick(const Maze& maze, Wall wall)
    {
        if (!maze.has(wall))
            return Tools::tr("Click to add a wall here, or drag to draw more.");
        return edgeAcross(maze, wall) ? Tools::tr("Click to remove this wall, or drag to remove more.")
                                      : Tools::tr("Click to cut an entrance here.");
    }

    QString effectOfClick(const Maze& maze, Wall wall, int code) const
    {
        QString line = wall.line == Line::Up ? "U" : "R";
        if (maze.tiling())
            line = QString::number(static_cast<int>(wall.line));
        const QString after = QString::number(code);
        const std::optional<Edge> edge = edgeAcross(maze, wall);
        if (!m_mentionsEdges)
            return (maze.has(wall) ? Tools::tr("Click to remove %1.") : Tools::tr("Click to add %1."))
                .arg(line);
        if (!edge) {
            return (maze.has(wall) ? Tools::tr("Click to remove %1: the code becomes %2 and no edge changes.")
                                   : Tools::tr("Click to add %1: the code becomes %2 and no edge changes."))
                .arg(line, after);
        }
        return (maze.has(wall) ? Tools::tr("Click to remove %1: the code becomes %2 and the edge %3 opens.")
                               : Tools::tr("Click to add %1: the code becomes %2 and the edge %3 closes."))
            .arg(line, after, toQString(edgeName(*edge)));
    }

    bool m_mentionsEdges;
    bool m_mentionsCodes;
    std::optional<Wall> m_pressed;
    std::unique_ptr<WallPath> m_stroke;
    QPointF m_pressedAt;
    /// It is set for a straight line, which is drawn afresh on each move.
    std::optional<Maze> m_beforeLine;
    std::optional<Wall> m_lastDrawn;
    bool m_draws = false;
};

class CornerTool : public Tool {
public:
    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        const auto& maze = std::get<Maze>(board);
        const Cell corner = cornerAt(pointer);
        if (!maze.corners().contains(corner))
            return {};
        const int next = (maze.code(corner) + 1) % 4;
        return {{{corner}},
                previewOf(corner, next),
                cornerFacts(maze, corner) + ' '
                    + Tools::tr("Click to make it %1; right-click goes back.").arg(codeName(next))};
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        auto& maze = std::get<Maze>(board);
        if (const Cell corner = cornerAt(pointer); maze.corners().contains(corner))
            maze.setCode(corner, (maze.code(corner) + (pointer.isRightButton ? 3 : 1)) % 4);
        return Tools::tr("Change Corner");
    }

private:
    static Cell cornerAt(const Pointer& pointer) { return {qRound(pointer.at.x()), qRound(pointer.at.y())}; }
};

std::unique_ptr<Tool> makeWallTool(BoardEditor& editor, const Pointer& pointer)
{
    if (std::unique_ptr<Tool> handle = markHandleAt(editor, pointer))
        return handle;
    if (!hasSquares(editor.board()))
        return std::make_unique<WallTool>(editor.tab());
    return pullingTheBorder(std::make_unique<WallTool>(editor.tab()), editor, pointer);
}

} // namespace

QString cornerHint(const Maze& maze, Cell corner)
{
    if (maze.tiling())
        return cornerFacts(maze, corner) + ' ' + toQString(maze.grid().codes);
    return cornerFacts(maze, corner) + ' ' + Tools::tr("U and R toggle its lines; 0 to 3 set the code.");
}

void addLineTools(Toolset& toolset)
{
    toolset.tools.push_back(
        {"wall", Tools::tr("&Wall"), "wall", Qt::Key_W, ButtonPlacement::Toolbar,
         Tools::tr(
             "Click a grid line to add or remove a wall, or drag along the lines. Right-drag erases; among squares, Shift keeps straight."),
         makeWallTool});
    toolset.tools.push_back({"corner", Tools::tr("&Corner"), "corner", Qt::Key_C, ButtonPlacement::Toolbar,
                             Tools::tr("Click a corner to take it through the codes 0, 1, 2 and 3."),
                             makerOf<CornerTool>()});
}

void addCornerCommands(Toolset& toolset)
{
    const QString group = Tools::cursorGroup();
    const auto toggling = [](Line line) {
        return atCursor([line](Board& board, Cell corner) {
            auto& maze = std::get<Maze>(board);
            maze.set({corner, line}, !maze.has({corner, line}));
        });
    };
    toolset.addCommand({"toggleUp", Tools::tr("Toggle &Up Line"), {Qt::Key_U}, toggling(Line::Up), group});
    toolset.addCommand(
        {"toggleRight", Tools::tr("Toggle &Right Line"), {Qt::Key_R}, toggling(Line::Right), group});
    const auto addCode = [&](const QString& id, int code, const QString& name,
                             const BoardCondition& isOffered) {
        toolset.addCommand({.id = id + QString::number(code),
                            .text = Tools::tr("Code &%1").arg(name),
                            .keys = {Qt::Key_0 + code},
                            .run = atCursor([code](Board& board, Cell corner) {
                                std::get<Maze>(board).setCode(corner, code);
                            }),
                            .group = group,
                            .isOffered = isOffered});
    };
    for (int code = 0; code < 4; ++code) {
        addCode("code", code, codeName(code), &hasSquares);
        addCode("tiledCode", code, QString::number(code),
                [](const Board& board) { return !hasSquares(board); });
    }
    for (int code = 4; code < 8; ++code)
        addCode("tiledCode", code, QString::number(code), [](const Board& board) {
            return !hasSquares(board) && tilingOf(board)->hasPlaceFor({{}, Line::Third});
        });
}

} // namespace gridwright
