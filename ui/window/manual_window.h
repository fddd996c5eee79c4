#pragma once

#include <QDialog>

namespace gridwright {

/// Shows the manual that is built into the program. It is not modal, so its steps can be followed beside it.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens the one manual of this window, or brings it to the front.
    static void openFor(QWidget& window);

private:
    explicit ManualWindow(QWidget& window);
};

} // namespace gridwright
