#include "ui/teach/guess_kit.h"

#include "core/maze/area.h"
#include "core/maze/graph.h"
#include "ui/editor/kits/kits.h"
#include "ui/editor/kits/stroke.h"
#include "ui/editor/workbench.h"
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
        return Kits::tr("Guess");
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
        m_trail.emplace(sizeOf(board), pointer.at);
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        for (const Wall wall : m_trail->moveTo(pointer.at)) {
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
        return Kits::tr("Guess");
    }

private:
    std::optional<Trail> m_trail;
    bool m_hasMoved = false;
};

void guessPassageByKey(Workbench& bench, Cell from)
{
    const Cell to = bench.desk().cursor;
    const Link link = Link::between(from, to);
    if (std::abs(to.x - from.x) + std::abs(to.y - from.y) == 1)
        bench.act(Kits::tr("Guess"), [&] {
            bench.edit([link](Board& board) { togglePassage(board, wallAcross({link.from, link.to})); });
        });
}

void guessCellByKey(Workbench& bench)
{
    bench.act(Kits::tr("Guess"), [&bench] { atCursor(toggleCell)(bench); });
}

} // namespace

Board blankLike(const Board& board)
{
    const std::array<Board, allKinds.size()> blanks{Maze(sizeOf(board)), RookBoard(), Sudoku()};
    return blanks[board.index()];
}

Annotations guessOn(const Board& scratch)
{
    Annotations guess;
    const auto* maze = std::get_if<Maze>(&scratch);
    for (const Cell cell : cellsOf(sizeOf(scratch))) {
        if (!maze && rowText(scratch, cell.y)[static_cast<std::size_t>(cell.x)] != '.')
            guess.cells[cell] = Brush::Guess;
        for (const Direction way : {Direction::Up, Direction::Right}) {
            if (maze && maze->has(wallOf(cell, way)))
                guess.links[{cell, neighbour(cell, way)}] = Brush::Guess;
        }
    }
    return guess;
}

Kit guessKit(Kind kind)
{
    const bool isMaze = kind == Kind::Maze;
    Kit kit = {.answerOverlay = kitOf(kind).answerOverlay,
               .answerOverlayIcon = kitOf(kind).answerOverlayIcon,
               .cursorHint = [](const Workbench& /*bench*/) { return QString(); },
               .extendSelection = isMaze ? guessPassageByKey : nullptr,
               .activate = isMaze ? nullptr : guessCellByKey};
    kit.tools.push_back(
        {.id = "guess",
         .text = {},
         .help =
             isMaze
                 ? Kits::tr("Click between two cells, drag through them, or hold Shift with the arrow keys.")
                 : Kits::tr("Click a cell, or press Enter on it, to mark it or to take the mark off."),
         .make = isMaze ? makerOf<PassageGuess>() : makerOf<CellGuess>()});
    return kit;
}

} // namespace gridwright
