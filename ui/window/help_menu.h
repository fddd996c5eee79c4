#pragma once

#include "ui/editor/menus/menu.h"

class QMenuBar;

namespace gridwright {

void fillHelpMenu(const Menu& menu, const QMenuBar& menus);

} // namespace gridwright
