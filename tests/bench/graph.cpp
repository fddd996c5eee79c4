#include "core/formats/reading.h"
#include "core/maze/flood.h"
#include "core/maze/generators/generators.h"
#include "tests/bench/measure.h"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/connected_components.hpp>

// From strings in memory to every cell's region and distance from a corner, beside Boost.Graph.

using namespace gridwright;
using namespace gridwright::bench;

namespace {

/// The number of regions and the distance to the far corner, on which both sides must agree.
using Findings = std::pair<int, int>;

Findings withFlood(const std::string& text)
{
    const Reading reading = readBoards(text, {.format = &stringsFormat()}).value();
    const auto& maze = std::get<Maze>(reading.entries.front().board);
    const Flood flood = Flood::of(maze, {0, 0}).value();
    return {flood.regions(), flood.distance(maze.cells().last).value_or(0)};
}

using Vertex = std::uint32_t;
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                 boost::no_property, Vertex, Vertex>;

Graph graphOf(const std::vector<std::string>& rows)
{
    const auto width = static_cast<Vertex>(rows.front().size() - 1);
    const auto height = static_cast<Vertex>(rows.size() - 1);
    std::vector<std::pair<Vertex, Vertex>> edges;
    edges.reserve(std::size_t{4} * width * height);
    for (Vertex cell = 0, y = 0; y < height; ++y) {
        for (Vertex x = 0; x < width; ++x, ++cell) {
            if (y > 0 && (rows[y][x] & 1) == 0)
                edges.emplace_back(cell, cell - width);
            if (x > 0 && (rows[y][x] & 2) == 0)
                edges.emplace_back(cell, cell - 1);
            if (x + 1 < width && (rows[y][x + 1] & 2) == 0)
                edges.emplace_back(cell, cell + 1);
            if (y + 1 < height && (rows[y + 1][x] & 1) == 0)
                edges.emplace_back(cell, cell + width);
        }
    }
    return {boost::edges_are_sorted, edges.begin(), edges.end(), width * height,
            static_cast<Vertex>(edges.size())};
}

Findings withBoost(const std::vector<std::string>& rows)
{
    const Graph graph = graphOf(rows);
    std::vector<int> regions(num_vertices(graph));
    // What connected_components does, which refuses a directed graph even if it is symmetric.
    int last = -1;
    boost::depth_first_search(graph,
                              boost::visitor(boost::detail::components_recorder<int*>(regions.data(), last)));
    std::vector<int> distances(num_vertices(graph));
    boost::breadth_first_search(graph, 0,
                                boost::visitor(boost::make_bfs_visitor(
                                    boost::record_distances(distances.data(), boost::on_tree_edge()))));
    return {last + 1, distances.back()};
}

} // namespace

int main()
{
    printHead({"Maze", "Gridwright, ms", "Boost.Graph, ms", "Times faster", "Per cell, against 1024²"});
    for (const auto& [name, algorithm, loops] :
         {std::tuple("perfect, backtracker", 0U, 0), {"perfect, Wilson", 3U, 0}, {"open", 4U, 100}}) {
        double smallTime = 0;
        for (const int side : {1024, 4096}) {
            Random random(1);
            const std::vector<std::string> rows =
                rowTexts(generateMaze({side, side}, mazeGenerators()[algorithm], loops, random).value());
            std::string text;
            for (const std::string& row : rows)
                text += row + '\n';
            Findings ours;
            Findings theirs;
            const double time = medianMilliseconds(5, [&] { ours = withFlood(text); });
            const double peerTime = medianMilliseconds(3, [&] { theirs = withBoost(rows); });
            if (ours != theirs) {
                std::cerr << "the results differ\n";
                return 1;
            }
            printRow({std::to_string(side) + "², " + name, fixed(time, 0), fixed(peerTime, 0),
                      fixed(peerTime / time), smallTime > 0 ? fixed(time / smallTime / 16, 2) : ""});
            smallTime = time;
        }
    }
    return 0;
}
