#pragma once

#include "core/text/row.h"
#include "core/text/source.h"

namespace gridwright {

/// Checks that there are `side` rows of `side` cells, for the boards whose size is fixed.
Status checkSquare(Rows rows, int side, const Message& boardName, const Source& source);

} // namespace gridwright
