#pragma once

#include "ui/paint/theme.h"

class QWidget;

namespace gridwright {

/// Gives the application and the window a theme's colours, and scales the system's font by `typeScale`.
void applyTheme(QWidget& window, const Theme& theme, double typeScale);

/// Call before the first widget is made.
void installStyle();

} // namespace gridwright
