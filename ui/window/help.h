#pragma once

class QMenuBar;
class QWidget;

namespace gridwright {

struct Exercise;

/// Shows the exercise, the tools for its board, and the keys of all that the menus offer right now.
void showHelp(const Exercise& exercise, const QMenuBar& menus, QWidget* parent);

} // namespace gridwright
