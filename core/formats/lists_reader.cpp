#include "core/formats/collector.h"
#include "core/formats/guess.h"
#include "core/formats/lists.h"
#include "core/formats/matrix.h"
#include "core/sudoku/rows.h"
#include "core/text/characters.h"
#include "core/text/lines.h"
#include "core/text/literal.h"
#include "core/text/literal_scanner.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

constexpr std::string_view punctuation = " \t\r\n[]{}(),;:=\"'";
constexpr std::string_view rowSymbols = "0123456789.RBp";
constexpr std::size_t longestTitle = 80;

std::string_view lastLineOf(std::string_view text)
{
    return text.substr(text.find_last_of("\r\n") + 1);
}

/// The name in front of a list, as in `maze = ` or `{"maze": `.
std::string nameInFront(std::string_view before)
{
    before = before.substr(0, before.find_last_not_of(punctuation) + 1);
    const std::string_view name = before.substr(before.find_last_of(punctuation) + 1);
    return name.size() < 10 ? lowerCased(name) : std::string();
}

bool isNameOfBoard(std::string_view word)
{
    return kindNamed(word) || word == "codes" || word == "matrix" || word == "cells";
}

/// Reads each list of rows as a board, and sorts the text between the lists into captions and leftovers.
class ListReader {
public:
    explicit ListReader(Collector& collector)
        : m_collector(collector), m_source(collector.source()), m_unread(m_source.text())
    {
    }

    Status run()
    {
        if (const Status scanned =
                scanRowLists(m_source, [this](RowList list) { return add(std::move(list)); });
            !scanned)
            return scanned;
        if (const Status checked = checkFollowing(m_unread); !checked)
            return checked;
        if (trimmed(m_unread).starts_with(';'))
            m_source.layout().tail = ";";
        readProse(m_unread, true);
        return {};
    }

private:
    Status add(RowList list)
    {
        if (list.text.begin() < m_unread.begin())
            return m_source.error(list.text, Message::tr("this list mixes rows with whole boards"));
        std::string_view before(m_unread.begin(), list.text.begin());
        m_unread = {list.text.end(), m_unread.end()};
        if (const Status checked = checkFollowing(before); !checked)
            return checked;
        const bool isFirst = std::exchange(m_width, usualWidth(list.rows)) == 0;
        if (list.bracket == '\0') {
            const std::string_view rest = before.substr(0, before.find_last_not_of(" \t\r\n,'\"") + 1);
            const std::string_view word = rest.substr(rest.find_last_of(punctuation) + 1);
            const bool continuesLast = !isFirst && rest.empty() && before.contains(',');
            if (isLostRow(word) || continuesLast)
                return lostRow(continuesLast ? list.rows.front().text() : word);
        }

        if (const Status checked = checkPreceding(before, list); !checked)
            return checked;
        const std::string name = nameInFront(before);
        const bool isKey = trimmedRight(before).ends_with("\":");
        const std::optional<Kind> kind = kindNamed(name);
        std::string_view lead = lastLineOf(before);
        if (!trimmed(lead).ends_with('=') || lead.size() > longestTitle)
            lead = {};
        before.remove_suffix(lead.size());
        if (isFirst)
            noteLayout(list, lead);
        else if (lead != m_source.layout().lead)
            m_source.leaveOut(Leftover::Prose);
        noteComments(list.text);

        Table table = readProse(before);
        table.rows = std::move(list.rows);
        // People reuse variable names, so the name decides the kind only if no `# maze` line or guess does.
        if (!table.namedKind && kind && !guessKind(table.rows))
            table.namedKind = kind;
        if (isKey && kind == Kind::Sudoku && hasSudokuShape(table.rows)
            && table.rows.size() != Sudoku::usualSide)
            table.takeNaming("# sudoku");
        // JSON has no comments, so there a key says what the digits mean.
        if (isKey && isNameOfBoard(name) && !kind)
            table.takeNaming(name == "codes" ? "# maze" : "# " + name);
        const bool hasOne =
            std::ranges::any_of(table.rows, [](const Row& row) { return row.symbols().contains('1'); });
        if (list.hasCellsApart && list.quote == '\0' && table.spelling == Table::Spelling::Unsaid && hasOne
            && isBinary(table.rows))
            table.spelling = Table::Spelling::Matrix;
        return m_collector.add(std::move(table));
    }

    void noteComments(std::string_view list)
    {
        for (Lines lines(list.contains('#') || list.contains("//") ? list : "");
             const auto line = lines.next();) {
            const std::string_view afterRow = line->substr(line->find_last_of("'\"") + 1);
            if (isComment(*line))
                m_source.skip(*line);
            else if (afterRow.contains('#') || afterRow.contains("//"))
                m_source.leaveOut(Leftover::Comments);
        }
    }

    /// The text before a list may end in a row that lost its opening bracket, as in `1, 0, 1],`.
    Status checkPreceding(std::string_view before, const RowList& list) const
    {
        const std::string_view rest = before.substr(0, before.find_last_not_of(" \t\r\n,") + 1);
        const std::string_view line = trimmed(lastLineOf(rest));
        const bool isNeighbour =
            list.bracket == '\0' && (before.substr(rest.size()).contains(',') || line.ends_with(']'));
        const bool isAsLong = std::ranges::count(line, ',') + 3 >= std::ssize(list.rows.front().symbols())
                              || line.size() + 2 >= list.rows.front().text().size();
        return isNeighbour && isAsLong && !line.empty() && !isComment(line) ? Status(lostRow(line))
                                                                            : Status();
    }

    void noteLayout(const RowList& list, std::string_view lead)
    {
        Layout& layout = m_source.layout();
        layout.lead = lead;
        layout.brackets = list.bracket == '\0' ? "" : std::string{list.bracket, closingBracket(list.bracket)};
        layout.quote = list.quote;
        layout.cellsApart = list.hasCellsApart;
        layout.rowsOnOneLine = lastLineOf(list.text).size() == list.text.size();
        layout.listOfBoards = list.isNested;
    }

    bool isLostRow(std::string_view word) const
    {
        return m_width > 0 && word.size() >= std::max<std::size_t>(m_width - 1, 3)
               && consistsOf(word, rowSymbols);
    }

    Failure lostRow(std::string_view where) const
    {
        return m_source.error(
            where,
            Message::tr("%1 looks like a row, but a quote or a bracket is missing").arg(inQuotes(where)));
    }

    /// Fails if the text after a list starts with a row that lost a quote or stands past the closing bracket.
    Status checkFollowing(std::string_view after) const
    {
        const std::string_view word = takeWord(after, " \t\r\n,'\"[]{}");
        return isLostRow(word) ? Status(lostRow(word)) : Status{};
    }

    /// Prose that shares its line with a list, such as `→ 2`, is not reported: that line has given a board.
    bool isWholeLine(std::string_view prose) const
    {
        const auto endsLine = [](char c) { return c == '\n' || c == '\r'; };
        const auto isInk = [](char c) { return c != ' ' && c != '\t'; };
        if (prose.empty())
            return false;
        const auto before = std::find_if(std::reverse_iterator(prose.begin()), m_source.text().rend(), isInk);
        const auto* after = std::find_if(prose.end(), m_source.text().end(), isInk);
        return (before == m_source.text().rend() || endsLine(*before))
               && (after == m_source.text().end() || endsLine(*after));
    }

    /// Comments above a list are its caption. Of other prose, only a short last line is kept, as the title.
    Table readProse(std::string_view text, bool isAtEnd = false)
    {
        Table table;
        Heading comments(m_source);
        std::string_view lastProse;
        Lines lines(text);
        while (const auto untrimmed = lines.next()) {
            const std::string_view line = trimmed(*untrimmed);
            if (table.takeNaming(line))
                continue;
            if (isComment(line)) {
                comments.add(line);
            } else if (const auto words = wordsOf(line, 2, punctuation);
                       words.size() > 1 || (!words.empty() && !isNameOfBoard(words[0]))) {
                if (isWholeLine(lastProse))
                    m_source.skip(lastProse);
                lastProse = line;
            }
        }
        if (isAtEnd)
            comments.finish();
        table.caption = comments.take();
        if (!lastProse.empty())
            m_source.leaveOut(Leftover::Prose);
        if (!isAtEnd && table.caption == Caption{} && lastProse.size() <= longestTitle && holdsWord(lastProse)
            && isLetter(codePointOf(firstCharacter(lastProse))) && !lastProse.contains('|'))
            table.caption.title = lastProse;
        else if (isWholeLine(lastProse))
            m_source.skip(lastProse);
        return table;
    }

    Collector& m_collector;
    Source& m_source;
    std::string_view m_unread;
    /// The row width of the last board read, or 0 before the first.
    std::size_t m_width = 0;
};

} // namespace

Fit recogniseLists(const Sample& sample)
{
    // The scan fails at the first list of rows, whole or broken, so a failure means that the format matches.
    Source source(sample.text);
    return certainIf(!scanRowLists(source, [](const RowList&) -> Status { return cancelled(); }),
                     Message::tr("it has no list of rows"));
}

Fit recogniseJson(const Sample& sample)
{
    std::string_view text = trimmed(sample.text.substr(0, 4096));
    const bool opensObject = text.starts_with('{') && takeWord(text, " \t\r\n{").contains("\":");
    const bool isPlain =
        std::ranges::all_of(text, [](char c) { return isAscii(c) && c != '\'' && c != '#'; });
    return opensObject || (text.starts_with('[') && isPlain)
               ? recogniseLists(sample)
               : noFit(Message::tr("it does not start as a JSON list or object"));
}

Status readLists(Collector& collector)
{
    return ListReader(collector).run();
}

} // namespace gridwright
