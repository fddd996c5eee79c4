#include "ui/teach/guess_toolset.h"

#include "core/maze/area.h"
#include "core/maze/graph.h"
#include "ui/editor/board_editor.h"
#include "ui/editor/tools/stroke.h"
#include "ui/editor/tools/toolsets.h"
#include "ui/paint/viewport.h"

namespace gridwright {
namespace {

void toggleCell(Board& scratch, Cell cell)
{
    if (auto* pieces = std::get_if<RookBoard>(&scratch))
        pieces->set(cell, pieces->at(cell) == Piece::None ? Piece::Pawn : Piece::None);
    else if (auto* sudoku = std::get_if<Sudoku>(&scratch))
        sudoku->setDigit(cell, 1 - sudoku->digit(cell));
}

void togglePassage(Board& scratch, Wall wall)
{
    if (auto& maze = std::get<Maze>(scratch); edgeAcross(maze, wall))
        maze.set(wall, !maze.has(wall));
}

class CellGuess : public Tool {
public:
    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        return sizeOf(board).contains(cellAt(pointer.at)) ? Hover{{{cellAt(pointer.at)}}} : Hover{};
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        if (sizeOf(board).contains(cellAt(pointer.at)))
            toggleCell(board, cellAt(pointer.at));
        return Tools::tr("Guess");
    }
};

/// A click toggles the passage across the nearest line, and a drag marks those that it goes through.
class PassageGuess : public Tool {
public:
    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        return sizeOf(board).contains(cellAt(pointer.at))
                   ? Hover{{.cells = {cellAt(pointer.at)}, .isWholeCell = true}}
                   : Hover{};
    }

    void press(const Board& board, const Pointer& pointer) override
    {
        m_path.emplace(sizeOf(board), pointer.at);
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        for (const Wall wall : m_path->moveTo(pointer.at)) {
            std::get<Maze>(board).set(wall, !pointer.isRightButton);
            m_hasMoved = true;
        }
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        drag(board, pointer);
        if (const std::optional<Wall> wall = nearestWall(std::get<Maze>(board), pointer.at);
            wall && !m_hasMoved)
            togglePassage(board, *wall);
        return Tools::tr("Guess");
    }

private:
    std::optional<CellPath> m_path;
    bool m_hasMoved = false;
};

void guessPassageByKey(BoardEditor& editor, Cell from)
{
    const Cell to = editor.state().cursor;
    const Link link = Link::between(from, to);
    if (std::abs(to.x - from.x) + std::abs(to.y - from.y) == 1)
        editor.act(Tools::tr("Guess"), [&] {
            editor.edit([link](Board& board) { togglePassage(board, wallAcross({link.from, link.to})); });
        });
}

void guessCellByKey(BoardEditor& editor)
{
    editor.act(Tools::tr("Guess"), [&editor] { atCursor(toggleCell)(editor); });
}

} // namespace

Board blankLike(const Board& board)
{
    const std::array<Board, allKinds.size()> blanks{Maze(sizeOf(board)), RookBoard(), Sudoku()};
    return blanks[board.index()];
}

Guess guessOn(const Board& scratch)
{
    Guess guess;
    const auto* maze = std::get_if<Maze>(&scratch);
    for (const Cell cell : cellsOf(sizeOf(scratch))) {
        if (!maze && rowText(scratch, cell.y)[static_cast<std::size_t>(cell.x)] != '.')
            guess.cells.insert(cell);
        for (const Direction way : {Direction::Up, Direction::Right}) {
            if (maze && maze->has(wallOf(cell, way)))
                guess.edges.insert({cell, neighbour(cell, way)});
        }
    }
    return guess;
}

Toolset guessToolset(Kind kind)
{
    const bool isMaze = kind == Kind::Maze;
    Toolset toolset = {.answerOverlay = toolsetOf(kind).answerOverlay,
                       .answerOverlayIcon = toolsetOf(kind).answerOverlayIcon,
                       .cursorHint = [](const BoardEditor& /*editor*/) { return QString(); },
                       .extendSelection = isMaze ? guessPassageByKey : nullptr,
                       .activate = isMaze ? nullptr : guessCellByKey};
    toolset.tools.push_back(
        {.id = "guess",
         .text = {},
         .help =
             isMaze
                 ? Tools::tr("Click between two cells, drag through them, or hold Shift with the arrow keys.")
                 : Tools::tr("Click a cell, or press Enter on it, to mark it or to take the mark off."),
         .make = isMaze ? makerOf<PassageGuess>() : makerOf<CellGuess>()});
    return toolset;
}

} // namespace gridwright
