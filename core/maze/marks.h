#pragma once

#include "core/grid/cell_range.h"

#include <functional>
#include <map>
#include <optional>
#include <set>

namespace gridwright {

/// What a cell of a KuMir robot field holds beside its walls.
struct Floor {
    bool painted = false;
    bool dot = false;
    char32_t upperLetter = 0;
    char32_t lowerLetter = 0;
    double radiation = 0;
    double temperature = 0;

    friend bool operator==(const Floor&, const Floor&) = default;
};

/// Everything on a maze that is not a wall. Few cells have any, so only those are stored.
struct Marks {
    std::optional<Cell> start;
    std::set<Cell> goals;
    /// A default `Floor` is never stored, so that equal marks compare equal.
    std::map<Cell, Floor> floors;

    Floor floorAt(Cell cell) const;
    void setFloor(Cell cell, const Floor& floor);
    void clear(CellRange cells);
    /// Adds the marks of `other`, each moved by `place`, except those that fall outside a maze of this size.
    void add(const Marks& other, Size size, const std::function<Cell(Cell)>& place = std::identity());

    friend bool operator==(const Marks&, const Marks&) = default;
};

} // namespace gridwright
