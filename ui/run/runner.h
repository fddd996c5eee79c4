#pragma once

#include "core/board.h"
#include "ui/support/messages.h"

#include <QString>

#include <chrono>
#include <memory>

namespace gridwright {

class ConfinedProcess;

/// Somebody's program, and how it may be run.
struct Solution {
    /// A `.py` file, or any executable.
    QString path;
    /// If the name is empty, the function is searched for. `__main__` runs the file as a script.
    QString function{};
    /// This is false only if the user has agreed to it.
    bool isSandboxed = true;
};

struct RunResult {
    /// `Unusable` means that the program cannot be run at all, so no other board is worth trying.
    enum class End { Answered, Failed, Unusable, TimedOut };

    End end;
    /// What it answered, or else its traceback or a sentence on what went wrong.
    Message message;

    QString text() const { return toQString(message).trimmed(); }
};

/// Runs one solution on board after board. It blocks, so it belongs on a worker thread, and on one only.
class Runner {
public:
    static constexpr std::chrono::milliseconds usualLimit{2000};

    Runner(Solution solution, Kind kind, Progress progress);
    ~Runner();
    Q_DISABLE_COPY_MOVE(Runner)

    RunResult run(const Board& board, std::chrono::milliseconds limit = usualLimit);

private:
    RunResult runPython(const QByteArray& rows, std::chrono::milliseconds limit);
    RunResult runExecutable(const QByteArray& rows, std::chrono::milliseconds limit);
    /// Gathers the output until `isDone`; returns a result only if time or room ran out first.
    std::optional<RunResult> await(ConfinedProcess& process, std::chrono::milliseconds limit,
                                   const std::function<bool()>& isDone);

    Solution m_solution;
    Kind m_kind;
    /// It is only asked whether to stop, and is told no fraction.
    Progress m_progress;
    std::unique_ptr<ConfinedProcess> m_python;
    QByteArray m_output;
    QByteArray m_errors;
};

} // namespace gridwright
