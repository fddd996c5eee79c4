#include "core/robot/kumir/console.h"

#include "core/text/characters.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace gridwright::kumir {

void Console::print(const Value& value, Type type, int width, int decimals)
{
    std::string text = textOf(value, type);
    if (type == Type::Real && decimals >= 0) {
        text.resize(400);
        const char* end = std::to_chars(text.data(), text.data() + text.size(), value.number,
                                        std::chars_format::fixed, std::min(decimals, 60))
                              .ptr;
        text.resize(static_cast<std::size_t>(end - text.data()));
    }
    // KuMir gives a width to numbers only.
    const auto padded = static_cast<std::size_t>(std::clamp(width, 0, 1000));
    if ((type == Type::Integer || type == Type::Real) && padded > text.size())
        text.insert(0, padded - text.size(), ' ');
    m_runtime.terminal.print(text);
}

bool Console::takeNextLine()
{
    const std::optional<std::string> line = m_runtime.terminal.readLine();
    if (!line)
        m_runtime.log.fail(Message::tr("the program wants to read a value, and the input has no more"));
    m_line = line.value_or("");
    if (m_line.ends_with('\r'))
        m_line.pop_back();
    return line.has_value();
}

Value Console::read(Type type)
{
    if (type == Type::String) {
        if (m_line.empty() && !takeNextLine())
            return {};
        return m_memory.makeString(decoded(std::exchange(m_line, {})));
    }

    constexpr std::string_view separators = " \t,";
    while (type == Type::Character ? m_line.empty() : consistsOf(m_line, separators)) {
        if (!takeNextLine())
            return {};
    }
    std::string_view rest = m_line;
    const std::string word(type == Type::Character ? takeCharacter(rest) : takeWord(rest, separators));
    if (type != Type::Character)
        rest.remove_prefix(std::min(rest.find_first_not_of(separators), rest.size()));
    m_line = std::string(rest);
    if (type == Type::Character)
        return Value::of(codePointOf(word));

    const std::optional<double> number = numberOf(decoded(word), type);
    if (!number)
        m_runtime.log.fail(Message::tr("the input %1 is not a value of the type '%2'")
                               .arg(inQuotes(word))
                               .arg(nameOf(type)));
    return Value::of(number.value_or(0));
}

} // namespace gridwright::kumir
