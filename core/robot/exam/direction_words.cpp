#include "core/robot/exam/direction_words.h"

#include "core/text/characters.h"

#include <algorithm>

namespace gridwright {

namespace {

constexpr char32_t toSmallLetter(char32_t letter)
{
    const bool isCapital = (letter >= U'A' && letter <= U'Z') || (letter >= U'А' && letter <= U'Я');
    return isCapital ? letter + 0x20 : letter;
}

bool isInWord(char32_t letter)
{
    const char32_t small = toSmallLetter(letter);
    return (small >= U'a' && small <= U'z') || (small >= U'а' && small <= U'ё') || small == U'_';
}

/// Calls `replace` for each phrase of the table, with the longest where several start at one place.
std::u32string withPhrasesReplaced(std::u32string_view text, const std::vector<DirectionWords>& table,
                                   const auto& replace)
{
    std::u32string result;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t length = 0;
        std::u32string other;
        const bool startsWord = isInWord(text[at]) && (at == 0 || !isInWord(text[at - 1]));
        for (const DirectionWords& words :
             startsWord ? std::span(table) : std::span<const DirectionWords>()) {
            for (const Direction way : allDirections) {
                const std::u32string phrase = decoded(words[static_cast<std::size_t>(way)]);
                const std::size_t end = at + phrase.size();
                if (phrase.size() > length
                    && std::ranges::equal(text.substr(at, phrase.size()), phrase, {}, toSmallLetter,
                                          toSmallLetter)
                    && (end == text.size() || !isInWord(text[end])))
                    std::tie(length, other) = std::pair(phrase.size(), decoded(replace(words, way)));
            }
        }
        if (length == 0) {
            result += text[at++];
            continue;
        }
        if (toSmallLetter(text[at]) != text[at] && !other.empty())
            other.front() = toSmallLetter(other.front()) - 0x20;
        result += other;
        at += length;
    }
    return result;
}

DirectionWords withAffixes(const std::string& before, DirectionWords words, const std::string& after = {})
{
    for (std::string& word : words)
        word.insert(0, before).append(after);
    return words;
}

} // namespace

const std::vector<DirectionWords>& programWords()
{
    static const std::vector<DirectionWords> table = [] {
        std::vector<DirectionWords> all{
            {"вверх", "вправо", "вниз", "влево"},
            {"сверху", "справа", "снизу", "слева"},
            {"wall_is_above", "wall_is_on_the_right", "wall_is_beneath", "wall_is_on_the_left"},
            {"up", "rt", "dn", "lt"},
            {"up", "right", "down", "left"},
            {"wu", "wr", "wd", "wl"},
            {"fu", "fr", "fd", "fl"},
            {"wallUp", "wallRight", "wallDown", "wallLeft"},
            {"freeUp", "freeRight", "freeDown", "freeLeft"}};
        for (const char* before : {"move_", "is_wall_", "is_free_"})
            all.push_back(withAffixes(before, {"up", "right", "down", "left"}));
        return all;
    }();
    return table;
}

const std::vector<DirectionWords>& statementWords()
{
    static const std::vector<DirectionWords> table = [] {
        std::vector<DirectionWords> all{{"above", "to the right of", "below", "to the left of"},
                                        {"upwards", "rightwards", "downwards", "leftwards"},
                                        {"vertical", "horizontal", "vertical", "horizontal"},
                                        {"вверх", "вправо", "вниз", "влево"},
                                        {"сверху", "справа", "снизу", "слева"}};
        for (const char* noun : {" end", " wall", " side", " part", " one", " cell"})
            all.push_back(withAffixes("", {"upper", "right", "lower", "left"}, noun));
        for (const auto& [hard, soft] : {std::pair("ый", "ий"),
                                         {"ого", "его"},
                                         {"ому", "ему"},
                                         {"ым", "им"},
                                         {"ом", "ем"},
                                         {"ая", "яя"},
                                         {"ой", "ей"},
                                         {"ую", "юю"},
                                         {"ое", "ее"},
                                         {"ые", "ие"},
                                         {"ых", "их"},
                                         {"ыми", "ими"}}) {
            const std::string ending = hard;
            all.push_back(
                {std::string("верхн") + soft, "прав" + ending, std::string("нижн") + soft, "лев" + ending});
            all.push_back(
                withAffixes("", {"вертикальн", "горизонтальн", "вертикальн", "горизонтальн"}, ending));
        }
        return all;
    }();
    return table;
}

std::string withWordsTurned(std::string_view text, const std::vector<DirectionWords>& table, Variant variant)
{
    return toUtf8(
        withPhrasesReplaced(decoded(text), table, [variant](const DirectionWords& words, Direction way) {
            return words[static_cast<std::size_t>(variant.of(way))];
        }));
}

std::optional<std::string> wordThatCannotTurn(std::string_view statement)
{
    constexpr std::array<std::u32string_view, 20> words{
        U"up",    U"down", U"left", U"right", U"top",    U"bottom", U"under", U"over", U"beneath", U"upper",
        U"lower", U"wide", U"high", U"row",   U"column", U"над",    U"под",   U"выше", U"ниже",    U"ряд"};
    constexpr std::array<std::u32string_view, 24> starts{
        U"clockwise",  U"anticlock", U"descend", U"ascend", U"climb",  U"leftm", U"rightm", U"topm",
        U"horizontal", U"vertical",  U"направо", U"налево", U"правее", U"левее", U"верх",   U"наверх",
        U"низ",        U"вниз",      U"спуск",   U"подним", U"ширин",  U"высот", U"столб",  U"часов"};
    const std::u32string rest =
        withPhrasesReplaced(decoded(statement), statementWords(),
                            [](const DirectionWords& /*words*/, Direction /*way*/) { return std::string(); })
        + U' ';
    std::u32string word;
    for (const char32_t letter : rest) {
        if (isInWord(letter)) {
            word += toSmallLetter(letter);
            continue;
        }
        if (std::ranges::count(words, word) > 0
            || std::ranges::any_of(starts,
                                   [&word](std::u32string_view start) { return word.starts_with(start); }))
            return toUtf8(word);
        word.clear();
    }
    return std::nullopt;
}

} // namespace gridwright
