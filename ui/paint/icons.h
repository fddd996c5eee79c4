#pragma once

#include <QIcon>

namespace gridwright {

/// Returns an SVG icon, or a piece such as `pieces/rook`, drawn at any size in the text's colour.
QIcon themedIcon(const QString& name);

} // namespace gridwright
