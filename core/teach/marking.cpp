#include "core/teach/marking.h"

#include "core/maze/graph.h"
#include "core/rook/attacks.h"
#include "core/sudoku/conflicts.h"

namespace gridwright {
namespace {

template <class Item>
void compare(const std::vector<Item>& truth, std::map<Item, NoteStyle>& guess, Marking& marking)
{
    for (auto& [item, brush] : guess)
        brush = NoteStyle::Fault;
    for (const Item& item : truth) {
        const bool isGuessed = guess.contains(item);
        guess[item] = isGuessed ? NoteStyle::Found : NoteStyle::Missed;
        ++(isGuessed ? marking.right : marking.missed);
    }
    marking.wrong = static_cast<int>(guess.size() - truth.size());
}

std::vector<Link> wallsOf(const Maze& maze)
{
    std::vector<Link> walls;
    for (const Cell corner : cellsOf(maze.corners())) {
        for (const Line line : bothLines) {
            if (const Wall wall{corner, line}; maze.has(wall))
                walls.push_back({corner, wall.end()});
        }
    }
    return walls;
}

} // namespace

Marking markPrediction(const Board& board, const Annotations& guess)
{
    Marking marking{guess};
    if (const auto* maze = std::get_if<Maze>(&board)) {
        std::vector<Link> edges;
        for (int y = 0; y < maze->size().height; ++y) {
            for (const Edge edge : edgesOfRow(*maze, y))
                edges.push_back({edge.from, edge.to});
        }
        compare(edges, marking.notes.links, marking);
    } else if (const auto* pieces = std::get_if<RookBoard>(&board)) {
        compare(pawnsUnderAttack(*pieces, findRook(*pieces).value()), marking.notes.cells, marking);
    } else {
        compare(conflictingCells(findConflicts(std::get<Sudoku>(board))), marking.notes.cells, marking);
    }
    return marking;
}

Marking markDrawing(const Maze& wanted, const Maze& drawn)
{
    Marking marking;
    for (const Link wall : wallsOf(drawn))
        marking.notes.walls[wall] = NoteStyle::Guess;
    compare(wallsOf(wanted), marking.notes.walls, marking);
    return marking;
}

} // namespace gridwright
