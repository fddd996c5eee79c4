#include "core/answer.h"
#include "core/exercise/edge_judge.h"
#include "core/exercise/exercise.h"
#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/generators/generators.h"

#include <memory>

namespace gridwright {
namespace {

Claim edgesOf(const Board& board)
{
    const auto& maze = std::get<Maze>(board);
    const EdgeIndex index(maze);
    return index.slice(maze, 0, index.count());
}

AnswerListing listEdges(const Board& board, AnswerStyle style)
{
    const auto& maze = std::get<Maze>(board);
    const auto index = std::make_shared<const EdgeIndex>(maze);
    const auto textOf = style == AnswerStyle::Names ? edgeName : edgeTuple;
    AnswerListing listing{.headline = Message::tr("%Ln edge(s)", nullptr, index->count()),
                          .detail = Message::tr("open passages between side-by-side cells"),
                          .itemLength =
                              static_cast<int>(textOf({maze.cells().last, maze.cells().last}).size()),
                          .count = index->count()};
    listing.items = [&maze, index, textOf](int first, int most) {
        std::vector<AnswerListing::Item> items;
        for (const Edge edge : index->slice(maze, first, most))
            items.push_back({Message::verbatim(textOf(edge)), Highlight::of(wallAcross(maze, edge))});
        return items;
    };
    listing.itemsAt = [&maze, index](const Highlight& highlight) {
        std::vector<int> numbers;
        for (const Cell corner : highlight.cells) {
            for (const Line line : maze.lines()) {
                const auto edge = highlight.takesIn(line) ? edgeAcross(maze, {corner, line}) : std::nullopt;
                if (const auto number = edge ? index->numberOf(maze, *edge) : std::nullopt)
                    numbers.push_back(*number);
            }
        }
        return numbers;
    };
    return listing;
}

Judgement judgeEdgeList(const Board& board, const Claim& claim, Repeats repeats)
{
    return judgeEdges(std::get<Maze>(board), std::get<std::vector<Edge>>(claim), repeats);
}

std::vector<Message> explainEdgeList(const Board& board, const Claim& /*claim*/, const Judgement& judgement)
{
    return judgement.isCorrect ? std::vector{Message::tr("Every edge is there, and nothing else.")}
                               : faultsIn(judgement, sizeOf(board));
}

Message edgesKey(const Board& board)
{
    return Message::tr("%n edge(s): %1", nullptr, EdgeIndex(std::get<Maze>(board)).count())
        .arg(collect([&](Output& out) { writeAnswer(board, AnswerStyle::Names, out); }));
}

Guess edgesGuess(const Board& board)
{
    const Claim answer = edgesOf(board);
    Guess guess;
    for (const Edge edge : std::get<std::vector<Edge>>(answer))
        guess.edges.insert({edge.from, edge.to});
    return guess;
}

/// Sets every corner's code at random, so the border has gaps and some lines point outside.
Maze randomCodeMaze(Size size, Random& random)
{
    Maze maze(size);
    for (const Cell corner : cellsOf(maze.corners()))
        maze.setCode(corner, random.below(4));
    return maze;
}

std::vector<Board> testMazes(Random& random)
{
    std::vector<Board> boards;
    for (const Size size : {Size{1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 1}, {1, 3}, {3, 2}, {2, 3}}) {
        boards.insert(boards.end(), {borderedMaze(size), Maze(size)});
        for (const Line line : bothLines) {
            for (const Cell corner : innerCorners(cellsOf(size), line))
                std::get<Maze>(boards.emplace_back(borderedMaze(size))).set({corner, line}, true);
        }
        for (int i = 0; i < 5; ++i)
            boards.emplace_back(randomCodeMaze(size, random));
    }
    for (const Size size : {Size{4, 4}, {7, 5}, {5, 9}, {12, 11}, {28, 3}, {30, 20}}) {
        boards.emplace_back(randomCodeMaze(size, random));
        for (const int loops : {0, 30})
            boards.emplace_back(generateMaze(size, mazeGenerators().front(), loops, random).value());
    }
    return boards;
}

} // namespace

Exercise mazeEdgesExercise()
{
    return {
        .kind = Kind::Maze,
        .title = Message::tr("List the edges"),
        .statement = Message::tr(
            "Each digit of the text says which lines leave the lower-left corner of a cell: 0 none, 1 to the right (R), 2 upward (U), 3 both. The first string is the bottom row, and the last string and column hold the top and right borders. The answer lists the pairs of side-by-side cells with no wall between them."),
        .signature =
            Message::tr("It gets a list of strings, and returns a list of edges ((x1, y1), (x2, y2))."),
        .instructionOnPaper =
            Message::tr("List every pair of side-by-side cells with no wall between them, as in a0 - b0."),
        .instructionOnScreen = Message::tr("Mark every open passage between two cells."),
        .answer = edgesOf,
        .listAnswer = listEdges,
        .readClaim = readEdges,
        .judge = judgeEdgeList,
        .explain = explainEdgeList,
        .keyText = edgesKey,
        .marks = Exercise::Marks::Edges,
        .rightGuess = edgesGuess,
        .makeTestBoards = testMazes,
        .diagnose = diagnoseEdges,
    };
}

} // namespace gridwright
