#pragma once

#include "ui/editor/model/background_task.h"

#include <QPointer>

#include <atomic>
#include <deque>

namespace gridwright {

/// Runs a window's commands one after another. A command that shows a dialog or waits for background work
/// holds up the next, so no tab is closed or reloaded under it. A command whose owner is gone is dropped.
class CommandQueue : public QObject {
    Q_OBJECT

public:
    /// Runs the command at once if the queue is idle, and otherwise from the event loop when its turn comes.
    void post(QObject* owner, std::function<void()> command);

    /// Continues the running command with background work. `receive` gets the result before any other command
    /// runs, even if the user has cancelled. A command may call this once, and `receive` may call it again.
    template <class Work, class Receive>
    void run(QObject* owner, const QString& label, Work work, Receive receive)
    {
        beginWork(label);
        m_task.start(
            [this, work = std::move(work)](const Progress& isWanted) {
                return work([&](double fraction) {
                    m_fractionDone = fraction;
                    return !m_isCancelled && isWanted(fraction);
                });
            },
            [this, owner = QPointer(owner), receive = std::move(receive)]<class T>(T result) {
                const auto shared = std::make_shared<T>(std::move(result));
                endWork({owner, [shared, receive] { receive(std::move(*shared)); }});
            });
    }

    bool isIdle() const { return !m_isInCommand && !m_isWorking && m_waiting.empty(); }
    double fractionDone() const { return m_fractionDone; }
    void cancelWork() { m_isCancelled = true; }

Q_SIGNALS:
    void workStarted(const QString& label);
    void workEnded();

private:
    struct Command {
        QPointer<QObject> owner;
        std::function<void()> run;
    };

    void beginWork(const QString& label);
    void endWork(Command receipt);
    void runNext();

    std::deque<Command> m_waiting;
    bool m_isInCommand = false;
    bool m_isWorking = false;
    std::atomic<bool> m_isCancelled = false;
    std::atomic<double> m_fractionDone = 0;
    BackgroundTask m_task;
};

} // namespace gridwright
