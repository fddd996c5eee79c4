#pragma once

#include "core/grid/cell_range.h"

#include <vector>

namespace gridwright {

/// A colour that is neither the walls' nor the paper's.
enum class Stain : std::uint8_t { None, Green, Red, Blue, Other };

/// A stretch along one axis of a picture. Pixel 3 reaches from 3 to 4.
struct Extent {
    double from = 0;
    double to = 0;

    double length() const { return to - from; }
};

/// How much of the walls' colour each pixel of a picture has, with the top row first.
struct Ink {
    explicit Ink(Size pixels) : size(pixels), depths(pixels.area()), stains(pixels.area()) {}

    Size size;
    std::vector<std::uint8_t> depths;
    std::vector<Stain> stains;

    int at(Cell pixel) const { return depths[size.indexOf(pixel)]; }
    /// A pixel that lies partly within counts by that part. There is no ink beyond the picture.
    double meanWithin(Extent across, Extent down) const;
    double stainedShare(Extent across, Extent down) const;

    /// The depth from which a pixel of this area counts as part of a line.
    int thresholdWithin(CellRange area) const;
    /// The box around the long lines, which leaves out any lettering. It is empty if there is no ink.
    CellRange boxOfLines(CellRange area, int threshold) const;
    /// Widens a box over all ink that touches it, as the tips of a shape do.
    CellRange grownOverInk(CellRange box, CellRange area, int threshold) const;
    /// The share of ink along the sides of a box.
    double inkedShareOfRim(CellRange box, int threshold) const;
    /// What is left of a box without the whole lines of ink along its sides, and without their soft edges.
    CellRange insideFrame(CellRange box, int threshold) const;
    /// The length of the shortest runs of ink that are common, along rows for a step of (1, 0).
    double wallWidth(CellRange box, int threshold, Cell step) const;
};

} // namespace gridwright
