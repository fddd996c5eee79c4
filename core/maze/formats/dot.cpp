#include "core/maze/formats/formats.h"
#include "core/maze/graph.h"

#include <charconv>

namespace gridwright {

namespace {

std::string coordinateText(double value)
{
    std::array<char, 16> text{};
    // Adding zero turns a negative zero into a plain one.
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), std::round(100 * value) / 100 + 0.0).ptr};
}

} // namespace

Status writeDot(const Maze& maze, const Layout& /*layout*/, Output& out)
{
    // Only Graphviz's neato layout uses the node positions, so the file selects it.
    out << "graph maze {\n  layout=neato\n  node [shape=circle, fixedsize=true, width=0.5, fontsize=10]\n";
    for (int y = 0; y < maze.size().height && out.isOpen(); ++y) {
        for (int x = 0; x < maze.widthOf(y); ++x) {
            const Point place = maze.centreOf({x, y}) - maze.centreOf({});
            out << "  " << mazeCellName({x, y}) << " [pos=\"" << coordinateText(place.x) << ','
                << coordinateText(place.y) << "!\"]\n";
        }
        for (const Edge edge : edgesOfRow(maze, y))
            out << "  " << mazeCellName(edge.from) << " -- " << mazeCellName(edge.to) << '\n';
    }
    out << "}\n";
    return {};
}

} // namespace gridwright
