#include "core/maze/picture/ink.h"

#include <cmath>
#include <map>
#include <numeric>

namespace gridwright {

namespace {

double meanOverPixels(Size size, Extent across, Extent down, auto valueAt)
{
    const auto shareOf = [](int pixel, Extent extent) {
        return std::min(pixel + 1.0, extent.to) - std::max<double>(pixel, extent.from);
    };
    double sum = 0;
    for (int y = std::max(0, static_cast<int>(down.from)); y < std::min<double>(down.to, size.height); ++y) {
        double row = 0;
        for (int x = std::max(0, static_cast<int>(across.from)); x < std::min<double>(across.to, size.width);
             ++x)
            row += shareOf(x, across) * valueAt(size.indexOf({x, y}));
        sum += row * shareOf(y, down);
    }
    return sum / (across.length() * down.length());
}

void forEachInkRun(const Ink& ink, CellRange area, int threshold, Cell step, auto found)
{
    const CellRange starts{area.first,
                           step.x == 1 ? Cell{area.first.x, area.last.y} : Cell{area.last.x, area.first.y}};
    for (Cell pixel : starts) {
        for (; area.contains(pixel); pixel = pixel + step) {
            const Cell first = pixel;
            while (area.contains(pixel) && ink.at(pixel) >= threshold)
                pixel = pixel + step;
            if (pixel != first)
                found(CellRange{first, pixel - step}, stepsApart(first, pixel));
        }
    }
}

std::array<CellRange, 4> sidesOf(CellRange box)
{
    return {CellRange{box.first, {box.last.x, box.first.y}},
            {{box.first.x, box.last.y}, box.last},
            {box.first, {box.first.x, box.last.y}},
            {{box.last.x, box.first.y}, box.last}};
}

constexpr std::array<Cell, 4> outwards{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

std::size_t inkedPixels(const Ink& ink, CellRange line, int threshold)
{
    std::size_t count = 0;
    for (const Cell pixel : line)
        count += ink.at(pixel) >= threshold ? 1U : 0U;
    return count;
}

} // namespace

double Ink::meanWithin(Extent across, Extent down) const
{
    return meanOverPixels(size, across, down, [this](std::size_t index) { return depths[index]; });
}

double Ink::stainedShare(Extent across, Extent down) const
{
    return meanOverPixels(size, across, down,
                          [this](std::size_t index) { return stains[index] == Stain::None ? 0 : 1; });
}

int Ink::thresholdWithin(CellRange area) const
{
    constexpr std::size_t faintest = 24;
    std::array<std::size_t, 256> counts{};
    for (const Cell pixel : area)
        ++counts[static_cast<std::size_t>(at(pixel))];
    std::size_t deeper = std::accumulate(counts.begin() + faintest, counts.end(), std::size_t{0}) / 5;
    std::size_t depth = counts.size() - 1;
    for (; depth > faintest && deeper >= counts[depth]; --depth)
        deeper -= counts[depth];
    return static_cast<int>(std::max(depth * 2 / 5, faintest / 2));
}

CellRange Ink::boxOfLines(CellRange area, int threshold) const
{
    std::optional<CellRange> box;
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
        std::map<int, CellRange> boxByLength;
        forEachInkRun(*this, area, threshold, step, [&boxByLength](CellRange run, int length) {
            CellRange& known = boxByLength.try_emplace(length, run).first->second;
            known = known | run;
        });
        for (const auto& [length, runs] : boxByLength) {
            if (3 * length >= boxByLength.rbegin()->first)
                box = box.value_or(runs) | runs;
        }
    }
    return box.value_or(CellRange{{0, 0}, {-1, -1}});
}

CellRange Ink::grownOverInk(CellRange box, CellRange area, int threshold) const
{
    for (CellRange before{{0, 0}, {-1, -1}}; before != box;) {
        before = box;
        for (std::size_t side = 0; side < outwards.size(); ++side) {
            if (const CellRange line = sidesOf(box)[side].movedBy(outwards[side]) & area;
                inkedPixels(*this, line, threshold) > 0)
                box = box | line;
        }
    }
    return box;
}

double Ink::inkedShareOfRim(CellRange box, int threshold) const
{
    std::size_t inked = 0;
    for (const CellRange line : sidesOf(box))
        inked += inkedPixels(*this, line, threshold);
    return static_cast<double>(inked) / (2 * (box.size().width + box.size().height));
}

CellRange Ink::insideFrame(CellRange box, int threshold) const
{
    const auto meanOf = [this](CellRange line) {
        return meanWithin({1.0 * line.first.x, line.last.x + 1.0}, {1.0 * line.first.y, line.last.y + 1.0});
    };
    CellRange inside = box;
    for (std::size_t side = 0; side < outwards.size(); ++side) {
        CellRange line = sidesOf(box)[side];
        const auto goInwards = [&] {
            Cell& corner = side % 2 == 0 ? inside.first : inside.last;
            corner = corner - outwards[side];
            line = line.movedBy(-outwards[side]);
        };
        for (int first = 1;
             !inside.isEmpty()
             && (first-- > 0 || 10 * inkedPixels(*this, line, threshold) >= 9 * line.size().area());)
            goInwards();
        while (!inside.isEmpty() && meanOf(line.movedBy(-outwards[side])) < meanOf(line) - 2)
            goInwards();
    }
    return inside;
}

double Ink::wallWidth(CellRange box, int threshold, Cell step) const
{
    std::map<int, int> counts{{1, 0}};
    forEachInkRun(*this, box, threshold, step,
                  [&counts](CellRange /*run*/, int length) { ++counts[length]; });
    const int most = std::ranges::max_element(counts, {}, &std::pair<const int, int>::second)->second;
    const int width =
        std::ranges::find_if(counts, [most](const auto& each) { return 3 * each.second >= most; })->first;
    // The walls of a picture that was scaled are a pixel wider here and there.
    return width + static_cast<double>(counts[width + 1]) / std::max(counts[width] + counts[width + 1], 1);
}

} // namespace gridwright
