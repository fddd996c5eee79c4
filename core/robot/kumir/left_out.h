#pragma once

#include "core/robot/kumir/lexer.h"

namespace gridwright::kumir {

/// Names the first use of files, of the keyboard or of another actor. KuMir has these and we do not, so any
/// other error that they cause would mislead.
std::optional<Diagnostic> findPartLeftOut(const std::vector<Token>& tokens);

} // namespace gridwright::kumir
