#pragma once

#include "core/grid/cell_range.h"
#include "core/text/message.h"

#include <functional>
#include <map>
#include <optional>
#include <set>

namespace gridwright {

/// The colours that Karel can paint a cell in.
enum class Colour : std::uint8_t {
    None,
    Red,
    Black,
    Cyan,
    DarkGray,
    Gray,
    Green,
    LightGray,
    Magenta,
    Orange,
    Pink,
    White,
    Blue,
    Yellow
};

struct ColourInfo {
    Colour colour;
    /// The name in files, which is Karel's own.
    std::string_view name;
    Message title;
    std::uint32_t rgb;
};

/// Every colour but `None`.
const std::vector<ColourInfo>& allColours();
const ColourInfo& infoOf(Colour colour);
/// Both ignore the case of the name.
std::optional<Colour> colourNamed(std::string_view name);
std::optional<Direction> headingNamed(std::string_view name);
/// Gives `North`, `East`, `South` or `West`.
std::string_view headingName(Direction heading);

/// What a cell of a robot's field holds beside its walls.
struct Floor {
    bool painted = false;
    bool dot = false;
    char32_t upperLetter = 0;
    char32_t lowerLetter = 0;
    double radiation = 0;
    double temperature = 0;
    int beepers = 0;
    Colour colour = Colour::None;

    /// KuMir refuses a field with lower values.
    static constexpr double leastRadiation = 0;
    static constexpr double leastTemperature = -273;

    friend bool operator==(const Floor&, const Floor&) = default;
};

/// Everything on a maze that is not a wall. Few cells have any, so only those are stored.
struct Marks {
    std::optional<Cell> start;
    std::set<Cell> goals;
    /// A default `Floor` is never stored, so that equal marks compare equal.
    std::map<Cell, Floor> floors;
    /// The way that the robot faces at the start, and the beepers in its bag.
    std::optional<Direction> heading;
    int bag = 0;

    /// A maze for a micromouse contest is checked against its rules, and its unmarked goal is the centre.
    bool isForContest = false;

    static constexpr int endlessBag = -1;
    static constexpr int mostBeepers = 1'000'000'000;

    Floor floorAt(Cell cell) const;
    void setFloor(Cell cell, const Floor& floor);
    void clear(CellRange cells);
    void clear(const std::function<bool(Cell)>& isCleared);
    /// Adds the marks of `other`, each moved by `place`, except those that fall outside a maze of this size.
    void add(const Marks& other, Size size, const std::function<Cell(Cell)>& place = std::identity());

    friend bool operator==(const Marks&, const Marks&) = default;
};

} // namespace gridwright
