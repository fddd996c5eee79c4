#pragma once

#include <QDialog>

namespace gridwright {

class CommandQueue;

/// Shows the progress of a command's background work and offers to cancel it. It deletes itself afterwards.
class WorkDialog : public QDialog {
public:
    /// Opens one for each piece of work that lasts long enough to be noticed.
    static void attach(CommandQueue& commands, QWidget& window);

private:
    WorkDialog(CommandQueue& commands, const QString& label, QWidget& window);
};

} // namespace gridwright
