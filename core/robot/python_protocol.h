#pragma once

#include "core/robot/runtime.h"

namespace gridwright {

/// Takes one line from our Python modules in `resources/robot`, and returns the reply if it gets one. A line
/// has the program's line number, a word and its arguments; text is in hex, so that any can be sent.
std::optional<std::string> answerPython(std::string_view request, Runtime& runtime);

} // namespace gridwright
