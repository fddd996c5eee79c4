#pragma once

#include "core/maze/formats/picture.h"
#include "core/text/sample.h"

// A line picture draws thin walls, with a line of posts and a line of cells in turn. It may be in ASCII, as
// in the `micromouse` format, or in box-drawing characters.
namespace gridwright {

bool isLevelWall(char32_t symbol);
bool isUprightWall(char32_t symbol);
bool isBoxSymbol(char32_t symbol);
bool isArrow(char32_t symbol);

/// Whether these opening lines of a picture are a sudoku's grid, whose rules have no gaps and hold digits.
bool looksLikeRuledSudoku(const Sample& sample, const PictureLines& kinds);

Result<Maze> readLinePicture(const Picture& picture, Source& source);

} // namespace gridwright
