#include "core/exercise/claim.h"

#include "core/text/characters.h"

#include <utility>

namespace gridwright {
namespace {

bool isLatin(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

/// The numbers, cell names and truth values of a text.
struct Tokens {
    std::vector<std::string_view> numbers;
    std::vector<std::string_view> names;
    std::vector<std::string_view> truths;

    std::string_view unbalanced;
    /// The first number of the first innermost bracket that holds three numbers, which cannot be a cell.
    std::string_view oddGroup;
};

void sortWord(std::string_view word, bool isCalled, Tokens& tokens)
{
    const std::size_t letters = word.find_first_of("0123456789");
    const std::string lower = lowerCased(word);
    if (lower == "true" || lower == "false")
        tokens.truths.push_back(word);
    // A word followed by a parenthesis, as in np.int64(3), is a function and not a cell name.
    else if (!isCalled && letters <= 3 && !word.contains('_')
             && consistsOf(word.substr(letters), "0123456789"))
        tokens.names.push_back(word);
}

Tokens scan(std::string_view text)
{
    Tokens tokens;
    std::vector<std::string_view> open;
    std::optional<std::size_t> groupStart;
    for (std::size_t at = 0, end = 1; at < text.size(); at = end++) {
        const char c = text[at];
        // A dash after a number or a closing bracket joins two cells; it is not a minus sign.
        const bool isSign = c == '-' && end < text.size() && isDigit(text[end])
                            && (at == 0 || std::string_view("([{,;:= \t\r\n").contains(text[at - 1]));
        if (isDigit(c) || isSign) {
            while (end < text.size()
                   && (isDigit(text[end])
                       || (text[end] == '.' && end + 1 < text.size() && isDigit(text[end + 1]))))
                ++end;
            tokens.numbers.push_back(text.substr(at, end - at));
        } else if (isLatin(c)) {
            while (end < text.size() && (isLatin(text[end]) || isDigit(text[end])))
                ++end;
            const bool isCalled = text.substr(end).starts_with('(');
            sortWord(text.substr(at, end - at), isCalled, tokens);
        } else if (std::string_view("([{").contains(c)) {
            open.push_back(text.substr(at, 1));
            groupStart = tokens.numbers.size();
        } else if (std::string_view(")]}").contains(c)) {
            const std::size_t count =
                tokens.numbers.size()
                - std::exchange(groupStart, std::nullopt).value_or(tokens.numbers.size());
            if (count == 3 && tokens.oddGroup.empty())
                tokens.oddGroup = tokens.numbers[tokens.numbers.size() - count];
            if (!open.empty())
                open.pop_back();
            else if (tokens.unbalanced.empty())
                tokens.unbalanced = text.substr(at, 1);
        }
    }
    if (tokens.unbalanced.empty() && !open.empty())
        tokens.unbalanced = open.back();
    return tokens;
}

Result<int> numberIn(std::string_view token, const Source& source)
{
    const std::optional<int> number = toInt(token);
    if (!number || *number > 1'000'000'000 || *number < -1'000'000'000)
        return source.error(
            token,
            Message::tr("found %1; expected %2").arg(inQuotes(token)).arg(Message::tr("a whole number")));
    return *number;
}

Result<std::vector<Cell>> cellsIn(const Tokens& tokens, const Source& source)
{
    std::vector<Cell> cells;
    for (const std::string_view name : tokens.names) {
        const std::size_t letters = name.find_first_of("0123456789");
        const Result<int> y = numberIn(name.substr(letters), source);
        if (!y)
            return failure(y);
        int x = 0;
        for (const char letter : lowerCased(name.substr(0, letters)))
            x = 26 * x + letter - 'a' + 1;
        cells.push_back({x - 1, *y});
    }
    for (std::size_t i = 0; i + 1 < tokens.numbers.size(); i += 2) {
        const Result<int> x = numberIn(tokens.numbers[i], source);
        const Result<int> y = x ? numberIn(tokens.numbers[i + 1], source) : x;
        if (!y)
            return failure(y);
        cells.push_back({*x, *y});
    }
    return cells;
}

Result<Claim> edgesIn(const Tokens& tokens, std::string_view text, Source& source)
{
    if (!tokens.names.empty() && !tokens.numbers.empty())
        return source.error(
            tokens.numbers.front(),
            Message::tr("this number stands among cell names; expected only names, or only numbers"));
    if (!tokens.oddGroup.empty())
        return source.error(tokens.oddGroup,
                            Message::tr("this bracket holds three numbers; expected a cell's x and y"));
    if (tokens.names.size() % 2 != 0 || tokens.numbers.size() % 4 != 0) {
        return source.error(
            tokens.names.empty() ? tokens.numbers.back() : tokens.names.back(),
            Message::tr("the last edge is incomplete; expected two cells, each a name or two numbers"));
    }
    const Result<std::vector<Cell>> cells = cellsIn(tokens, source);
    if (!cells)
        return failure(cells);
    if (cells->empty() && !trimmed(text).empty() && text.find_first_of("([{") == std::string_view::npos)
        return source.error(trimmed(text).substr(0, 1),
                            Message::tr("found no edges; expected pairs of cells, or [] for none"));
    if (!tokens.unbalanced.empty())
        source.warn(
            tokens.unbalanced,
            Message::tr("this bracket has no partner; the numbers are read in their order, four to an edge"));
    std::vector<Edge> edges;
    for (std::size_t i = 0; i < cells->size(); i += 2)
        edges.push_back({(*cells)[i], (*cells)[i + 1]});
    return edges;
}

/// If the text is the JSON of `gridwright answer`, returns only the value under the key.
std::string_view answerPart(std::string_view text, std::string_view key, std::string_view ends)
{
    const std::size_t at = text.find(key);
    if (at == std::string_view::npos)
        return text;
    text.remove_prefix(at + key.size());
    return text.substr(0, text.find_first_of(ends));
}

Result<std::string_view> onlyValue(const std::vector<std::string_view>& values, std::string_view text,
                                   const Source& source, Message otherwise)
{
    if (values.size() != 1)
        return source.error(values.empty() ? text.substr(0, 1) : values[1], std::move(otherwise));
    return values.front();
}

} // namespace

Result<Claim> readEdges(Source& source)
{
    const std::string_view text = answerPart(source.text(), R"("edges":)", "}");
    return edgesIn(scan(text), text, source);
}

Result<Claim> readCount(Source& source)
{
    const std::string_view text = answerPart(source.text(), R"("count":)", ",}");
    const auto word = onlyValue(scan(text).numbers, text, source,
                                Message::tr("expected one number: how many pawns are attacked"));
    const Result<int> count = word ? numberIn(*word, source) : failure(word);
    return count ? Result<Claim>(*count) : failure(count);
}

Result<Claim> readTruth(Source& source)
{
    const std::string_view text = answerPart(source.text(), R"("valid":)", ",}");
    const auto word =
        onlyValue(scan(text).truths, text, source, Message::tr("expected one word: True or False"));
    return word ? Result<Claim>(lowerCased(*word) == "true") : failure(word);
}

} // namespace gridwright
