#pragma once

#include "core/exercise/exercise.h"
#include "core/exercise/input_form.h"
#include "core/grid/progress.h"
#include "core/programs/run_result.h"
#include "core/programs/solution.h"

#include <chrono>
#include <map>
#include <memory>

namespace gridwright {

class Build;
class ConfinedProcess;

/// How a solution gets its board: as input in some form, or else as the argument of its function.
using WayOfInput = std::optional<InputForm>;

/// Runs one solution on board after board. It blocks, so it belongs on a worker thread, and on one only.
class Runner {
public:
    static constexpr std::chrono::milliseconds usualLimit{2000};

    /// `progress` is only asked whether to stop, and is told no fraction.
    Runner(Solution solution, const Exercise& exercise, RunSettings settings, Progress progress);
    ~Runner();
    Q_DISABLE_COPY_MOVE(Runner)

    /// The ways that the source and the settings allow, with the likeliest first. There is always one.
    std::vector<WayOfInput> ways() const;
    RunResult run(const Board& board, const WayOfInput& way, std::chrono::milliseconds limit = usualLimit);

private:
    const Build& buildFor(bool calls);
    RunResult runInHarness(const QString& input, bool calls, std::chrono::milliseconds limit);
    RunResult runAlone(const QString& input, bool calls, std::chrono::milliseconds limit);

    Solution m_solution;
    const Exercise& m_exercise;
    RunSettings m_settings;
    Progress m_progress;
    /// The key says whether the build calls the function.
    std::map<bool, std::unique_ptr<Build>> m_builds;
    std::unique_ptr<ConfinedProcess> m_harness;
};

} // namespace gridwright
