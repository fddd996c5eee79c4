#include "ui/editor/board/tool_palette.h"

#include "ui/editor/style/widget_role.h"

#include <QAction>
#include <QBoxLayout>
#include <QMouseEvent>
#include <QToolButton>

#include <algorithm>

namespace gridwright {

ToolPalette::ToolPalette(const QList<QAction*>& actions, QWidget* parent) : QFrame(parent)
{
    setObjectName("palette");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    const auto follow = [this, actions] {
        const bool isNeeded = std::ranges::any_of(actions, &QAction::isVisible);
        // The buttons are made on demand, because they take milliseconds and most tabs never show them.
        if (isNeeded && !layout())
            addButtons(actions);
        setVisible(isNeeded);
    };
    for (const QAction* action : actions)
        connect(action, &QAction::visibleChanged, this, follow);
    follow();
}

void ToolPalette::addButtons(const QList<QAction*>& actions)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 8, 10);
    row->setSpacing(4);
    row->addStretch(1);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        setRole(*button, WidgetRole::PaletteButton);
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        const int icon = action->isCheckable() ? 44 : 24;
        button->setIconSize({icon, icon});
        // Sixteen digits have to fit under a narrow board.
        button->setMaximumSize(QSize(1, 1) * (action->isCheckable() ? 54 : 42));
        button->setMinimumSize(20, button->maximumHeight());
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button, 100);
        if (action->isCheckable())
            button->installEventFilter(this);

        button->setVisible(action->isVisible());
        connect(action, &QAction::visibleChanged, button,
                [button, action] { button->setVisible(action->isVisible()); });
    }
    row->addStretch(1);
}

bool ToolPalette::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;
    // The button keeps the pointer while it is held, so the pointer itself can carry the piece.
    auto* button = static_cast<QToolButton*>(watched);
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const bool isAway = !button->rect().contains(mouse->position().toPoint());
    if (isAway && mouse->buttons() == Qt::LeftButton)
        button->setCursor(QCursor(button->icon().pixmap(button->iconSize())));
    else
        button->unsetCursor();
    if (isAway && mouse->button() == Qt::LeftButton) {
        button->defaultAction()->trigger();
        Q_EMIT dropped(mouse->globalPosition());
    }
    return false;
}

} // namespace gridwright
