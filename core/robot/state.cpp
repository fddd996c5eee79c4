#include "core/robot/state.h"

#include <algorithm>

namespace gridwright {
namespace {

void setVariable(std::vector<std::pair<TextSpan, TextSpan>>& variables, TextSpan name, TextSpan value)
{
    constexpr std::size_t mostShown = 60;
    // A trace keeps each name once, so its offset tells it from the others.
    const auto found =
        std::ranges::find(variables, name.offset, [](const auto& each) { return each.first.offset; });
    if (found != variables.end())
        found->second = value;
    else if (variables.size() < mostShown)
        variables.emplace_back(name, value);
}

} // namespace

std::size_t RobotState::weight() const
{
    return painted.words().size()
           + 8 * (paintedBeyond.size() + floors.size() + sketches.size() + variables.size());
}

void RobotEvent::applyTo(RobotState& state) const
{
    switch (type) {
    case Type::Move:
        state.pose.halves = at;
        state.moves += value;
        break;
    case Type::Turn:
        state.pose.eighths = value;
        ++state.turns;
        break;
    case Type::Place: state.pose = {at, value}; break;
    case Type::Paint: state.painted.set(at, true); break;
    case Type::PaintBeyond: state.paintedBeyond.insert(at); break;
    case Type::Floor: state.floors[at] = {.beepers = value, .colour = static_cast<Colour>(extra)}; break;
    case Type::Bag: state.bag = value; break;
    case Type::SketchColour:
        state.sketches[at].rgb = static_cast<std::uint32_t>(value);
        state.sketches[at].hasColour = extra != 0;
        break;
    case Type::SketchText: state.sketches[at].text = {value, extra}; break;
    case Type::SketchWalls: state.sketches[at].walls = static_cast<std::uint8_t>(value); break;
    case Type::ClearColours:
        for (auto& [cell, sketch] : state.sketches)
            sketch.hasColour = false;
        break;
    case Type::ClearTexts:
        for (auto& [cell, sketch] : state.sketches)
            sketch.text = {};
        break;
    case Type::Line: state.line = value; break;
    case Type::Output: state.outputLength = value; break;
    case Type::Call: state.variables.emplace_back(); break;
    case Type::Return: state.variables.resize(std::max<std::size_t>(state.variables.size() - 1, 1)); break;
    case Type::Variable:
        setVariable(state.variables[extra < 0 ? 0 : state.variables.size() - 1], {at.x, at.y},
                    {value, std::abs(extra) - 1});
        break;
    }
}

} // namespace gridwright
