#pragma once

#include "core/board.h"
#include "core/text/source.h"

namespace gridwright {

/// What `written` has and `reopened` lacks, each as a noun phrase. No value if they are not the same boards.
std::optional<std::vector<Message>> lossesBetween(Entries written, Entries reopened);

Message describe(Leftover leftover);

} // namespace gridwright
