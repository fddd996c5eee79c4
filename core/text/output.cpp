#include "core/text/output.h"

#include <array>
#include <charconv>

namespace gridwright {

Output& Output::operator<<(std::string_view text)
{
    m_buffer += text;
    return flushedIfFull();
}

Output& Output::operator<<(int number)
{
    std::array<char, 12> digits{};
    return *this << std::string_view(digits.data(),
                                     std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

bool Output::flush()
{
    m_isOpen = m_isOpen && m_drain(m_buffer);
    m_buffer.clear();
    return m_isOpen;
}

std::string collect(const std::function<void(Output&)>& write)
{
    std::string text;
    Output out([&text](std::string_view piece) {
        text += piece;
        return true;
    });
    write(out);
    out.flush();
    return text;
}

} // namespace gridwright
