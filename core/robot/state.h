#pragma once

#include "core/maze/maze.h"

#include <map>
#include <set>
#include <vector>

namespace gridwright {

/// A stretch of the text that a run has gathered.
struct TextSpan {
    int offset = 0;
    int length = 0;
};

/// Where a robot stands and faces. A micromouse also stands on the middle of a side, and turns by 45°.
struct Pose {
    /// The position is in half cells, so the centre of cell x is at 2x + 1.
    Cell halves;
    /// The heading is in eighths of a turn, clockwise from north.
    int eighths = 0;

    static Pose at(Cell cell, Direction heading)
    {
        return {cell + cell + Cell{1, 1}, 2 * static_cast<int>(heading)};
    }
    Cell cell() const { return {halves.x >> 1, halves.y >> 1}; }
    Direction heading() const { return static_cast<Direction>(eighths / 2); }

    friend bool operator==(Pose, Pose) = default;
};

/// What a program has drawn on a cell to show its own view of the maze. It does not affect the robot.
struct Sketch {
    std::uint32_t rgb = 0;
    bool hasColour = false;
    TextSpan text{};
    /// There is a bit for each `Direction`.
    std::uint8_t walls = 0;
};

/// All that a run changes.
struct RobotState {
    Pose pose;
    /// The cells that the robot has painted.
    BitPlane painted;
    /// The cells of an endless field that lie outside that plane.
    std::set<Cell> paintedBeyond{};
    /// The cells whose beepers or colour the robot has changed.
    std::map<Cell, Floor> floors{};
    std::map<Cell, Sketch> sketches{};
    int bag = 0;
    int moves = 0;
    int turns = 0;
    /// The line that is about to run, or 0 if the language has no lines to show.
    int line = 0;
    int outputLength = 0;
    /// The names and values that each running algorithm has set, with the outermost first.
    std::vector<std::vector<std::pair<TextSpan, TextSpan>>> variables{{}};

    std::size_t weight() const;
};

/// One change of the state. It is small, because a trace has millions.
struct RobotEvent {
    enum class Type : std::uint8_t {
        Move,
        Turn,
        Place,
        Paint,
        PaintBeyond,
        Floor,
        Bag,
        SketchColour,
        SketchText,
        SketchWalls,
        ClearColours,
        ClearTexts,
        Line,
        Output,
        Call,
        Return,
        Variable
    };

    Type type;
    /// The type says what these mean. Most events have a cell or a position, and a value.
    Cell at{};
    int value = 0;
    int extra = 0;

    /// Whether the robot has done this, as opposed to its program.
    bool isAction() const { return type <= Type::Bag; }
    void applyTo(RobotState& state) const;

    friend bool operator==(const RobotEvent&, const RobotEvent&) = default;
};

} // namespace gridwright
