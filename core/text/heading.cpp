#include "core/text/heading.h"

#include "core/text/characters.h"
#include "core/text/lines.h"
#include "core/text/source.h"

#include <utility>

namespace gridwright {

bool holdsWord(std::string_view line)
{
    constexpr std::u32string_view boardLetters = U"RBpxXВр";
    int letters = 0;
    bool isOnlyBoardLetters = true;
    for (line = line.substr(0, 20'000); !line.empty();) {
        if (isDigit(line.front()) || line.front() == '.') { // a fast path for the commonest characters
            line.remove_prefix(1);
            letters = 0;
            continue;
        }
        const char32_t c = codePointOf(takeCharacter(line));
        isOnlyBoardLetters = (letters == 0 || isOnlyBoardLetters) && boardLetters.contains(c);
        letters = isLetter(c) ? letters + 1 : 0;
        if (letters >= 2 && !isOnlyBoardLetters)
            return true;
    }
    return false;
}

bool isComment(std::string_view line)
{
    line = trimmed(line);
    return line.starts_with('#') || line.starts_with("//");
}

bool isHeadingLine(std::string_view line)
{
    line = trimmed(line);
    return isComment(line) || line.starts_with("→") || line.starts_with("->") || line.starts_with("=>")
           || holdsWord(line);
}

void Heading::add(std::string_view line, std::optional<std::string_view> where)
{
    line = trimmed(line);
    std::string_view text = line;
    if (isComment(line))
        text = trimmed(line.substr(line.starts_with('#') ? 1 : 2));
    if (!m_source.layout().titlePrefix)
        m_source.layout().titlePrefix = std::string(line.begin(), text.begin());

    if (m_lineCount == 0)
        m_firstLine = where.value_or(line);
    if (m_lineCount++ == 0)
        m_caption.title = text;
    else
        m_caption.notes.append(m_caption.notes.empty() ? "" : "\n").append(text);
}

Caption Heading::take()
{
    m_lineCount = 0;
    return std::exchange(m_caption, {});
}

void Heading::finish()
{
    if (m_lineCount > 0)
        m_source.skip(m_firstLine, m_lineCount);
}

std::string captionLines(const Caption& caption, std::string_view prefix)
{
    if (caption == Caption{})
        return {};
    std::string text;
    const std::string whole = caption.title + '\n' + caption.notes;
    Lines lines(whole);
    while (const auto line = lines.next()) {
        const bool standsBare = holdsWord(*line) && isLetter(codePointOf(firstCharacter(*line)));
        text.append(prefix.empty() && !standsBare ? "# " : prefix).append(*line) += '\n';
    }
    return text;
}

} // namespace gridwright
