#include "core/maze/picture/sighting.h"

#include "core/maze/solid.h"

#include <cmath>
#include <numeric>

namespace gridwright {

namespace {

enum class Seen { Paper, Doubt, Ink };

double quantileOf(std::vector<double> values, double share)
{
    if (values.empty())
        return 0;
    const auto nth =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

/// The scores that this picture gives to bare paper and to ink.
struct Levels {
    double paper = 0;
    double ink = 255;

    static Levels of(const std::vector<double>& scores)
    {
        Levels levels{0, scores.empty() ? 0 : std::ranges::max(scores)};
        for (int round = 0; round < 3; ++round) {
            std::array<std::vector<double>, 2> halves;
            for (const double score : scores)
                halves[levels.shareOf(score) < 0.4 ? 0 : 1].push_back(score);
            levels = {quantileOf(halves[0], 0.5), quantileOf(halves[1], 0.5)};
        }
        return levels;
    }

    double shareOf(double score) const { return (score - paper) / std::max(ink - paper, 1.0); }
    Seen judge(double score) const
    {
        if (shareOf(score) < 0.3)
            return Seen::Paper;
        return shareOf(score) < 0.5 ? Seen::Doubt : Seen::Ink;
    }
};

class WallReader {
public:
    WallReader(const Ink& ink, const PictureGrid& grid, double slack)
        : m_ink(ink), m_slack(slack), m_seen{grid, Maze(grid.size())}
    {
    }

    Sighting read()
    {
        Maze& maze = m_seen.maze;
        std::vector<Site> sites;
        std::array<std::vector<double>, 5> scores;
        std::vector<double> peaks;
        for (const Cell corner : cellsOf(maze.corners())) {
            for (const Line line : bothLines) {
                if (maze.pointsOutside({corner, line}))
                    continue;
                const Site& site = sites.emplace_back(measure({corner, line}));
                scores[sideOf(site.wall)].push_back(std::ranges::min(site.parts));
                peaks.push_back(site.peak);
            }
        }

        std::array<Levels, 5> levels;
        levels.fill(Levels::of(scores[inside].empty() ? scores[0] : scores[inside]));
        for (std::size_t side = 0; side < inside; ++side) {
            // A border that was cropped has less ink than the walls.
            if (const double usual = quantileOf(scores[side], 0.5);
                usual > 0.3 * levels[side].ink && usual < levels[side].ink)
                levels[side] = {levels[side].paper * usual / levels[side].ink, usual};
        }
        readCells(Levels::of(peaks).ink);
        for (const Site& site : sites)
            judge(site, levels[sideOf(site.wall)]);
        doubtEmptyLines();
        return std::move(m_seen);
    }

private:
    static constexpr std::size_t inside = 4;

    /// The place for a wall, with the score of each third of it.
    struct Site {
        Wall wall;
        std::array<float, 3> parts{};
        float peak = 0;
    };

    std::size_t sideOf(Wall wall) const
    {
        const Size size = m_seen.maze.size();
        const int place = wall.line == Line::Up ? wall.corner.x : wall.corner.y;
        if (place > 0 && place < (wall.line == Line::Up ? size.width : size.height))
            return inside;
        return (wall.line == Line::Up ? 0U : 2U) + (place > 0 ? 1U : 0U);
    }

    Extent around(const GridLines& lines, int line) const
    {
        const double reach =
            lines.wall / 2 + std::min(1 + m_slack * lines.pitch, 0.3 * (lines.pitch - lines.wall));
        return {lines.at(line) - reach, lines.at(line) + reach};
    }

    Extent between(const GridLines& lines, int cell) const
    {
        const double free = lines.pitch - lines.wall;
        const double reach = std::max({free / 2 - 1.5 - 1.5 * m_slack * lines.pitch, 0.4, 0.15 * free});
        return {lines.at(cell + 0.5) - reach, lines.at(cell + 0.5) + reach};
    }

    /// The extents across a wall and along it.
    std::pair<Extent, Extent> extentsOf(Wall wall) const
    {
        const auto& [across, down] = m_seen.grid;
        if (wall.line == Line::Up)
            return {around(across, wall.corner.x), between(down, down.cells - 1 - wall.corner.y)};
        return {around(down, down.cells - wall.corner.y), between(across, wall.corner.x)};
    }

    std::pair<Extent, Extent> extentsOf(Cell cell) const
    {
        return {between(m_seen.grid.across, cell.x),
                between(m_seen.grid.down, m_seen.grid.down.cells - 1 - cell.y)};
    }

    /// Scaling keeps either the sum of a thin line's ink or its depth, so the score takes both.
    Site measure(Wall wall) const
    {
        const auto [band, span] = extentsOf(wall);
        const int parts = span.length() >= 4.5 ? 3 : 1;
        Site site{wall};
        for (int part = 0; part < parts; ++part) {
            const Extent piece{span.from + span.length() * part / parts,
                               span.from + span.length() * (part + 1) / parts};
            double sum = 0;
            double peak = 0;
            for (auto pixel = static_cast<int>(std::floor(band.from)); pixel < band.to; ++pixel) {
                const Extent slice{1.0 * pixel, pixel + 1.0};
                const double share = std::min(slice.to, band.to) - std::max(slice.from, band.from);
                const double ink = share
                                   * (wall.line == Line::Up ? m_ink.meanWithin(slice, piece)
                                                            : m_ink.meanWithin(piece, slice));
                sum += ink;
                peak = std::max(peak, ink);
            }
            std::fill(site.parts.begin() + part, site.parts.end(), static_cast<float>(std::sqrt(sum * peak)));
            site.peak = std::max(site.peak, static_cast<float>(peak));
        }
        return site;
    }

    void readCells(double wallDepth)
    {
        for (const Cell cell : m_seen.maze.cells()) {
            const auto [across, down] = extentsOf(cell);
            m_fills.push_back(m_ink.meanWithin(across, down));
        }
        m_fillLevels = {std::min(quantileOf(m_fills, 0.1), wallDepth / 3), wallDepth};
        BitPlane solid(m_seen.maze.corners());
        for (const Cell cell : m_seen.maze.cells()) {
            solid.set(cell, fillOf(cell) > 0.8);
            if (fillOf(cell) > 0.4 && !solid.test(cell))
                m_seen.doubtfulCells.push_back(cell);
        }
        m_seen.maze.setSolid(std::move(solid));
    }

    double fillOf(Cell cell) const
    {
        return m_seen.maze.size().contains(cell)
                   ? m_fillLevels.shareOf(m_fills[m_seen.maze.size().indexOf(cell)])
                   : 1;
    }

    /// A route or a filled cell also colours the cells beside it, and a wall does not.
    bool isWallOfOtherColour(Wall wall) const
    {
        const auto [band, span] = extentsOf(wall);
        const auto isStained = [&](Extent end) {
            return (wall.line == Line::Up ? m_ink.stainedShare(band, end) : m_ink.stainedShare(end, band))
                   > 0.25;
        };
        const auto isClean = [this](Cell cell) {
            const auto [across, down] = extentsOf(cell);
            return m_ink.stainedShare(across, down) < 0.05;
        };
        const double third = span.length() / 3;
        // Where walls are as thick as passages, a spot may fill the place of one.
        const bool isThin = m_seen.grid.across.wall < 0.4 * m_seen.grid.across.pitch;
        return isThin && sideOf(wall) == inside && isStained({span.from, span.from + third})
               && isStained({span.to - third, span.to}) && isClean(wall.corner) && isClean(wall.before());
    }

    void judge(const Site& site, const Levels& levels)
    {
        const Seen first = levels.judge(site.parts[0]);
        const Seen middle = levels.judge(site.parts[1]);
        const Seen last = levels.judge(site.parts[2]);
        // A route or an arrow in the walls' colour crosses the middle of a passage, and goes on beyond it.
        const bool isCrossed = std::min(fillOf(site.wall.corner), fillOf(site.wall.before())) > 0.02;
        const bool isOpen =
            first == Seen::Paper && last == Seen::Paper && (middle == Seen::Paper || isCrossed);
        const bool isWall = first == Seen::Ink && middle == Seen::Ink && last == Seen::Ink;
        m_seen.maze.set(
            site.wall, !isOpen && levels.shareOf((site.parts[0] + site.parts[1] + site.parts[2]) / 3) > 0.45);
        const bool contradictsSolid = !isWall && m_seen.maze.touchesSolid(site.wall);
        if ((!isOpen && !isWall) || contradictsSolid || (isOpen && isWallOfOtherColour(site.wall)))
            m_seen.doubtfulWalls.push_back(site.wall);
    }

    /// Shrinking a picture without smoothing drops whole lines of thin walls.
    void doubtEmptyLines()
    {
        const Maze& maze = m_seen.maze;
        for (const Line line : bothLines) {
            const bool isUpright = line == Line::Up;
            const int length = isUpright ? maze.size().height : maze.size().width;
            const auto wallAt = [=](int index, int along) {
                return Wall{isUpright ? Cell{index, along} : Cell{along, index}, line};
            };
            std::vector<double> counts(
                static_cast<std::size_t>((isUpright ? maze.size().width : maze.size().height) - 1));
            for (int index = 1; double& count : counts) {
                for (int along = 0; along < length; ++along)
                    count += maze.has(wallAt(index, along)) ? 1 : 0;
                ++index;
            }
            const bool isThin = (isUpright ? m_seen.grid.across : m_seen.grid.down).wall < 1.5;
            const auto empty = std::ranges::find(counts, 0);
            const double chanceOfNone = std::pow(1 - quantileOf(counts, 0.5) / length, length);
            if (isThin && empty != counts.end() && chanceOfNone < 0.002)
                m_seen.doubtfulWalls.push_back(
                    wallAt(static_cast<int>(empty - counts.begin()) + 1, length / 2));
        }
    }

    const Ink& m_ink;
    double m_slack;
    Sighting m_seen;
    std::vector<double> m_fills;
    Levels m_fillLevels;
};

} // namespace

Sighting sightWalls(const Ink& ink, const PictureGrid& grid, double slack)
{
    return WallReader(ink, grid, slack).read();
}

Sighting sightBlocks(const Ink& ink, const PictureGrid& grid)
{
    const auto middleOf = [](const GridLines& lines, int cell) {
        const double reach = std::max(0.25 * lines.pitch, 0.5 * lines.pitch - 1.5);
        return Extent{lines.at(cell + 0.5) - reach, lines.at(cell + 0.5) + reach};
    };
    const Size size = grid.size();
    std::vector<double> fills;
    for (const Cell cell : cellsOf(size))
        fills.push_back(
            ink.meanWithin(middleOf(grid.across, cell.x), middleOf(grid.down, size.height - 1 - cell.y)));

    const Levels levels = Levels::of(fills);
    BitPlane solid(size);
    std::vector<Cell> doubtful;
    for (const Cell cell : cellsOf(size)) {
        const Seen seen = levels.judge(fills[size.indexOf(cell)]);
        solid.set(cell, seen == Seen::Ink);
        if (seen == Seen::Doubt)
            doubtful.push_back(cell);
    }
    return {grid, mazeOfSolidCells(size, solid), {}, std::move(doubtful)};
}

} // namespace gridwright
