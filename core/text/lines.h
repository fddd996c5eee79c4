#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace gridwright {

class Source;

/// Reads a text line by line, with any kind of line end. Trailing spaces are removed.
class Lines {
public:
    explicit Lines(std::string_view text) : m_rest(text) {}
    /// Also reports progress, and ends early if the reading is cancelled.
    explicit Lines(Source& source);

    std::optional<std::string_view> next();
    /// The line that `next` gave last, with its trailing spaces and tabs.
    std::string_view untrimmed() const { return m_untrimmed; }
    /// A copy for looking at the following lines without advancing this reader.
    Lines ahead() const { return Lines(m_rest); }
    /// Goes on from where such a copy has got to.
    void moveTo(const Lines& ahead)
    {
        m_rest = ahead.m_rest;
        m_untrimmed = ahead.m_untrimmed;
    }

private:
    std::string_view m_rest;
    std::string_view m_untrimmed;
    Source* m_source = nullptr;
};

/// The first lines that are not blank, trimmed and cut to a length that is enough to tell a format by.
std::vector<std::string_view> openingLines(std::string_view text);

} // namespace gridwright
