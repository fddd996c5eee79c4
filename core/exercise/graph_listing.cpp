#include "core/exercise/graph_listing.h"

#include "core/grid/limits.h"
#include "core/maze/adjacency.h"

#include <algorithm>
#include <memory>
#include <ranges>

namespace gridwright {
namespace {

using Vertices = std::shared_ptr<const std::vector<Cell>>;

Highlight highlightOfVertex(Cell vertex)
{
    return {{vertex}, {}, true};
}

/// The numbers of the vertex that is pointed at, or of the two on the sides of a wall.
std::vector<int> verticesAt(const Maze& maze, const std::vector<Cell>& vertices, const Highlight& highlight)
{
    std::vector<Cell> cells = highlight.cells;
    if (highlight.line && !highlight.isWholeCell && !cells.empty()) {
        const std::optional<Edge> edge = edgeAcross(maze, {cells.front(), *highlight.line});
        cells = edge ? std::vector{edge->from, edge->to} : std::vector<Cell>();
    }
    std::vector<int> numbers;
    for (const Cell cell : cells) {
        if (const auto found = std::ranges::find(vertices, cell); found != vertices.end())
            numbers.push_back(static_cast<int>(found - vertices.begin()));
    }
    return numbers;
}

/// Row and column 0 have the names.
AnswerListing::Item matrixItem(const Maze& maze, const std::vector<Cell>& vertices, std::size_t row,
                               std::size_t column)
{
    if (row + column == 0)
        return {};
    if (row == 0 || column == 0) {
        const Cell vertex = vertices[row + column - 1];
        return {Message::verbatim(mazeCellName(vertex)), highlightOfVertex(vertex)};
    }
    const Edge pair{vertices[std::min(row, column) - 1], vertices[std::max(row, column) - 1]};
    if (std::ranges::count(neighboursOf(maze, pair.from), pair.to) > 0)
        return {Message::verbatim("1"), Highlight::of(wallAcross(maze, pair))};
    return {Message::verbatim("0"), {}};
}

void makeMatrix(AnswerListing& listing, const Maze& maze, const Vertices& vertices)
{
    const int side = listing.count + 1;
    listing.columns = side;
    listing.count = side * side;
    listing.items = [&maze, vertices, side](int first, int most) {
        std::vector<AnswerListing::Item> items;
        for (int number = first; number < std::min(first + most, side * side); ++number)
            items.push_back(matrixItem(maze, *vertices, static_cast<std::size_t>(number / side),
                                       static_cast<std::size_t>(number % side)));
        return items;
    };
    listing.itemsAt = [&maze, vertices, side](const Highlight& highlight) {
        const std::vector<int> at = verticesAt(maze, *vertices, highlight);
        if (at.size() == 2)
            return std::vector{(at[0] + 1) * side + at[1] + 1, (at[1] + 1) * side + at[0] + 1, at[1] + 1,
                               (at[0] + 1) * side};
        return at.empty() ? at : std::vector{(at[0] + 1) * side, at[0] + 1};
    };
}

} // namespace

AnswerListing listVertices(const Maze& maze, GraphForm form)
{
    const int edges = EdgeIndex(maze).count();
    const int count = maze.freeCount();
    const Message headline =
        count == 1 ? Message::tr("1 vertex") : Message::tr("%Ln vertices", nullptr, count);
    if (maze.size().area() > limits::checkedCells)
        return listingOf(
            headline,
            Message::tr("Vertices are listed for up to %1 cells. Save the maze as an adjacency list.")
                .arg(limits::checkedCells),
            false, {});

    const Vertices vertices = std::make_shared<const std::vector<Cell>>(verticesOf(maze));
    const auto nameLength = static_cast<int>(mazeCellName(maze.cells().last).size());
    AnswerListing listing{
        .headline = headline,
        .detail = Message::tr("Edges: %1. The degrees add up to twice that, %2.").arg(edges).arg(2 * edges),
        .itemLength = nameLength,
        .count = static_cast<int>(vertices->size())};
    if (form == GraphForm::AdjacencyMatrix) {
        makeMatrix(listing, maze, vertices);
        return listing;
    }
    listing.itemLength =
        form == GraphForm::Degrees ? nameLength + 3 : (maze.tiling() ? 7 : 5) * (nameLength + 2);
    listing.items = [&maze, vertices,
                     textOf = form == GraphForm::Degrees ? degreeText : adjacencyText](int first, int most) {
        std::vector<AnswerListing::Item> items;
        for (const Cell vertex : *vertices | std::views::drop(first) | std::views::take(most))
            items.push_back({Message::verbatim(textOf(maze, vertex)), highlightOfVertex(vertex)});
        return items;
    };
    listing.itemsAt = [&maze, vertices](const Highlight& highlight) {
        return verticesAt(maze, *vertices, highlight);
    };
    return listing;
}

} // namespace gridwright
