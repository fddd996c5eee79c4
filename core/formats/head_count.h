#pragma once

#include <cstddef>
#include <string_view>

// These count a text's boards quickly, so that a file over the limit is refused before it is parsed. They
// count only obvious boards; the readers enforce the limit for any that they miss.
namespace gridwright {

std::size_t countParagraphs(std::string_view text);
std::size_t countLists(std::string_view text);
std::size_t countPlacements(std::string_view text);
std::size_t countPuzzleLines(std::string_view text);

} // namespace gridwright
