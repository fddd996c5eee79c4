#pragma once

#include "core/board.h"
#include "core/text/source.h"

namespace gridwright {

/// Lists what `written` has and `reopened` lacks, as noun phrases. No value if they are not the same boards.
std::optional<std::vector<Message>> lossesBetween(Entries written, Entries reopened);

Message describe(Leftover leftover);

} // namespace gridwright
