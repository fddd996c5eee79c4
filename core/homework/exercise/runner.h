#pragma once

#include "core/grid/progress.h"
#include "core/homework/report.h"
#include "core/programs/program.h"
#include "core/programs/sandbox.h"

#include <chrono>
#include <map>
#include <memory>

namespace gridwright {

class Build;

/// Runs one solution on board after board. It blocks, so it belongs on a worker thread, and on one only.
class Runner {
public:
    static constexpr std::chrono::milliseconds usualLimit{2000};

    /// `progress` is only asked whether to stop, and is told no fraction.
    Runner(Program program, Kind kind, RunSettings settings, Sandbox sandbox, Progress progress);
    ~Runner();
    Q_DISABLE_COPY_MOVE(Runner)

    /// The ways that the source and the settings allow, with the likeliest first. There is always one.
    std::vector<WayOfInput> ways() const;
    BoardRun run(const Board& board, const WayOfInput& way, std::chrono::milliseconds limit = usualLimit);

private:
    const Build& buildFor(bool calls);
    BoardRun runInHarness(const QString& input, bool calls, std::chrono::milliseconds limit);
    BoardRun runInServer(const QString& input, bool calls, std::chrono::milliseconds limit);
    /// Starts a process that takes many boards, unless it runs already, and says why if it does not start.
    std::optional<RunResult> keepServing(const Build& build, const QStringList& command);
    BoardRun runAlone(const QString& input, bool calls, std::chrono::milliseconds limit);

    Program m_program;
    Kind m_kind;
    RunSettings m_settings;
    Sandbox m_sandbox;
    Progress m_progress;
    /// The key says whether the build calls the function.
    std::map<bool, std::unique_ptr<Build>> m_builds;
    std::unique_ptr<ConfinedProcess> m_server;
    const Build* m_servedBuild = nullptr;
};

} // namespace gridwright
