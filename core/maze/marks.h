#pragma once

#include "core/maze/floors.h"

#include <functional>
#include <optional>
#include <set>

namespace gridwright {

/// Ignores the case of the name.
std::optional<Direction> headingNamed(std::string_view name);
/// Gives `North`, `East`, `South` or `West`.
std::string_view headingName(Direction heading);

/// Everything on a maze that is not a wall. Few cells have any, so only those are stored.
struct Marks {
    std::optional<Cell> start{};
    std::set<Cell> goals{};
    Floors floors{};
    /// The way that the robot faces at the start, and the beepers in its bag.
    std::optional<Direction> heading{};
    int bag = 0;

    /// A maze for a micromouse contest is checked against its rules, and its unmarked goal is the centre.
    bool isForContest = false;

    /// A robot may walk on past the cells of an endless field. Its task says so, and no file stores this.
    bool isEndless = false;

    static constexpr int endlessBag = -1;
    static constexpr int mostBeepers = 1'000'000'000;

    void clear(CellRange cells);
    /// The plane must be large enough for every mark.
    void clear(const BitPlane& cells);
    /// Adds the marks of `other`, each moved by `place`, except those that fall outside a maze of this size.
    void add(const Marks& other, Size size, const std::function<Cell(Cell)>& place = std::identity());

    friend bool operator==(const Marks&, const Marks&) = default;
};

} // namespace gridwright
