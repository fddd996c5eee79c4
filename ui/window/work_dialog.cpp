#include "ui/window/work_dialog.h"

#include "ui/editor/model/command_queue.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>

namespace gridwright {

// QProgressDialog is not used, because a modal one spins an event loop whenever its value is set.
WorkDialog::WorkDialog(CommandQueue& commands, const QString& label, QWidget& window) : QDialog(&window)
{
    auto* text = new QLabel(label);
    text->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setMinimumWidth(260);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{text, bar, buttons})
        layout->addWidget(part);
    auto* ticks = new QTimer(this);
    ticks->callOnTimeout(bar, [bar, &commands] { bar->setValue(qRound(100 * commands.fractionDone())); });
    ticks->start(50);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, &commands, &CommandQueue::cancelWork);
    connect(&commands, &CommandQueue::workEnded, this, [this] { delete this; });
}

void WorkDialog::attach(CommandQueue& commands, QWidget& window)
{
    connect(&commands, &CommandQueue::workStarted, &window, [&commands, &window](const QString& label) {
        auto* delay = new QTimer(&window);
        delay->setSingleShot(true);
        delay->callOnTimeout(
            [&commands, &window, label] { (new WorkDialog(commands, label, window))->open(); });
        delay->start(300);
        connect(&commands, &CommandQueue::workEnded, delay, [delay] { delete delay; });
    });
}

} // namespace gridwright
