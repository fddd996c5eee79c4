#pragma once

#include "core/robot/exam/turning.h"

namespace gridwright {

/// One way to say each direction, in the order of `Direction`.
using DirectionWords = std::array<std::string, 4>;

const std::vector<DirectionWords>& programWords();
/// They are in English and Russian, and each can take another's place with no change to its sentence.
const std::vector<DirectionWords>& statementWords();

/// Replaces whole words, and keeps a first capital.
std::string withWordsTurned(std::string_view text, const std::vector<DirectionWords>& table, Variant variant);
std::optional<std::string> wordThatCannotTurn(std::string_view statement);

} // namespace gridwright
