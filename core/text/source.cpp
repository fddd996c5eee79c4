#include "core/text/source.h"

#include "core/grid/limits.h"
#include "core/text/characters.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr std::size_t mostWarnings = 50;
constexpr std::size_t bytesBetweenReports = std::size_t{1} << 18;

} // namespace

Failure tooManyBoards()
{
    return failure(Message::tr("there are more boards than the limit, 1,000,000"), Diagnostic::Topic::Limit);
}

Failure fileTooLarge()
{
    return failure(Message::tr("this is larger than the limit for a file, %1 MiB").arg(limits::fileMebibytes),
                   Diagnostic::Topic::Limit);
}

Source::Source(std::string_view text, Progress progress) : m_text(text), m_progress(std::move(progress)) {}

std::size_t Source::offsetOf(std::string_view part) const
{
    return part.begin() == std::string_view().begin()
               ? 0
               : static_cast<std::size_t>(part.begin() - m_text.begin());
}

Place Source::placeOf(std::string_view part) const
{
    const std::size_t offset = offsetOf(part);
    Bookmark at = offset < m_bookmark.offset ? Bookmark{} : m_bookmark;
    for (; at.offset < offset; ++at.offset) {
        const char c = m_text[at.offset];
        if (c == '\n' || (c == '\r' && !m_text.substr(at.offset + 1).starts_with('\n'))) {
            ++at.line;
            at.column = 1;
        } else if (!continuesCharacter(c)) {
            ++at.column;
        }
    }
    m_bookmark = at;
    const std::string_view onLine(part.begin(),
                                  std::ranges::find_if(part, [](char c) { return c == '\n' || c == '\r'; }));
    return {at.line, at.column, static_cast<int>(characterCount(onLine))};
}

Failure Source::error(std::string_view where, Message message, Diagnostic::Topic topic) const
{
    return Failure(Diagnostic{std::move(message), placeOf(where), topic});
}

Failure Source::mazeTooLarge(std::string_view where) const
{
    return error(firstCharacter(where),
                 Message::tr("this is larger than the limit for a maze, %1×%1 cells").arg(limits::mazeSide),
                 Diagnostic::Topic::Limit);
}

Failure Source::nestedTooDeep(std::string_view bracket) const
{
    return error(bracket,
                 Message::tr("brackets are nested deeper than the limit, %1").arg(limits::bracketDepth),
                 Diagnostic::Topic::Limit);
}

void Source::warn(std::string_view where, Message message, Diagnostic::Topic topic)
{
    // Finding a place takes time, so it is not done for a warning that will not be listed.
    warn({std::move(message), m_warnings.size() < mostWarnings ? placeOf(where) : Place{}, topic});
}

void Source::warn(Diagnostic warning)
{
    if (m_warnings.size() < mostWarnings)
        m_warnings.push_back(std::move(warning));
    else
        ++m_unlistedWarnings;
}

void Source::skip(std::string_view line, int count)
{
    if (m_skippedLines == 0)
        m_firstSkipped = placeOf(trimmed(line));
    m_skippedLines += count;
    leaveOut(Leftover::Prose);
}

void Source::warnOnce(std::string_view where, const Message& message)
{
    if (std::ranges::find(m_warnings, message, &Diagnostic::message) == m_warnings.end())
        warn(where, message);
}

std::vector<Diagnostic> Source::warnings() const
{
    std::vector<Diagnostic> all = m_warnings;
    if (m_skippedLines > 0)
        all.push_back({Message::tr("passed over %n line(s) outside the boards, starting with this one",
                                   nullptr, m_skippedLines),
                       m_firstSkipped});
    if (m_unlistedWarnings > 0)
        all.push_back({Message::tr("%n more warning(s)", nullptr, m_unlistedWarnings)});
    return all;
}

bool Source::proceedTo(std::string_view where)
{
    const std::size_t offset = offsetOf(where);
    if (m_progress && !m_isCancelled && offset >= m_nextReport) {
        m_nextReport = offset + bytesBetweenReports;
        m_isCancelled = !m_progress(static_cast<double>(offset) / static_cast<double>(m_text.size() + 1));
    }
    return !m_isCancelled;
}

} // namespace gridwright
