#pragma once

#include <span>
#include <string_view>

namespace gridwright {

/// The characters of one kind of picture that is drawn with a character for each cell.
struct Alphabet {
    std::u32string_view solid;
    std::u32string_view free;
    std::u32string_view starts;
    std::u32string_view goals;
    /// These stand on free cells and mean something that a maze cannot hold, such as food or terrain.
    std::u32string_view extras{};
    /// This extra is the goal if it stands only once.
    char32_t loneGoal = 0;
};

/// The alphabets that are told by their solid characters. That of 0 and 1 comes last.
std::span<const Alphabet> allAlphabets();

/// Whether some alphabet other than that of 0 and 1 draws solid cells with this character.
bool isSolidSymbol(char32_t symbol);
/// Whether the character is free or a mark in some alphabet. Digits other than 0 are not counted.
bool isFreeSymbol(char32_t symbol);

} // namespace gridwright
