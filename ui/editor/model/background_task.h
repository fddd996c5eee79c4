#pragma once

#include "core/grid/progress.h"

#include <QFuture>
#include <QThreadPool>

#include <memory>
#include <optional>

namespace gridwright {

/// Runs work on a thread of its own, and hands over the result of the latest request only.
class BackgroundTask : public QObject {
public:
    BackgroundTask() { m_thread.setMaxThreadCount(1); }
    ~BackgroundTask() override;
    Q_DISABLE_COPY_MOVE(BackgroundTask)

    /// Cancels any earlier work. `work` takes a `Progress`, and `receive` gets its result on this thread.
    template <class Work, class Receive>
    void start(Work work, Receive receive)
    {
        const auto result = std::make_shared<std::optional<decltype(work(Progress()))>>();
        launch([result, work = std::move(work)](const Progress& progress) { *result = work(progress); },
               [result, receive = std::move(receive)] { receive(std::move(**result)); });
    }
    /// Asks the work to stop. Nothing is received after this.
    void cancel();
    /// Frees a large value on the task's thread, where it does not stall the window.
    void dispose(std::shared_ptr<const void> value);

private:
    void launch(std::function<void(const Progress&)> work, std::function<void()> receive);

    QFuture<void> m_future;
    /// It is kept because cancelling a future in Qt 6.4 also touches its continuation, even a finished one.
    QFuture<void> m_continuation;
    int m_request = 0;
    QThreadPool m_thread;
};

} // namespace gridwright
