#include "core/robot/kumir/console.h"

#include "core/text/characters.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace gridwright::kumir {

void Console::print(const Value& value, Type type, std::span<const Value> formats)
{
    std::string text = textOf(value, type);
    if (formats.size() == 2 && type == Type::Real) {
        text.resize(400);
        text.erase(static_cast<std::size_t>(std::to_chars(text.data(), text.data() + text.size(),
                                                          value.number, std::chars_format::fixed,
                                                          std::clamp(formats[1].whole(), 0, 30))
                                                .ptr
                                            - text.data()));
    }
    const auto width =
        static_cast<std::size_t>(formats.empty() ? 0 : std::clamp(formats[0].whole(), 0, 1000));
    m_robot.print(std::string(width - std::min(width, characterCount(text)), ' ') + text);
}

Value Console::read(Type type)
{
    constexpr std::string_view separators = " \t\r\n,";
    while (consistsOf(m_line, separators)) {
        const std::optional<std::string> line =
            m_robot.options().readLine ? m_robot.options().readLine() : std::nullopt;
        if (!line) {
            m_robot.stop(RobotRun::End::Error,
                         Message::tr("the program wants to read a value, and the input has no more"));
            return {};
        }
        m_line = *line;
        if (type == Type::String)
            break;
    }
    if (type == Type::String)
        return m_memory.makeString(decoded(trimmed(std::exchange(m_line, {}))));

    std::string_view rest = m_line;
    rest.remove_prefix(rest.find_first_not_of(separators));
    const std::string word(type == Type::Character ? takeCharacter(rest) : takeWord(rest, separators));
    m_line = std::string(rest);
    std::optional<double> number =
        type == Type::Integer ? std::optional<double>(toInt(word)) : toNumber(word);
    if (type == Type::Character)
        number = codePointOf(word);
    else if (type == Type::Truth)
        number = word == "да" || word == "нет" ? std::optional<double>(word == "да") : std::nullopt;
    if (!number)
        m_robot.stop(RobotRun::End::Error, Message::tr("the input %1 is not a value of the type '%2'")
                                               .arg(inQuotes(word))
                                               .arg(nameOf(type)));
    return Value::of(number.value_or(0));
}

} // namespace gridwright::kumir
