#include "core/maze/adjacency.h"

#include "core/maze/maze.h"
#include "core/text/characters.h"

#include <algorithm>
#include <utility>

namespace gridwright {

std::vector<Cell> verticesOf(const Maze& maze)
{
    std::vector<Cell> vertices;
    for (const Cell cell : maze.cells()) {
        if (maze.isFree(cell))
            vertices.push_back(cell);
    }
    return vertices;
}

std::vector<Cell> neighboursOf(const Maze& maze, Cell vertex)
{
    std::vector<Cell> neighbours;
    for (const Side& side : maze.sidesOf(vertex)) {
        if (maze.isOpen(side))
            neighbours.push_back(side.to);
    }
    std::ranges::sort(neighbours);
    return neighbours;
}

std::string degreeText(const Maze& maze, Cell vertex)
{
    return mazeCellName(vertex) + ": " + std::to_string(neighboursOf(maze, vertex).size());
}

std::string adjacencyText(const Maze& maze, Cell vertex)
{
    return mazeCellName(vertex) + ": " + commaList(neighboursOf(maze, vertex), mazeCellName);
}

Status writeAdjacencyList(const Maze& maze, Output& out)
{
    for (const Cell cell : maze.cells()) {
        if (!out.isOpen())
            break;
        if (!maze.isFree(cell))
            continue;
        out << mazeCellName(cell);
        for (const Cell other : neighboursOf(maze, cell))
            out << ',' << mazeCellName(other);
        out << '\n';
    }
    return {};
}

Status writeAdjacencyMatrix(const Maze& maze, Output& out)
{
    constexpr std::size_t mostVertices = 4096;
    if (std::cmp_greater(maze.cellCount(), mostVertices))
        return failure(
            Message::tr("an adjacency matrix is written for up to %1 cells; take the adjacency list")
                .arg(mostVertices),
            Diagnostic::Topic::Limit);
    const std::vector<Cell> vertices = verticesOf(maze);
    for (const Cell column : vertices)
        out << ',' << mazeCellName(column);
    out << '\n';
    for (const Cell row : vertices) {
        const std::vector<Cell> neighbours = neighboursOf(maze, row);
        out << mazeCellName(row);
        for (const Cell column : vertices)
            out << (std::ranges::count(neighbours, column) > 0 ? ",1" : ",0");
        out << '\n';
    }
    return {};
}

} // namespace gridwright
