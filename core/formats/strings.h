#pragma once

#include "core/formats/reading.h"

namespace gridwright {

Status readStrings(Collector& collector);
Status writeStrings(Entries entries, const Layout& layout, Output& out);

/// Whether a text that another format recognises should be read as a maze in plain strings instead. If the
/// rows are ambiguous, `hasOthersExtension` (the file has the other format's extension) decides.
bool opensLikeMaze(std::string_view text, const ReadOptions& options, bool hasOthersExtension);

} // namespace gridwright
