#pragma once

#include <string>
#include <string_view>

namespace gridwright {

/// The few characters that a text's block of equally long lines is drawn with, the commonest of its first
/// line first. It is empty if the text has no such block.
std::u32string symbolsOfBlock(std::string_view text);

} // namespace gridwright
