#pragma once

#include "core/programs/program.h"

namespace gridwright {

/// It is the same for programs that differ only in names, spaces and comments. It is empty for one so short
/// that any two pupils might write it.
QByteArray likenessOf(const Program& program);

} // namespace gridwright
