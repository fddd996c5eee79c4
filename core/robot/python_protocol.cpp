#include "core/robot/python_protocol.h"

#include "core/text/characters.h"

#include <algorithm>
#include <charconv>

namespace gridwright {
namespace {

std::string fromHex(std::string_view digits)
{
    std::string text;
    for (; digits.size() >= 2; digits.remove_prefix(2)) {
        unsigned byte = 0;
        std::from_chars(digits.data(), digits.data() + 2, byte, 16);
        text += static_cast<char>(byte);
    }
    return text;
}

std::string toHex(std::string_view text)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const char c : text)
        hex += {digits[static_cast<unsigned char>(c) >> 4], digits[c & 15]};
    return hex;
}

/// Each action is answered with all that the robot can sense, so that a question costs no round trip.
std::string sensesOf(const Robot& robot)
{
    const Floor floor = robot.floorAt(robot.cell());
    int walls = 0;
    for (const Direction way : allDirections)
        walls |= robot.isBlocked(way) ? 1 << static_cast<int>(way) : 0;
    std::string senses;
    for (const int number :
         {walls, static_cast<int>(robot.state().pose.heading()),
          static_cast<int>(robot.isPainted(robot.cell())), floor.beepers, robot.state().bag, robot.cell().x,
          robot.field().size().height - 1 - robot.cell().y,
          static_cast<int>(std::clamp(floor.radiation, -1e9, 1e9)),
          static_cast<int>(floor.upperLetter != 0 ? floor.upperLetter : floor.lowerLetter),
          static_cast<int>(floor.dot)})
        senses += std::to_string(number) + ' ';
    return senses + std::string(floor.colour == Colour::None ? "" : infoOf(floor.colour).name);
}

bool act(std::string_view word, std::string_view rest, Runtime& runtime)
{
    Robot& robot = runtime.robot;
    const int number = toInt(trimmed(rest)).value_or(0);
    if (word == "move")
        robot.move(allDirections[static_cast<std::size_t>(number & 3)]);
    else if (word == "turn")
        robot.turnBy(-2);
    else if (word == "paint")
        robot.paint();
    else if (word == "beeper")
        robot.shiftBeeper(number > 0 ? 1 : -1);
    else if (word == "colour")
        robot.setColour(colourNamed(fromHex(trimmed(rest))).value_or(Colour::None));
    else if (word == "text") {
        const TextSpan text = runtime.log.keep(fromHex(trimmed(rest).substr(0, 80)));
        runtime.log.apply({RobotEvent::Type::SketchText, robot.cell(), text.offset, text.length});
    } else
        return word == "look";
    return true;
}

/// A register keeps its last value, and `printn` all of its values.
void takeResult(const std::string& name, const std::string& value,
                std::map<std::string, std::string>& results)
{
    constexpr std::size_t mostNames = 1000;
    if (results.size() >= mostNames)
        return;
    std::string& kept = results[name];
    if (name != "printn" || kept.empty())
        kept = value;
    else if (kept.size() < RunOptions::mostOutput)
        kept += ' ' + value;
}

void takeNews(std::string_view word, std::string_view rest, Runtime& runtime)
{
    RunLog& log = runtime.log;
    if (word == "step") {
        runtime.steps.step(log.state().line);
    } else if (word == "karel") {
        log.run().model = RobotRun::Model::Karel;
    } else if (word == "print") {
        runtime.terminal.print(fromHex(takeWord(rest)));
    } else if (word == "call" || word == "return") {
        log.noteCall(word == "call");
    } else if (word == "local" || word == "global") {
        const std::string name = fromHex(takeWord(rest).substr(0, 200));
        log.noteVariable(name, fromHex(takeWord(rest).substr(0, 200)), word == "global");
    } else if (word == "error") {
        log.fail(Message::verbatim(fromHex(takeWord(rest))));
    } else if (word == "slip") {
        log.stop(RobotRun::End::Error, Message::verbatim(fromHex(takeWord(rest))), RobotRun::Blame::Text);
    } else if (word == "result") {
        const std::string name = fromHex(takeWord(rest).substr(0, 200));
        takeResult(name, fromHex(takeWord(rest).substr(0, 200)), log.run().results);
    } else if (word == "limit") {
        runtime.steps.exhaust();
    } else if (word == "end") {
        log.stop(RobotRun::End::Finished);
    }
}

} // namespace

std::optional<std::string> answerPython(std::string_view request, Runtime& runtime)
{
    runtime.log.setLine(toInt(takeWord(request)).value_or(0));
    const std::string_view word = takeWord(request);
    if (word == "read") {
        const std::optional<std::string> text = runtime.terminal.readLine();
        return text ? toHex(*text + '\n') : "";
    }
    if (act(word, request, runtime))
        return sensesOf(runtime.robot);
    takeNews(word, request, runtime);
    return std::nullopt;
}

} // namespace gridwright
