#pragma once

#include <QFont>

#include <functional>

class QBoxLayout;
class QMenu;
class QToolButton;

// What the side panels are built from.
namespace gridwright {

class Preferences;

/// Triggers the menu action of this id, for a button that only repeats a menu.
void triggerAction(const QWidget& button, const QString& id);

/// Adds a heading to a panel, and returns its row for the buttons to go into.
QBoxLayout* addHeading(QBoxLayout& panel, const QString& title);
QToolButton* addHeadingButton(QBoxLayout& heading, const QString& text, const QString& toolTip);
QToolButton* addIconButton(QBoxLayout& row, const QString& icon, const QString& toolTip,
                           const QString& actionId);
/// A button that opens a menu of choices and shows the chosen one.
QToolButton* addChoiceButton(QBoxLayout& heading, QMenu* choices, const QString& toolTip);

/// Each of these menus stays in step with the preference that it sets.
QMenu* textFormatMenu(Preferences& preferences, QWidget* parent);
QMenu* edgeStyleMenu(Preferences& preferences, QWidget* parent);
QMenu* themeMenu(Preferences& preferences, QWidget* parent);
QMenu* languageMenu(Preferences& preferences, QWidget* parent);

QFont fixedFont(double scale = 1);

} // namespace gridwright
