#pragma once

#include <QIcon>

namespace gridwright {

/// One of our SVG icons, or a piece such as `pieces/rook`. It is drawn afresh at every size, in the colour of
/// the application's text.
QIcon themedIcon(const QString& name);

} // namespace gridwright
