#include "ui/editor/model/background_task.h"

#include <QPromise>

namespace gridwright {

BackgroundTask::~BackgroundTask()
{
    // Qt 6.4 needs the context of a continuation to be alive when its promise finishes.
    cancel();
    m_thread.waitForDone();
}

void BackgroundTask::launch(std::function<void(const Progress&)> work, std::function<void()> receive)
{
    cancel();
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    m_future = promise->future();
    m_continuation = m_future.then(this, [this, receive = std::move(receive), request = m_request] {
        if (request == m_request)
            receive();
    });
    m_thread.start([promise, work = std::move(work)] {
        if (!promise->isCanceled())
            work([&promise](double /*fraction*/) { return !promise->isCanceled(); });
        promise->finish();
    });
}

void BackgroundTask::cancel()
{
    ++m_request;
    std::exchange(m_future, {}).cancel();
}

void BackgroundTask::dispose(std::shared_ptr<const void> value)
{
    // Qt copies the function, and the last copy must not be the one on this thread.
    const auto holder = std::make_shared<std::shared_ptr<const void>>(std::move(value));
    m_thread.start([holder] { holder->reset(); });
}

} // namespace gridwright
