#include "ui/editor/panels/parts.h"

#include "ui/editor/model/preferences.h"
#include "ui/paint/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFontDatabase>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace gridwright {
namespace {

struct Panels {
    Q_DECLARE_TR_FUNCTIONS(Panels)
};

} // namespace

void triggerAction(const QWidget& button, const QString& id)
{
    button.window()->findChild<QAction*>(id)->trigger();
}

QLabel* makeLabel(const QString& name, WidgetRole role)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    setRole(*label, role);
    label->setWordWrap(true);
    return label;
}

QBoxLayout* addHeading(QBoxLayout& panel, const QString& title)
{
    auto* label = new QLabel(title);
    setRole(*label, WidgetRole::Heading);
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(label, 1);
    panel.addLayout(row);
    return row;
}

QToolButton* addHeadingButton(QBoxLayout& heading, const QString& text, const QString& toolTip)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(toolTip);
    setRole(*button, WidgetRole::Quiet);
    // Tab goes from view to view; these buttons only repeat the menus.
    button->setFocusPolicy(Qt::NoFocus);
    heading.addWidget(button);
    return button;
}

QToolButton* addCopyButton(QBoxLayout& heading, const QString& toolTip, const Preferences& preferences)
{
    QToolButton* button = addHeadingButton(heading, Panels::tr("Copy"), toolTip);
    const auto follow = [button, &preferences] { button->setHidden(preferences.values().isPresenting); };
    QObject::connect(&preferences, &Preferences::changed, button, follow);
    if (preferences.values().isPresenting)
        follow();
    return button;
}

QToolButton* addIconButton(QBoxLayout& row, const QString& icon, const QString& toolTip,
                           const QString& actionId)
{
    QToolButton* button = addHeadingButton(row, {}, toolTip);
    button->setObjectName(icon + "Button");
    button->setAccessibleName(toolTip);
    button->setIcon(themedIcon(icon));
    button->setIconSize({20, 20});
    // The connection is queued because the action may delete the panel that the button is in.
    QObject::connect(
        button, &QToolButton::clicked, button, [button, actionId] { triggerAction(*button, actionId); },
        Qt::QueuedConnection);
    return button;
}

QPushButton* addCommandButton(QBoxLayout& row, const QString& text, const QString& actionId)
{
    auto* button = new QPushButton(text);
    setRole(*button, WidgetRole::Command);
    button->setFocusPolicy(Qt::NoFocus);
    QObject::connect(button, &QPushButton::clicked, button,
                     [button, actionId] { triggerAction(*button, actionId); });
    row.addWidget(button);
    return button;
}

QToolButton* addChoiceButton(QBoxLayout& heading, QMenu* choices, const QString& toolTip)
{
    QToolButton* button = addHeadingButton(heading, {}, toolTip);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(choices);
    for (const QAction* action : choices->actions()) {
        const auto follow = [button, action] {
            if (action->isChecked())
                button->setText(action->iconText());
        };
        follow();
        QObject::connect(action, &QAction::toggled, button, follow);
    }
    return button;
}

QFont fixedFont(double scale)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(std::max(QApplication::font().pointSizeF(), 9.0) * scale);
    return font;
}

} // namespace gridwright
