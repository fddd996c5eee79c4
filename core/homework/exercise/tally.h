#pragma once

#include "core/exercise/exercise.h"
#include "core/homework/report.h"

namespace gridwright {

Verdict verdictOn(const BoardRun& run, const Exercise& exercise, const Board& board);
/// Says why a run has not passed.
Message reasonFor(const BoardRun& run, const Exercise& exercise, const Board& board);

/// Gathers a program's runs, and decides whether they can be trusted to give a mark.
class Tally {
public:
    Tally(const Exercise& exercise, const WayOfInput& way, int total)
        : m_exercise(exercise), m_report{.total = total, .way = way}
    {
    }

    Verdict add(const Board& board, const BoardRun& run);
    Report report(const Meanings& meanings) const;

private:
    QStringList ownWords(const Meanings& meanings) const;

    const Exercise& m_exercise;
    Report m_report;
    std::vector<Attempt> m_attempts;
    /// The lines of each run that has finished.
    QList<QStringList> m_outputs;
    int m_runs = 0;
    /// A run has failed in a way that may not be the pupil's mistake.
    bool m_hasDoubt = false;
    bool m_printsMore = false;
};

} // namespace gridwright
