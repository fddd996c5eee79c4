#include "core/robot/mms_protocol.h"

#include "core/text/characters.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace gridwright {
namespace {

constexpr std::array<Cell, 8> stepsByEighth{
    {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
constexpr double unsolvedScore = 2000;
constexpr double resetPenalty = 15;

std::optional<int> colourOfLetter(std::string_view letter)
{
    constexpr std::string_view letters = "kabcgorwyABCGORVY";
    constexpr std::array colours{0x000000, 0xB3B3B3, 0x2050E0, 0x00B8B8, 0x20B020, 0xF08010,
                                 0xE02020, 0xFFFFFF, 0xE0D000, 0x505050, 0x102070, 0x006060,
                                 0x106010, 0x804000, 0x701010, 0x502070, 0x707000};
    const std::size_t place = letter.size() == 1 ? letters.find(letter) : std::string_view::npos;
    return place == std::string_view::npos ? std::nullopt : std::optional(colours[place]);
}

std::string shortestText(double number)
{
    std::array<char, 32> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<float>(number)).ptr};
}

} // namespace

MmsProtocol::MmsProtocol(Runtime& runtime)
    : m_runtime(runtime), m_robot(runtime.robot), m_log(runtime.log), m_start(m_robot.state().pose)
{
    m_log.run().score = unsolvedScore;
}

std::optional<std::string> MmsProtocol::answer(std::string_view line)
{
    std::string_view rest = trimmed(line);
    const std::string_view command = takeWord(rest);
    if (command.empty() || draw(command, rest))
        return std::nullopt;

    const std::string_view argument = trimmed(rest);
    // As in mms, an argument that is no whole number counts as 0.
    const int count =
        argument.empty() ? 1 : toInt(argument.substr(argument.starts_with('+') ? 1 : 0)).value_or(0);
    const bool takesCount = command.starts_with("wall") || command.starts_with("move");
    std::optional<std::string> reply;
    if (command == "getStat") {
        const std::optional<double> value = statistic(argument);
        reply = value ? std::optional(shortestText(*value)) : std::nullopt;
    } else if (command == "wasReset") {
        m_wasReset = m_runtime.terminal.takeReset() || m_wasReset;
        reply = m_wasReset ? "true" : "false";
    } else if (argument.empty() || (takesCount && !argument.contains(' '))) {
        reply = answerQuestion(command, std::max(count, 1));
        reply = reply ? reply : answerAction(command, count);
    }
    if (!reply && m_log.run().warnings.size() < 20)
        m_log.run().warnings.push_back(
            {Message::tr("the line %1 is no command of mms, and gets no reply").arg(inQuotes(line))});
    return reply;
}

std::optional<std::string> MmsProtocol::answerQuestion(std::string_view command, int halves) const
{
    constexpr std::array<std::string_view, 8> sides{"wallFront",     "wallFrontRight", "wallRight",
                                                    "wallBackRight", "wallBack",       "wallBackLeft",
                                                    "wallLeft",      "wallFrontLeft"};
    if (const auto* side = std::ranges::find(sides, command); side != sides.end())
        return freeSteps(m_robot.state().pose.eighths + static_cast<int>(side - sides.begin()), halves)
                       < halves
                   ? "true"
                   : "false";
    if (command == "mazeWidth" || command == "mazeHeight")
        return std::to_string(command == "mazeWidth" ? m_robot.field().size().width
                                                     : m_robot.field().size().height);
    return std::nullopt;
}

std::optional<std::string> MmsProtocol::answerAction(std::string_view command, int count)
{
    if (command == "moveForward" || command == "moveForwardHalf")
        return moveForward(std::clamp(count, 0, 1'000'000) * (command == "moveForward" ? 2 : 1)) ? "ack"
                                                                                                 : "crash";
    for (const auto& [name, eighths] : {std::pair("turnLeft", -2),
                                        {"turnLeft90", -2},
                                        {"turnLeft45", -1},
                                        {"turnRight", 2},
                                        {"turnRight90", 2},
                                        {"turnRight45", 1}}) {
        if (command == name && m_runtime.steps.step(0)) {
            m_robot.turnBy(eighths);
            charge({.turns = 1});
        }
        if (command == name)
            return "ack";
    }
    if (command != "ackReset")
        return std::nullopt;
    m_runtime.steps.step(0);
    m_robot.place(m_start);
    m_isInRun = m_wasReset = false;
    m_penalty = resetPenalty;
    return "ack";
}

bool MmsProtocol::isBlocked(Cell from, int eighths) const
{
    const Cell step = stepsByEighth[static_cast<std::size_t>(eighths % 8)];
    const Cell to = from + step;
    const bool isEvenX = to.x % 2 == 0;
    const bool isEvenY = to.y % 2 == 0;
    if (isEvenX == isEvenY)
        return isEvenX;
    const Cell beyond{to.x / 2, to.y / 2};
    return !m_robot.field().size().contains(beyond)
           || !m_robot.field().isOpen(beyond, isEvenX ? Direction::Left : Direction::Down);
}

int MmsProtocol::freeSteps(int eighths, int most) const
{
    int steps = 0;
    for (Cell at = m_robot.state().pose.halves; steps < most && !isBlocked(at, eighths); ++steps)
        at = at + stepsByEighth[static_cast<std::size_t>(eighths % 8)];
    return steps;
}

bool MmsProtocol::moveForward(int halves)
{
    const int eighths = m_robot.state().pose.eighths;
    const int free = freeSteps(eighths, halves);
    if (!m_runtime.steps.step(0) || free == 0)
        return false;
    if (m_robot.cell() == m_start.cell()) {
        m_isInRun = true;
        m_current = {};
        charge({.effectiveDistance = std::exchange(m_penalty, 0)});
    }
    // The whole request is charged, even if a wall cuts it short.
    charge({static_cast<double>(halves), 0, halves <= 2 ? halves : halves / 2.0 + 1});
    for (int step = 0; step < free; ++step)
        m_robot.moveTo(m_robot.state().pose.halves + stepsByEighth[static_cast<std::size_t>(eighths)],
                       m_halfSteps++ % 2);

    if (m_isInRun && m_robot.isGoal(m_robot.cell())) {
        m_isInRun = false;
        m_best = m_best && m_best->cost() <= m_current.cost() ? m_best : m_current;
        charge({});
    }
    return free == halves;
}

void MmsProtocol::charge(Effort effort)
{
    for (Effort* sum : {&m_total, m_isInRun ? &m_current : nullptr}) {
        if (sum)
            *sum = {sum->distance + effort.distance, sum->turns + effort.turns,
                    sum->effectiveDistance + effort.effectiveDistance};
    }
    m_log.run().score = m_best ? m_best->cost() + 0.1 * m_total.cost() : unsolvedScore;
}

std::optional<double> MmsProtocol::statistic(std::string_view name) const
{
    if (name == "score")
        return m_log.run().score;
    for (const auto& [prefix, effort] : {std::pair<std::string, std::optional<Effort>>("total-", m_total),
                                         {"best-run-", m_best},
                                         {"current-run-", m_current}}) {
        for (const auto& [suffix, member] : {std::pair("distance", &Effort::distance),
                                             {"turns", &Effort::turns},
                                             {"effective-distance", &Effort::effectiveDistance}}) {
            if (name == prefix + suffix)
                return effort ? (*effort).*member : -1;
        }
    }
    return std::nullopt;
}

bool MmsProtocol::draw(std::string_view command, std::string_view rest)
{
    using Type = RobotEvent::Type;
    if (command == "clearAllColor" || command == "clearAllText") {
        m_log.apply({command == "clearAllColor" ? Type::ClearColours : Type::ClearTexts});
        return true;
    }
    if (!command.starts_with("set") && !command.starts_with("clear"))
        return false;
    const bool sets = command.starts_with("set");
    const std::string_view what = command.substr(sets ? 3 : 5);
    const std::optional<int> x = toInt(takeWord(rest));
    const std::optional<int> y = toInt(takeWord(rest));
    if (!x || !y || (what != "Wall" && what != "Color" && what != "Text"))
        return false;
    const Cell cell{*x, *y};
    rest = trimmed(rest);
    if (!m_robot.field().size().contains(cell))
        return true;

    if (const std::size_t side = std::string_view("nesw").find(rest);
        what == "Wall" && rest.size() == 1 && side < allDirections.size()) {
        drawWall(cell, allDirections[side], sets);
        drawWall(neighbour(cell, allDirections[side]), opposite(allDirections[side]), sets);
    } else if (what == "Color") {
        m_log.apply({Type::SketchColour, cell, colourOfLetter(rest).value_or(0),
                     sets && colourOfLetter(rest) ? 1 : 0});
    } else if (what == "Text") {
        std::string shown;
        while (sets && !rest.empty() && shown.size() < 10) {
            const std::string_view character = takeCharacter(rest);
            shown += isAscii(character.front()) ? character.front() : '?';
        }
        const TextSpan text = m_log.keep(shown);
        m_log.apply({Type::SketchText, cell, text.offset, text.length});
    }
    return true;
}

void MmsProtocol::drawWall(Cell cell, Direction side, bool isThere)
{
    const auto sketch = m_robot.state().sketches.find(cell);
    const int walls = sketch == m_robot.state().sketches.end() ? 0 : sketch->second.walls;
    const int bit = 1 << static_cast<int>(side);
    if (m_robot.field().size().contains(cell))
        m_log.apply({RobotEvent::Type::SketchWalls, cell, isThere ? walls | bit : walls & ~bit});
}

} // namespace gridwright
