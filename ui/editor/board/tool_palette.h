#pragma once

#include <QFrame>

namespace gridwright {

/// The row of large buttons under the board: the pieces, or the digit pad. It hides when it has none to show.
class ToolPalette : public QFrame {
    Q_OBJECT

public:
    /// Makes a button for each action, which is shown while its action is visible.
    explicit ToolPalette(const QList<QAction*>& actions, QWidget* parent = nullptr);

Q_SIGNALS:
    /// A tool's button was dragged to this place on the screen, and its tool is now the chosen one.
    void dropped(QPointF globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addButtons(const QList<QAction*>& actions);
};

} // namespace gridwright
