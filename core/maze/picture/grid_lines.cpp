#include "core/maze/picture/grid_lines.h"

#include "core/grid/limits.h"

#include <cmath>
#include <numeric>

namespace gridwright {

namespace {

/// Something that is summed across a box, for each pixel along it.
class Profile {
public:
    Profile(CellRange box, bool isAcross, auto valueAt)
        : m_start(isAcross ? box.first.x : box.first.y),
          m_values(static_cast<std::size_t>(isAcross ? box.size().width : box.size().height)),
          m_sums(m_values.size() + 1)
    {
        for (const Cell pixel : box)
            m_values[static_cast<std::size_t>((isAcross ? pixel.x : pixel.y) - m_start)] += valueAt(pixel);
        std::partial_sum(m_values.begin(), m_values.end(), m_sums.begin() + 1);
    }

    int start() const { return m_start; }
    int end() const { return m_start + static_cast<int>(m_values.size()); }
    double at(int pixel) const
    {
        return m_values[static_cast<std::size_t>(std::clamp(pixel, m_start, end() - 1) - m_start)];
    }
    double meanAround(double place, double width) const
    {
        return (sumTo(place + width / 2) - sumTo(place - width / 2)) / width;
    }

private:
    double sumTo(double place) const
    {
        place = std::clamp<double>(place, m_start, end());
        const auto pixel = static_cast<int>(place);
        return m_sums[static_cast<std::size_t>(pixel - m_start)] + (place - pixel) * at(pixel);
    }

    int m_start;
    std::vector<double> m_values;
    std::vector<double> m_sums;
};

struct ScoredLines {
    GridLines lines;
    double score = 0;
};

/// The weight of many lines keeps every third line of a grid from passing for the whole.
ScoredLines scored(const Profile& profile, Extent borders, int cells, double wall)
{
    const GridLines lines{borders.from, borders.length() / cells, cells, wall};
    double onLines = 0;
    double between = 0;
    for (int line = 0; line < cells; ++line) {
        onLines += line > 0 ? profile.meanAround(lines.at(line), wall) : 0;
        between += profile.meanAround(lines.at(line + 0.5), std::max(1.0, (lines.pitch - wall) / 2));
    }
    return {lines, (onLines / (cells - 1) - between / cells) * std::sqrt(cells)};
}

/// A border may be cropped or bold, and then only its inner edge is where a wall's would be.
double innerEdge(const Profile& profile, int outer, int inwards)
{
    const double peak =
        std::max({profile.at(outer), profile.at(outer + inwards), profile.at(outer + 2 * inwards)});
    int pixel = outer;
    while (profile.at(pixel) < peak)
        pixel += inwards;
    while (pixel >= profile.start() && pixel < profile.end() && profile.at(pixel) >= 0.7 * peak)
        pixel += inwards;
    return inwards > 0 ? pixel : pixel + 1;
}

/// Fits a straight line through the middles of the ink on each line of the grid.
GridLines refined(GridLines lines, const Profile& profile)
{
    if (lines.pitch < 5)
        return lines;
    const double reach = std::min(lines.pitch / 2, lines.wall / 2 + 2);
    double weights = 0;
    double meanLine = 0;
    double meanShift = 0;
    double meanSquare = 0;
    double meanProduct = 0;
    const double borderWeight =
        profile.meanAround(lines.at(lines.cells / 2.0), lines.pitch * lines.cells) / 8;
    for (int line = 0; line <= lines.cells; ++line) {
        const bool isBorder = line == 0 || line == lines.cells;
        const double middle = lines.at(line);
        const double ground =
            std::max(profile.meanAround(middle - reach, 1), profile.meanAround(middle + reach, 1));
        double weight = isBorder ? borderWeight : 0;
        double shift = 0;
        for (auto pixel = static_cast<int>(middle - reach); !isBorder && pixel < middle + reach; ++pixel) {
            const double ink = std::max(profile.at(pixel) - ground, 0.0);
            weight += ink;
            shift += ink * (pixel + 0.5 - middle);
        }
        weights += weight;
        meanLine += weight * line;
        meanSquare += weight * line * line;
        meanShift += shift;
        meanProduct += shift * line;
    }
    const double slope =
        (weights * meanProduct - meanLine * meanShift) / (weights * meanSquare - meanLine * meanLine);
    lines.first += (meanShift - slope * meanLine) / weights;
    lines.pitch += slope;
    return lines;
}

class LineSearch {
public:
    LineSearch(const Ink& ink, CellRange box, int threshold, bool isAcross)
        : m_profile(box, isAcross, [&ink](Cell pixel) { return ink.at(pixel); }),
          m_wall(ink.wallWidth(box, threshold, isAcross ? Cell{1, 0} : Cell{0, 1})),
          m_outer{m_profile.start() + m_wall / 2, m_profile.end() - m_wall / 2},
          m_inner{innerEdge(m_profile, m_profile.start(), 1) - m_wall / 2,
                  innerEdge(m_profile, m_profile.end() - 1, -1) + m_wall / 2}
    {
    }

    std::vector<ScoredLines> best() const
    {
        constexpr std::size_t mostKept = 3;
        std::vector<ScoredLines> all;
        for (int cells = 2; fits(cells); ++cells)
            all.push_back(withCells(cells));
        std::ranges::sort(all, std::greater(), &ScoredLines::score);
        all.resize(std::min(all.size(), mostKept));
        return all;
    }

    /// A line with no wall on it does not show, but square cells tell where it is.
    void addWithPitch(double pitch, std::vector<ScoredLines>& known) const
    {
        const auto cells = static_cast<int>(std::lround(m_outer.length() / pitch));
        const auto hasThem = [cells](const ScoredLines& each) { return each.lines.cells == cells; };
        if (cells >= 2 && fits(cells) && std::ranges::none_of(known, hasThem))
            known.push_back(withCells(cells));
    }

    GridLines exactly(const ScoredLines& rough) const { return refined(rough.lines, m_profile); }

private:
    bool fits(int cells) const
    {
        return cells <= limits::mazeSide && m_outer.length() / cells >= std::max(1.95, 1.15 * m_wall);
    }

    ScoredLines withCells(int cells) const
    {
        const ScoredLines outer = scored(m_profile, m_outer, cells, m_wall);
        if (m_inner.length() < 0.7 * m_outer.length())
            return outer;
        const ScoredLines inner = scored(m_profile, m_inner, cells, m_wall);
        return inner.score > outer.score ? inner : outer;
    }

    Profile m_profile;
    double m_wall;
    Extent m_outer;
    Extent m_inner;
};

GridLines blockLines(const Ink& ink, CellRange box, bool isAcross)
{
    const Cell step = isAcross ? Cell{1, 0} : Cell{0, 1};
    const Profile edges(box, isAcross, [&](Cell pixel) {
        return box.contains(pixel - step) ? std::abs(ink.at(pixel) - ink.at(pixel - step)) : 0;
    });
    const int length = edges.end() - edges.start();
    const double all = edges.meanAround(edges.start() + length / 2.0, length) * length;
    for (int cells = 2; 2 * cells <= length; ++cells) {
        const double pitch = static_cast<double>(length) / cells;
        // An edge stands at the start of its pixel.
        const double width = std::clamp(pitch / 2, 1.0, 3.0);
        double onLines = 0;
        for (int line = 1; line < cells; ++line)
            onLines += edges.meanAround(edges.start() + line * pitch + 0.5, width) * width;
        if (onLines >= 0.8 * all)
            return {static_cast<double>(edges.start()), pitch, cells};
    }
    return {static_cast<double>(edges.start()), 1, length};
}

} // namespace

std::vector<PictureGrid> likelyWallGrids(const Ink& ink, CellRange box, int threshold)
{
    constexpr std::size_t mostTried = 4;
    const LineSearch columns(ink, box, threshold, true);
    const LineSearch rows(ink, box, threshold, false);
    std::vector<ScoredLines> across = columns.best();
    std::vector<ScoredLines> down = rows.best();
    if (across.empty() || down.empty())
        return {};
    columns.addWithPitch(down.front().lines.pitch, across);
    rows.addWithPitch(across.front().lines.pitch, down);

    std::vector<std::pair<double, PictureGrid>> grids;
    for (const ScoredLines& x : across) {
        for (const ScoredLines& y : down) {
            const bool isSquare = std::abs(x.lines.pitch / y.lines.pitch - 1) < 0.04;
            const double score =
                x.score / std::max(across.front().score, 1.0) + y.score / std::max(down.front().score, 1.0);
            grids.emplace_back(score + (isSquare ? 0.7 : 0),
                               PictureGrid{columns.exactly(x), rows.exactly(y)});
        }
    }
    std::ranges::stable_sort(grids, std::greater(), &std::pair<double, PictureGrid>::first);
    std::vector<PictureGrid> likeliest;
    for (std::size_t index = 0; index < std::min(grids.size(), mostTried); ++index)
        likeliest.push_back(grids[index].second);
    return likeliest;
}

PictureGrid likelyBlockGrid(const Ink& ink, CellRange box)
{
    PictureGrid grid{blockLines(ink, box, true), blockLines(ink, box, false)};
    // Blocks are square, so edges that happen to be far apart along one axis mean nothing.
    for (const auto& [coarse, fine] : {std::pair(&grid.across, &grid.down), {&grid.down, &grid.across}}) {
        const auto times = static_cast<int>(std::lround(coarse->pitch / fine->pitch));
        if (times > 1)
            *coarse = {coarse->first, coarse->pitch / times, coarse->cells * times};
    }
    return grid;
}

} // namespace gridwright
