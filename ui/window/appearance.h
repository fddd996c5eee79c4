#pragma once

#include "ui/paint/theme.h"

class QWidget;

namespace gridwright {

/// Dresses the application, and a window with its dialogs, in a theme's colours and in type at a multiple of
/// the system's size.
void applyTheme(QWidget& window, const Theme& theme, double typeScale);

/// Call before the first widget is made.
void installStyle();

} // namespace gridwright
