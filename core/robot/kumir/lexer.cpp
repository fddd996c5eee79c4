#include "core/robot/kumir/lexer.h"

#include "core/robot/kumir/value.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>
#include <array>
#include <set>

namespace gridwright::kumir {
namespace {

using Kind = Token::Kind;

// clang-format off
constexpr auto allKeywords = std::to_array<std::string_view>({
    "алг", "нач", "кон", "дано", "надо", "утв", "арг", "рез", "аргрез", "использовать", "исп", "кон_исп",
    "цел", "вещ", "лог", "сим", "лит", "таб", "целтаб", "вещтаб", "логтаб", "симтаб", "литтаб",
    "и", "или", "не", "да", "нет", "ввод", "вывод", "нс", "выход", "стоп", "пауза",
    "если", "то", "иначе", "все", "выбор", "при", "нц", "кц", "кц_при", "раз", "раза", "пока", "для", "от", "до", "шаг"});
// clang-format on
constexpr auto robotCommands =
    std::to_array<std::string_view>({"вверх", "вниз", "влево", "вправо", "закрасить"});
constexpr auto robotWords = std::to_array<std::string_view>(
    {"сверху", "снизу", "слева", "справа", "свободно", "стена", "клетка", "закрашена", "чистая", "Робот"});

bool isAmong(std::string_view word, std::span<const std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

bool isKnown(std::string_view word)
{
    return isAmong(word, allKeywords) || isAmong(word, robotCommands) || isAmong(word, robotWords);
}

bool isWordCharacter(char32_t c)
{
    return isLetter(c) || (c >= '0' && c <= '9') || c == '_' || c == '@';
}

template <class Change>
std::string withEach(std::string_view word, Change change)
{
    std::string changed;
    while (!word.empty())
        changed += toUtf8(change(codePointOf(takeCharacter(word))));
    return changed;
}

char32_t asCyrillic(char32_t c)
{
    const std::size_t place = std::u32string_view(U"aceopxyknmABCEHKMOPTX").find(c);
    return place == std::u32string_view::npos ? c : U"асеорхукпмАВСЕНКМОРТХ"[place];
}

class Lexer {
public:
    /// `ownNames` are those that the program declares, which are never taken for slips.
    Lexer(std::string_view program, Reading reading, std::set<std::string> ownNames = {})
        : m_program(program), m_isForgiving(reading == Reading::Forgiving), m_ownNames(std::move(ownNames))
    {
        for (const std::string& name : m_ownNames) {
            for (const std::string_view word : wordsOf(name, 20))
                m_ownWords.emplace(word);
        }
    }

    Scan read()
    {
        std::optional<Diagnostic> fault;
        for (Lines lines(m_program); const auto line = lines.next();) {
            if (const Status read = readLine(*line); !read && !fault)
                fault = read.error();
            add(Kind::LineEnd);
        }
        add(Kind::End);
        return {std::move(m_tokens), std::move(m_warnings), std::move(fault)};
    }

private:
    Status readLine(std::string_view line)
    {
        ++m_line;
        m_rest = line;
        while (m_isForgiving && !m_rest.empty() && std::u32string_view(U" \t.•·\u00A0").contains(peek()))
            takeCharacter(m_rest);
        while (!m_rest.empty() && peek() != '|' && peek() != '#') {
            if (const Status read = readToken(); !read)
                return read;
        }
        if (m_rest.starts_with('#') && !m_isInHeading)
            warnAt(m_line, refusedByKumir(Message::tr("a comment starts with '|'")), m_warnings);
        return {};
    }
    char32_t peek() const { return codePointOf(firstCharacter(m_rest)); }
    void add(Kind kind, std::string_view text = {})
    {
        m_tokens.push_back({kind, std::string(text), std::max(m_line, 1)});
    }
    bool follows(Kind kind, std::size_t back = 1) const
    {
        return m_tokens.size() >= back && m_tokens[m_tokens.size() - back].kind == kind;
    }

    void warnOfWordProcessor(std::string_view character)
    {
        warnAt(m_line,
               refusedByKumir(Message::tr("the character %1 means nothing here").arg(inQuotes(character))),
               m_warnings);
    }

    bool startsNumber() const
    {
        return isDigit(m_rest[0]) || m_rest[0] == '$'
               || (m_rest.size() > 1 && m_rest[0] == '.' && isDigit(m_rest[1]));
    }

    Status readToken()
    {
        const char32_t c = peek();
        if (c <= ' ' || c == 0xA0 || c == 0xFEFF || c == 0x202F || (c >= 0x2000 && c <= 0x200B))
            takeCharacter(m_rest);
        else if (std::u32string_view(U"\"'«“„‘").contains(c))
            return readText();
        else if (startsNumber() && !follows(Kind::Name))
            return readNumber();
        else if (isWordCharacter(c))
            readWord();
        else
            return readSymbol();
        return {};
    }

    Status readText()
    {
        const char32_t opening = codePointOf(takeCharacter(m_rest));
        if (opening >= 0x80)
            warnOfWordProcessor(toUtf8(opening));
        const std::u32string closing = opening < 0x80 ? std::u32string{opening} : U"»”“’\"";
        for (const std::string_view start = m_rest; !m_rest.empty();) {
            const std::string_view text(start.begin(), m_rest.begin());
            if (closing.contains(codePointOf(takeCharacter(m_rest)))) {
                add(Kind::Text, text);
                return {};
            }
        }
        return errorAt(m_line, Message::tr("this text has no closing quote"));
    }

    Status readNumber()
    {
        const auto takeWhile = [this](std::string_view allowed) {
            const std::string_view taken = m_rest.substr(0, m_rest.find_first_not_of(allowed));
            m_rest.remove_prefix(taken.size());
            return std::string(taken);
        };
        if (m_rest.starts_with('$')) {
            m_rest.remove_prefix(1);
            const std::string digits = takeWhile("0123456789abcdefABCDEF");
            if (digits.empty() || digits.size() > 8)
                return errorAt(m_line, Message::tr("up to 8 hex digits are expected after $"));
            add(Kind::Integer, std::to_string(std::stoull(digits, nullptr, 16)));
            return {};
        }
        constexpr std::string_view digits = "0123456789";
        std::string number = takeWhile(digits);
        const std::size_t whole = number.size();
        if (m_rest.starts_with('.')) {
            number += takeCharacter(m_rest);
            number += takeWhile(digits);
        }
        std::string_view exponent = m_rest;
        if (!exponent.empty() && std::u32string_view(U"eEеЕ").contains(codePointOf(takeCharacter(exponent)))
            && exponent.find_first_of(digits)
                   <= (exponent.starts_with('-') || exponent.starts_with('+') ? 1U : 0U)) {
            m_rest = exponent;
            number += 'e' + takeWhile("+-");
            number += takeWhile(digits);
        }
        if (number.size() == whole && whole > 1 && number.front() == '0')
            warnAt(m_line, refusedByKumir(Message::tr("a whole number cannot start with 0")), m_warnings);
        add(number.size() == whole ? Kind::Integer : Kind::Real, number);
        return {};
    }

    Status readSymbol()
    {
        for (const std::string_view symbol : {":=", "<>", "<=", ">=", "**", "+", "-", "*", "/", "=",
                                              "<",  ">",  "(",  ")",  "[",  "]", "{", "}", ",", ":"}) {
            if (m_rest.starts_with(symbol)) {
                m_rest.remove_prefix(symbol.size());
                add(Kind::Symbol, symbol);
                return {};
            }
        }
        const std::string_view character = takeCharacter(m_rest);
        for (const auto& [other, plain] :
             {std::pair("≠", "<>"), {"≤", "<="}, {"≥", ">="}, {"–", "-"}, {"—", "-"}, {"−", "-"}}) {
            if (character == other) {
                if (std::string_view(plain) == "-")
                    warnOfWordProcessor(character);
                add(Kind::Symbol, plain);
                return {};
            }
        }
        if (character != ";" && !(m_isForgiving && character == "."))
            return errorAt(m_line,
                           Message::tr("the character %1 means nothing here").arg(inQuotes(character)));
        add(Kind::LineEnd);
        return {};
    }

    void readWord()
    {
        const std::string_view start = m_rest;
        while (!m_rest.empty() && isWordCharacter(peek()))
            takeCharacter(m_rest);
        const std::string word = corrected({start.begin(), m_rest.begin()});
        if (isAmong(word, allKeywords)) {
            add(Kind::Keyword, word);
            m_tokens.back().start = static_cast<std::size_t>(start.data() - m_program.data());
            m_tokens.back().end = static_cast<std::size_t>(m_rest.data() - m_program.data());
            m_isInHeading = word == "алг" || (m_isInHeading && word != "нач");
        } else if (m_isForgiving && isAmong(word, robotCommands) && !continuesOwnName()
                   && !startsOwnName(word, start)) {
            add(Kind::LineEnd);
            add(Kind::Name, word);
            add(Kind::LineEnd);
        } else {
            addToName(word);
        }
    }

    /// A command may be the last word of a name, as in `шагнуть вправо`.
    bool continuesOwnName() const
    {
        return follows(Kind::Name)
               && !isAmong(m_tokens.back().text.substr(m_tokens.back().text.rfind(' ') + 1), robotWords);
    }

    bool startsOwnName(const std::string& word, std::string_view line) const
    {
        return m_ownWords.contains(word) && std::ranges::any_of(m_ownNames, [line](const std::string& name) {
                   return line.starts_with(name);
               });
    }

    void addToName(const std::string& word)
    {
        if (follows(Kind::Name, 2) && m_tokens.back().is("не")) {
            m_tokens.pop_back();
            m_tokens.back().isNegated = !m_tokens.back().isNegated;
        }
        if (follows(Kind::Name))
            m_tokens.back().text += ' ' + word;
        else
            add(Kind::Name, word);
    }

    std::string corrected(std::string_view typed)
    {
        const auto plain = [](const std::string& word) { return word == "всё" ? "все" : word; };
        if (isKnown(plain(std::string(typed))) || std::ranges::all_of(typed, isAscii))
            return plain(std::string(typed));
        const std::string cyrillic = withEach(typed, asCyrillic);
        const std::string small = plain(withEach(cyrillic, asSmall));
        const bool keepsCase = !m_isForgiving || m_ownWords.contains(std::string(typed));
        std::string meant = isKnown(plain(cyrillic)) || keepsCase ? plain(cyrillic) : small;
        if (m_isForgiving && small == "робот")
            meant = "Робот";
        if (!isKnown(meant))
            return std::string(typed);
        Message why = cyrillic == typed
                          ? Message::tr("%1 is read as %2; capital and small letters differ in KuMir")
                          : Message::tr("%1 has a Latin letter in it, and is read as %2");
        warnAt(m_line, std::move(why).arg(inQuotes(typed)).arg(inQuotes(meant)), m_warnings);
        return meant;
    }

    std::string_view m_program;
    bool m_isForgiving;
    bool m_isInHeading = false;
    std::set<std::string> m_ownNames;
    std::set<std::string> m_ownWords;
    std::vector<Diagnostic> m_warnings;
    std::vector<Token> m_tokens;
    std::string_view m_rest;
    int m_line = 0;
};

std::set<std::string> namesDeclaredIn(const std::vector<Token>& tokens)
{
    constexpr std::size_t mostNames = 200;
    std::set<std::string> names;
    bool declares = false;
    for (const Token& token : tokens) {
        if (declares && token.kind == Kind::Name && names.size() < mostNames)
            names.insert(token.text);
        declares = token.is("алг") || namesType(token)
                   || (declares && token.kind != Kind::LineEnd && !token.is("нач"));
    }
    return names;
}

} // namespace

Scan scan(std::string_view program, Reading reading)
{
    Scan strict = Lexer(program, Reading::Strict).read();
    if (reading == Reading::Strict)
        return strict;
    return Lexer(program, reading, namesDeclaredIn(strict.tokens)).read();
}

bool namesType(const Token& token)
{
    return token.kind == Kind::Keyword
           && std::ranges::any_of(std::array{"цел", "вещ", "лог", "сим", "лит", "таб"},
                                  [&token](const char* type) { return token.text.starts_with(type); });
}

void warnAt(int line, Message message, std::vector<Diagnostic>& warnings)
{
    constexpr std::size_t mostWarnings = 20;
    if (warnings.size() < mostWarnings
        && std::ranges::none_of(warnings, [line](const Diagnostic& each) { return each.place.line == line; }))
        warnings.push_back({std::move(message), {line, 1}});
}

Message refusedByKumir(Message why)
{
    return Message::tr("KuMir itself would refuse this: %1").arg(std::move(why));
}

std::span<const std::string_view> keywords()
{
    return allKeywords;
}

Failure errorAt(int line, Message message)
{
    return Failure(Diagnostic{std::move(message), {line, 1}});
}

} // namespace gridwright::kumir
