#include "core/text/lines.h"

#include "core/text/characters.h"
#include "core/text/source.h"

namespace gridwright {
namespace {

std::size_t lineLength(std::string_view text)
{
    // The search goes in slices, or a text with no '\n' would be searched to its end for every line.
    constexpr std::size_t slice = 256;
    for (std::size_t start = 0; start < text.size(); start += slice) {
        const std::string_view part = text.substr(start, slice);
        const std::string_view toNewline = part.substr(0, part.find('\n'));
        const std::size_t length = toNewline.substr(0, toNewline.find('\r')).size();
        if (length < part.size())
            return start + length;
    }
    return text.size();
}

} // namespace

Lines::Lines(Source& source) : m_rest(source.text()), m_source(&source) {}

std::optional<std::string_view> Lines::next()
{
    if (m_rest.empty() || (m_source && !m_source->proceedTo(m_rest)))
        return std::nullopt;

    const std::string_view line = m_rest.substr(0, lineLength(m_rest));
    m_untrimmed = line;
    m_rest.remove_prefix(line.size());
    m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : firstCharacter(m_rest.substr(0, 1)).size());

    return trimmedRight(line);
}

std::vector<std::string_view> openingLines(std::string_view text)
{
    std::vector<std::string_view> opening;
    Lines lines(text.substr(0, std::size_t{1} << 20));
    for (auto line = lines.next(); line && opening.size() < 200; line = lines.next()) {
        if (!line->empty())
            opening.push_back(trimmed(*line).substr(0, 1000));
    }
    return opening;
}

} // namespace gridwright
