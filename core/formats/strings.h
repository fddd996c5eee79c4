#pragma once

#include "core/formats/reading.h"

namespace gridwright {

Status readStrings(Collector& collector);
Status writeStrings(Entries entries, const Layout& layout, Output& out);

/// Whether the first rows of a text that another format claims are rather a maze, or may be.
/// `hasOthersExtension` settles what the rows leave open.
bool opensLikeMaze(std::string_view text, const ReadOptions& options, bool hasOthersExtension);

} // namespace gridwright
