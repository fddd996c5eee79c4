#pragma once

#include "core/text/diagnostic.h"

#include <QObject>
#include <QThreadPool>

#include <memory>
#include <stop_token>

namespace gridwright {

/// Runs work on a thread of its own, where only the latest request counts.
class Worker : public QObject {
public:
    /// Runs on the worker's thread, and returns what to do with its result on the owner's.
    using Work = std::function<std::function<void()>(const Progress&)>;

    Worker();
    ~Worker() override;
    Q_DISABLE_COPY_MOVE(Worker)

    /// Stops the work before, which has let go of its memory by the time this one begins.
    void start(Work work);
    /// Nothing is delivered after this.
    void stop();
    /// Frees a large value on the worker's thread, where it stalls nobody.
    void dispose(std::shared_ptr<const void> value);

private:
    std::stop_source m_latest;
    QThreadPool m_thread;
};

} // namespace gridwright
