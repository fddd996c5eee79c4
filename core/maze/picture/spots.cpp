#include "core/maze/picture/spots.h"

#include <cmath>
#include <map>

namespace gridwright {

namespace {

/// The cells in which a colour covers a fair part, each with its number of pixels.
using Coverage = std::map<Cell, int>;

std::map<Stain, Coverage> coverageOf(const Ink& ink, const PictureGrid& grid, const Maze& maze)
{
    const auto cellAlong = [](const GridLines& lines, int pixel) {
        return (pixel + 0.5 - lines.first) / lines.pitch;
    };
    std::map<Stain, Coverage> all;
    for (const Cell pixel : cellsOf(ink.size)) {
        const Stain stain = ink.stains[ink.size.indexOf(pixel)];
        if (stain == Stain::None || stain == Stain::Other)
            continue;
        const double x = cellAlong(grid.across, pixel.x);
        const double y = grid.down.cells - cellAlong(grid.down, pixel.y);
        // A spot may stand in a gap of the border.
        const double rim = grid.across.wall / grid.across.pitch / 2;
        if (std::min(x, y) >= -rim && x <= grid.across.cells + rim && y <= grid.down.cells + rim)
            ++all[stain][maze.cells().nearestTo({static_cast<int>(x), static_cast<int>(y)})];
    }
    for (auto& [stain, cells] : all) {
        std::erase_if(cells, [&](const auto& cell) {
            return cell.second < 0.03 * grid.across.pitch * grid.down.pitch || maze.isSolid(cell.first);
        });
    }
    return all;
}

} // namespace

bool markSpots(const Ink& ink, const PictureGrid& grid, Maze& maze)
{
    constexpr std::size_t mostCellsOfSpots = 4;
    std::map<Stain, Cell> spots;
    bool areAllRead = true;
    for (const auto& [stain, cells] : coverageOf(ink, grid, maze)) {
        // More cells than this are a route or a decoration.
        if (cells.empty() || cells.size() > mostCellsOfSpots)
            continue;
        const Cell fullest = std::ranges::max_element(cells, {}, &Coverage::value_type::second)->first;
        const auto touches = [fullest](const auto& cell) {
            return std::max(std::abs(cell.first.x - fullest.x), std::abs(cell.first.y - fullest.y)) <= 1;
        };
        if (std::ranges::all_of(cells, touches))
            spots[stain] = fullest;
        else
            areAllRead = false;
    }

    if (const auto blue = spots.extract(Stain::Blue))
        areAllRead = (spots.try_emplace(Stain::Green, blue.mapped()).second
                      || spots.try_emplace(Stain::Red, blue.mapped()).second)
                     && areAllRead;
    if (spots.contains(Stain::Green))
        maze.marks().start = spots.at(Stain::Green);
    if (spots.contains(Stain::Red))
        maze.marks().goals = {spots.at(Stain::Red)};
    return areAllRead;
}

} // namespace gridwright
