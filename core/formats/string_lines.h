#pragma once

#include "core/text/lines.h"
#include "core/text/number_pair.h"
#include "core/text/row.h"

namespace gridwright {

// The `strings` format has no syntax, so these functions tell what a line is from how it looks.

using Paragraph = std::span<const std::string_view>;

inline constexpr std::string_view rowSeparators = " \t,;";

bool isUnderline(std::string_view line);
bool isBinaryRow(std::string_view line);
/// Whether a line with a word in it is not a title but a row like `neighbour`, mistyped or followed by words.
bool isDamagedRow(std::string_view line, std::string_view neighbour);
/// Whether a line has several words that are not single cells: rows on one line, or a row in groups.
bool isGrouped(std::string_view line);
/// Reads a line of two numbers as a size, unless it is the first row of a narrow maze or a one-line maze.
std::optional<NumberPair> asSizeLine(std::string_view line, Lines following);

std::string_view withoutRemark(std::string_view line);
/// What follows a label such as `Input:`, if that is a row like `neighbour` or a whole board; else the line.
std::string_view withoutLabel(std::string_view line, std::string_view neighbour);
/// Takes lines up to the next one that is not blank, and returns it trimmed.
std::string_view nextFilled(Lines& lines);

std::vector<Row> rowPerLine(Paragraph lines);
std::vector<Row> rowPerWord(Paragraph lines);

} // namespace gridwright
