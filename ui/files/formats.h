#pragma once

#include "core/formats/reading.h"

#include <QString>

namespace gridwright {

/// Every format, in the order in which menus and lists offer them.
const std::vector<const Format*>& allFormats();
const Format* formatNamed(const QString& name);

/// In lower case, without the dot.
std::string extensionOf(const QString& path);
/// The format that a file's extension asks for, preferring one that can hold the boards; null if there is
/// none.
const Format* formatForPath(const QString& path, Entries entries);

/// Reads UTF-8 text in any format.
Result<Reading> readText(std::string_view text, const ReadOptions& options = {});

} // namespace gridwright
