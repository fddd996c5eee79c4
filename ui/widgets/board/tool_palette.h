#pragma once

#include <QFrame>

namespace gridwright {

/// The row of large buttons under the board: the pieces, or the digit pad. It hides when it has none to show.
class ToolPalette : public QFrame {
    Q_OBJECT

public:
    /// Makes a button for each action, which is shown while its action is visible.
    explicit ToolPalette(const QList<QAction*>& actions, QWidget* parent = nullptr);

private:
    void addButtons(const QList<QAction*>& actions);
};

} // namespace gridwright
