#include "core/check/test_boards.h"

#include "core/check/shrink.h"
#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/generators/generators.h"
#include "core/rook/attacks.h"
#include "core/rook/generator.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/solver.h"

namespace gridwright {
namespace {

/// Every place for a line is filled by chance: the border's, and those that point outside, too.
Maze scribbled(Size size, Random& random)
{
    Maze maze(size);
    for (const Cell corner : cellsOf(maze.corners()))
        maze.setCode(corner, random.below(4));
    return maze;
}

void addMazes(std::vector<Board>& boards, Random& random)
{
    for (const Size size : {Size{1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 1}, {1, 3}, {3, 2}, {2, 3}}) {
        boards.insert(boards.end(), {borderedMaze(size), Maze(size)});
        for (const Line line : bothLines) {
            for (const Cell corner : innerCorners(cellsOf(size), line))
                std::get<Maze>(boards.emplace_back(borderedMaze(size))).set({corner, line}, true);
        }
        for (int i = 0; i < 5; ++i)
            boards.emplace_back(scribbled(size, random));
    }
    for (const Size size : {Size{4, 4}, {7, 5}, {5, 9}, {12, 11}, {28, 3}, {30, 20}}) {
        boards.emplace_back(scribbled(size, random));
        for (const int loops : {0, 30})
            boards.emplace_back(generateMaze(size, mazeGenerators().front(), loops, random).value());
    }
}

void addRookCases(std::vector<Board>& boards, Cell rook, Direction way)
{
    const Cell step = stepOnChessboard(way);
    const CellRange squares = cellsOf(RookBoard::size());
    const Cell edge = squares.nearestTo(rook + Cell{7 * step.x, 7 * step.y});
    const Cell otherEdge = squares.nearestTo(rook - Cell{7 * step.x, 7 * step.y});
    const auto add = [&](std::initializer_list<std::pair<Cell, Piece>> pieces) {
        RookBoard board;
        for (const auto& [square, piece] : pieces) {
            if (squares.contains(square))
                board.set(square, piece);
        }
        board.set(rook, Piece::Rook);
        boards.emplace_back(board);
    };
    add({{rook + step, Piece::Pawn}});
    add({{edge, Piece::Pawn}});
    add({{rook + step, Piece::Bishop}});
    add({{rook + step + stepOnChessboard(turnedRight(way)), Piece::Pawn}});
    add({{edge, Piece::Pawn}, {rook + step, Piece::Pawn}});
    add({{edge, Piece::Pawn}, {rook + step, Piece::Bishop}});
    add({{rook + step, Piece::Pawn}, {edge, Piece::Bishop}});
    add({{otherEdge, Piece::Pawn}, {rook + step, Piece::Pawn}});
}

void addRookBoards(std::vector<Board>& boards, Random& random)
{
    for (const Cell rook : {Cell{3, 4}, {0, 0}, {7, 7}, {0, 7}, {7, 0}}) {
        for (const Direction way : allDirections)
            addRookCases(boards, rook, way);
    }
    for (int i = 0; i < 30; ++i)
        boards.emplace_back(generateRookBoard(i % 5, random));
}

void addSudokus(std::vector<Board>& boards, Random& random)
{
    const auto addPair = [&boards](Cell a, Cell b, int digit) {
        auto& sudoku = std::get<Sudoku>(boards.emplace_back(Sudoku()));
        sudoku.setDigit(a, digit);
        sudoku.setDigit(b, digit);
    };
    boards.emplace_back(Sudoku());
    for (const Unit unit : allUnits) {
        // The ends of a unit share no other, so only its own check sees these.
        const auto [first, last] = unit.cells();
        addPair(first, last, unit.index + 1);
        if (unit.type == Unit::Type::Box) {
            addPair(first + Cell{1, 0}, last - Cell{2, 1}, 9 - unit.index);
            addPair(last, {(last.x + 1) % 9, (last.y + 1) % 9}, unit.index + 1);
            addPair(first, {(first.x + 4) % 9, first.y + 1}, unit.index + 1);
            addPair(first, {first.x + 1, (first.y + 4) % 9}, unit.index + 1);
        }
    }
    Sudoku unsolvable;
    for (const int digit : digitsIn(allDigits))
        unsolvable.setDigit({digit - 1, digit == 9 ? 4 : 0}, digit);
    const Sudoku valid = generateExercise(std::nullopt, random);
    boards.insert(boards.end(), {unsolvable, valid, solve(valid).front()});
    for (std::size_t i = 0; i < 12; ++i)
        boards.emplace_back(generateExercise(exerciseConflicts[i % exerciseConflicts.size()], random));
}

} // namespace

std::vector<Board> testBoards(Kind kind)
{
    constexpr std::array adders{addMazes, addRookBoards, addSudokus};
    Random random(1);
    std::vector<Board> all;
    adders[static_cast<std::size_t>(kind)](all, random);
    std::multimap<std::pair<std::size_t, int>, Board> byComplexity;
    for (const Board& board : all)
        byComplexity.emplace(complexityOf(board), board);
    std::vector<Board> boards;
    for (auto& [complexity, board] : byComplexity) {
        if (std::ranges::find(boards, board) == boards.end())
            boards.push_back(std::move(board));
    }
    return boards;
}

} // namespace gridwright
