#include "ui/editor/job.h"

#include <QApplication>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QTimer>
#include <QtConcurrentRun>

#include <atomic>

namespace gridwright {
namespace {

constexpr int dialogAfterMs = 300;
constexpr int progressSteps = 1000;

bool isJobRunning = false;

} // namespace

void runJob(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work)
{
    const QScopedValueRollback guard(isJobRunning, true);
    std::atomic<int> done = 0;
    std::atomic<bool> isCancelled = false;
    const Progress progress = [&](double fraction) {
        done = static_cast<int>(fraction * progressSteps);
        return !isCancelled;
    };

    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(QtConcurrent::run([&] { work(progress); }));
    QTimer::singleShot(dialogAfterMs, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);

    if (!watcher.future().isFinished()) {
        QProgressDialog dialog(parent);
        auto* text = new QLabel(label);
        text->setTextFormat(Qt::PlainText);
        dialog.setLabel(text);
        dialog.setRange(0, progressSteps + 1);
        QTimer ticks;
        QObject::connect(&ticks, &QTimer::timeout, &dialog, [&] { dialog.setValue(done); });
        QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
        QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);
        ticks.start(50);
        isCancelled = dialog.exec() != QDialog::Accepted;
    }
    if (!watcher.future().isFinished())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    watcher.waitForFinished();
}

bool isBusy()
{
    return isJobRunning || QApplication::activeModalWidget();
}

} // namespace gridwright
