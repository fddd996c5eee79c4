#include "core/maze/grids/grid_kinds.h"

#include <algorithm>

namespace gridwright {

// Each of these is in the file of its grid.
GridKind hexagonGrid();
GridKind triangleGrid();
GridKind ringGrid();

const std::vector<GridKind>& allGrids()
{
    static const std::vector<GridKind> table{
        {.name = "squares",
         .title = Message::tr("Squares"),
         .maze = Message::tr("maze %1×%2"),
         .widthFor = [](int height, double proportion) { return height * proportion; }},
        hexagonGrid(),
        triangleGrid(),
        ringGrid()};
    return table;
}

const GridKind& squareGrid()
{
    return allGrids().front();
}

const GridKind* gridNamed(std::string_view name)
{
    const auto found = std::ranges::find(allGrids(), name, &GridKind::name);
    return found == allGrids().end() ? nullptr : &*found;
}

} // namespace gridwright
