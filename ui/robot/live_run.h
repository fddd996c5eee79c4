#pragma once

#include "core/robot/run.h"

#include <QThread>

#include <condition_variable>
#include <mutex>

namespace gridwright {

/// Runs a program on a thread of its own, which may wait for the user for any time. The window collects
/// what has happened so far.
class LiveRun {
public:
    using Job = std::function<RobotRun(const RunOptions&)>;

    struct Harvest {
        RunNews news{};
        bool wantsInput = false;
        /// It has no trace, because the news has brought it.
        std::optional<RobotRun> result{};
    };

    explicit LiveRun(Job job);
    /// Stops the program, and waits for its thread.
    ~LiveRun();
    LiveRun(const LiveRun&) = delete;
    LiveRun& operator=(const LiveRun&) = delete;

    /// A solver that asks about Reset waits until `shownSteps` has caught up with it, so that the button
    /// acts on what the user sees.
    Harvest collect(std::size_t shownSteps);
    void giveInput(std::string line);
    void pressReset();

private:
    void watch(const RunNews& news);
    std::optional<std::string> readLine();
    bool takeReset();

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::stop_source m_stop;
    Harvest m_harvest;
    std::optional<std::string> m_input;
    std::size_t m_steps = 0;
    std::size_t m_shownSteps = 0;
    bool m_isResetPressed = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace gridwright
