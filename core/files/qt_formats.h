#pragma once

#include "core/formats/format.h"

namespace gridwright {

// The formats that need Qt's decoders, beside our own in `native_format.h`. Each has a file of its own.

const Format& pngFormat();
const Format& tiledFormat();
const Format& openSudokuFormat();

} // namespace gridwright
