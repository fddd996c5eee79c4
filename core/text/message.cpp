#include "core/text/message.h"

namespace gridwright {

Message Message::tr(const char* literal, const char* /*comment*/, int count)
{
    Message message = verbatim(literal);
    message.m_isLiteral = true;
    message.m_count = count;
    return message;
}

Message Message::verbatim(std::string_view text)
{
    Message message;
    message.m_text = text;
    return message;
}

Message Message::arg(Message value) &&
{
    m_arguments.push_back(std::move(value));
    return std::move(*this);
}

Message Message::arg(std::string_view value) &&
{
    return std::move(*this).arg(verbatim(value));
}

std::string Message::render(const Translator& translate) const
{
    if (!m_isLiteral)
        return m_text;

    // Arguments are substituted in one pass, so that a "%1" inside an argument is left as it is.
    const std::string pattern = translate(m_text.c_str(), m_count);
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char marker = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] : ' ';
        const auto argument = static_cast<std::size_t>(marker - '1');
        if (marker != 'n' && argument >= m_arguments.size()) {
            text += pattern[i];
            continue;
        }
        text += marker == 'n' ? std::to_string(m_count) : m_arguments[argument].render(translate);
        ++i;
    }
    return text;
}

std::string Message::english() const
{
    return render([](const char* literal, int count) {
        // Qt groups the digits of %Ln; here they stay plain.
        std::string pattern = englishPlural(literal, count);
        const std::size_t at = pattern.find("%Ln");
        return at == std::string::npos ? pattern : pattern.erase(at + 1, 1);
    });
}

std::string englishPlural(std::string_view literal, int count)
{
    std::string text(literal);
    if (count < 0)
        return text;
    for (const std::string_view ending : {"(s)", "(es)"}) {
        for (auto at = text.find(ending); at != std::string::npos; at = text.find(ending, at))
            text.replace(at, ending.size(), count == 1 ? "" : ending.substr(1, ending.size() - 2));
    }
    return text;
}

} // namespace gridwright
