#include "ui/support/worker.h"

namespace gridwright {

Worker::Worker()
{
    m_thread.setMaxThreadCount(1);
}

Worker::~Worker()
{
    stop();
    m_thread.waitForDone();
}

void Worker::start(Work work)
{
    stop();
    m_latest = {};
    m_thread.start([this, work = std::move(work), token = m_latest.get_token()] {
        if (token.stop_requested())
            return;
        auto deliver = work([&token](double /*fraction*/) { return !token.stop_requested(); });
        if (token.stop_requested())
            return;
        QMetaObject::invokeMethod(this, [deliver = std::move(deliver), token] {
            if (!token.stop_requested())
                deliver();
        });
    });
}

void Worker::stop()
{
    m_latest.request_stop();
}

void Worker::dispose(std::shared_ptr<const void> value)
{
    // Qt copies the function, and the last copy must not be the one on this thread.
    const auto holder = std::make_shared<std::shared_ptr<const void>>(std::move(value));
    m_thread.start([holder] { holder->reset(); });
}

} // namespace gridwright
