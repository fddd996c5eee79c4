#include "ui/editor/model/command_queue.h"

#include <QScopedValueRollback>

namespace gridwright {

void CommandQueue::post(QObject* owner, std::function<void()> command)
{
    const bool wasIdle = isIdle();
    m_waiting.push_back({owner, std::move(command)});
    if (wasIdle)
        runNext();
}

void CommandQueue::beginWork(const QString& label)
{
    Q_ASSERT(m_isInCommand && !m_isWorking);
    m_isWorking = true;
    m_isCancelled = false;
    m_fractionDone = 0;
    Q_EMIT workStarted(label);
}

void CommandQueue::endWork(Command receipt)
{
    Q_EMIT workEnded();
    m_isWorking = false;
    m_waiting.push_front(std::move(receipt));
    runNext();
}

void CommandQueue::runNext()
{
    if (m_isInCommand || m_isWorking || m_waiting.empty())
        return;
    const Command command = std::move(m_waiting.front());
    m_waiting.pop_front();
    const QScopedValueRollback guard(m_isInCommand, true);
    if (command.owner)
        command.run();
    // The next command may delete the widget whose signal started this one, so it waits for the event loop.
    if (!m_waiting.empty())
        QMetaObject::invokeMethod(this, &CommandQueue::runNext, Qt::QueuedConnection);
}

} // namespace gridwright
