#include "core/maze/formats/formats.h"
#include "core/maze/graph.h"

namespace gridwright {

Status writeDot(const Maze& maze, const Layout& /*layout*/, Output& out)
{
    // Only Graphviz's neato layout uses the node positions, so the file selects it.
    out << "graph maze {\n  layout=neato\n  node [shape=circle, fixedsize=true, width=0.5, fontsize=10]\n";
    for (int y = 0; y < maze.size().height && out.isOpen(); ++y) {
        for (int x = 0; x < maze.size().width; ++x)
            out << "  " << mazeCellName({x, y}) << " [pos=\"" << x << ',' << y << "!\"]\n";
        for (const Edge edge : edgesOfRow(maze, y))
            out << "  " << mazeCellName(edge.from) << " -- " << mazeCellName(edge.to) << '\n';
    }
    out << "}\n";
    return {};
}

} // namespace gridwright
