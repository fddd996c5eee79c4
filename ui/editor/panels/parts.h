#pragma once

#include "ui/editor/style/widget_role.h"

#include <QFont>

class QBoxLayout;
class QLabel;
class QMenu;
class QPushButton;
class QToolButton;

// Panels and dialogs are built from these parts.
namespace gridwright {

class Preferences;

/// Triggers the menu action of this id, for a button that only repeats a menu.
void triggerAction(const QWidget& button, const QString& id);

/// Makes a label that wraps its lines.
QLabel* makeLabel(const QString& name, WidgetRole role = WidgetRole::None);
/// Adds a heading to a panel, and returns its row for the buttons to go into.
QBoxLayout* addHeading(QBoxLayout& panel, const QString& title);
QToolButton* addHeadingButton(QBoxLayout& heading, const QString& text, const QString& toolTip);
/// A class has no use for this button, so it is hidden during a presentation.
QToolButton* addCopyButton(QBoxLayout& heading, const QString& toolTip, const Preferences& preferences);
QToolButton* addIconButton(QBoxLayout& row, const QString& icon, const QString& toolTip,
                           const QString& actionId);
/// A button that repeats a menu action.
QPushButton* addCommandButton(QBoxLayout& row, const QString& text, const QString& actionId);
/// A button that opens a menu of choices and shows the chosen one.
QToolButton* addChoiceButton(QBoxLayout& heading, QMenu* choices, const QString& toolTip);

QFont fixedFont(double scale = 1);

} // namespace gridwright
