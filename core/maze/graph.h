#pragma once

#include "core/grid/observer.h"
#include "core/maze/maze.h"

namespace gridwright {

/// An open passage. `to` comes after `from` in reading order.
struct Edge {
    Cell from;
    Cell to;

    friend bool operator==(Edge, Edge) = default;
};

/// The edge that a wall would close; none on the border.
std::optional<Edge> edgeAcross(const Maze& maze, Wall wall);
/// The two cells must touch. Without a maze, they are squares.
Wall wallAcross(const Maze& maze, Edge edge);
Wall wallAcross(Edge edge);
int degreeOf(const Maze& maze, Cell cell);
/// Formats an edge as `a0 - b0`.
std::string edgeName(Edge edge);
/// Formats an edge as `((0, 0), (1, 0))`.
std::string edgeTuple(Edge edge);

/// For each direction, a bit for each of the 64 cells from `first` that is open that way. `first.x` must be a
/// multiple of 64.
std::array<BitPlane::Word, 4> openWaysFrom(const Maze& maze, Cell first);
/// A bit for each of the 64 cells from `first` that has exactly one edge. `first.x` must be a multiple of 64.
BitPlane::Word deadEndsFrom(const Maze& maze, Cell first);

/// The edges that start in a row, by column and then clockwise, so with the edge up before the edge right.
/// The observer gets Accept for each open way from `cell` to `other`, and Reject for each closed one.
std::vector<Edge> edgesOfRow(const Maze& maze, int y, const Observer& observer = {});

/// Numbers a maze's edges without listing them: the largest maze has 33 million.
class EdgeIndex {
public:
    explicit EdgeIndex(const Maze& maze);

    int count() const { return m_edgesBelow.back(); }
    /// Up to `most` edges from number `first` on. Both calls take the maze that the index was made for.
    std::vector<Edge> slice(const Maze& maze, int first, int most) const;
    std::optional<int> numberOf(const Maze& maze, Edge edge) const;

private:
    std::vector<int> m_edgesBelow;
};

} // namespace gridwright
