#pragma once

#include "core/rook/board.h"
#include "core/text/heading.h"
#include "core/text/output.h"
#include "core/text/sample.h"
#include "core/text/source.h"

namespace gridwright {

Fit recogniseFen(const Sample& sample);
Status readFen(Source& source, const Sink<RookBoard>& sink);
Status writeFen(const RookBoard& board, const Layout& layout, Output& out);

} // namespace gridwright
