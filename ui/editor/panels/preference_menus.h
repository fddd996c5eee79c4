#pragma once

#include <QMenu>

#include <functional>

namespace gridwright {

class Preferences;
enum class Kind;

/// Each of these menus stays in step with the preference that it sets.
QMenu* textFormatMenu(Preferences& preferences, const std::function<const Board&()>& board, QWidget* parent);
QMenu* graphFormMenu(Preferences& preferences, QWidget* parent);
QMenu* themeAndLanguageMenu(Preferences& preferences, QWidget* parent);

} // namespace gridwright
