#include "core/exercise/shrink.h"

#include "core/maze/area.h"
#include "core/maze/transform.h"

#include <utility>

namespace gridwright {
namespace {

/// Receives a simpler board. It returns true to accept the board, which ends the offers.
using Offer = std::function<bool(const Board&)>;

bool isOnBorder(const Maze& maze, Wall wall)
{
    return !maze.pointsOutside(wall) && !innerCorners(maze.cells(), wall.line).contains(wall.corner);
}

/// The lines in which a maze differs from an empty one with a closed border.
std::vector<Wall> differencesFromEmpty(const Maze& maze)
{
    std::vector<Wall> walls;
    for (const Cell corner : cellsOf(maze.corners())) {
        for (const Line line : bothLines) {
            if (maze.has({corner, line}) != isOnBorder(maze, {corner, line}))
                walls.push_back({corner, line});
        }
    }
    return walls;
}

bool offerSimpler(const Maze& maze, const Offer& offer)
{
    const auto [width, height] = maze.size();
    for (const Cell cut : {Cell{width / 2, 0}, {0, height / 2}, {1, 0}, {0, 1}}) {
        const Size size{width - cut.x, height - cut.y};
        for (const Cell first : {Cell{}, cut}) {
            if (cut != Cell{} && size.area() > 0
                && (offer(resized(maze, size, -first)) || offer(pieceOf(maze, cellsOf(size).movedBy(first)))))
                return true;
        }
    }
    return std::ranges::any_of(differencesFromEmpty(maze), [&](Wall wall) {
        Maze plainer = maze;
        plainer.set(wall, !maze.has(wall));
        return offer(plainer);
    });
}

bool offerSimpler(const RookBoard& board, const Offer& offer)
{
    for (const Cell square : cellsOf(RookBoard::size())) {
        RookBoard emptier = board;
        emptier.set(square, Piece::None);
        if (board.at(square) != Piece::None && board.at(square) != Piece::Rook && offer(emptier))
            return true;
    }
    return false;
}

bool offerSimpler(const Sudoku& sudoku, const Offer& offer)
{
    for (const Cell cell : sudoku.cells()) {
        Sudoku emptier = sudoku;
        emptier.setDigit(cell, 0);
        if (sudoku.digit(cell) != 0 && offer(emptier))
            return true;
    }
    return false;
}

} // namespace

std::pair<std::size_t, int> complexityOf(const Board& board)
{
    if (const auto* maze = std::get_if<Maze>(&board))
        return {maze->size().area(), static_cast<int>(differencesFromEmpty(*maze).size())};
    std::size_t filled = 0;
    for (const std::string& row : rowTexts(board))
        filled += row.size() - static_cast<std::size_t>(std::ranges::count(row, '.'));
    return {filled, 0};
}

Board shrink(Board board, const std::function<bool(const Board&)>& fails)
{
    std::optional<Board> simpler;
    const Offer offer = [&](const Board& candidate) {
        if (fails(candidate))
            simpler = candidate;
        return simpler.has_value();
    };
    while (std::visit([&offer](const auto& value) { return offerSimpler(value, offer); }, board))
        board = *std::exchange(simpler, std::nullopt);
    return board;
}

} // namespace gridwright
