#pragma once

#include "core/formats/reading.h"

namespace gridwright {

/// Rows of digits are the fallback, so they fit well only if they make sense as a maze.
Fit recogniseStrings(const Sample& sample);
Status readStrings(Collector& collector);
Status writeStrings(Entries entries, const Layout& layout, Output& out);

} // namespace gridwright
