#pragma once

#include <cstddef>
#include <string_view>

// Quick counts of a text's boards, by which a file past the limit is refused before it takes any memory.
// They count only what plainly is a board; the readers keep to the limit for whatever they miss.
namespace gridwright {

std::size_t countParagraphs(std::string_view text);
std::size_t countLists(std::string_view text);
std::size_t countPlacements(std::string_view text);
std::size_t countPuzzleLines(std::string_view text);

} // namespace gridwright
