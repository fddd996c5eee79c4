#pragma once

#include "core/formats/format.h"
#include "core/formats/reading.h"

#include <QString>

namespace gridwright {

/// Every format, in the order in which menus and lists offer them.
const std::vector<const Format*>& allFormats();
const Format* formatNamed(const QString& name);

/// A path's extension, in lower case and without the dot.
std::string extensionOf(const QString& path);
/// The format for a file's extension, preferring one that can hold the boards; null if there is none.
const Format* formatForPath(const QString& path, Entries entries);

/// Reads UTF-8 text in any format.
Result<Reading> readText(std::string_view text, const ReadOptions& options = {});

// The formats that need Qt's decoders, beside our own in `native_format.h`. Each has a file of its own.

const Format& pictureFormat();
const Format& tiledFormat();
const Format& tiledJsonFormat();
const Format& openSudokuFormat();

} // namespace gridwright
