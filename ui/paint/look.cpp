#include "ui/paint/look.h"

#include "ui/paint/theme.h"

#include <algorithm>

namespace gridwright {

double Look::wallWidthAt(double cell) const
{
    if (hasBlocks)
        return cell / 2;
    if (wallWidth > 0)
        return wallWidth;
    if (style == Style::Design)
        return std::min(std::max(0.135 * cell, std::min(2.0, cell / 4)), 8.0);
    if (isPlain())
        return std::max(cell / 8, std::min(2.0, cell / 4));
    return std::min(std::max(0.095 * cell, std::min(2.0, cell / 4)), 10.0);
}

Theme Look::appliedTo(const Theme& theme) const
{
    Theme coloured = theme;
    coloured.ink = walls.value_or(theme.ink.rgb());
    coloured.paper = paper.value_or(theme.paper.rgb());
    coloured.route = route.value_or(theme.route.rgb());
    if (walls || paper)
        coloured.grid = mixed(coloured.paper, coloured.ink, 0.15F);
    return coloured;
}

} // namespace gridwright
