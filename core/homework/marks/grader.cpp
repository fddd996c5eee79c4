#include "core/homework/marks/grader.h"

#include <QMutex>
#include <QThreadPool>

namespace gridwright {

namespace {

Report reportOnRow(const ClassWork& work, int row, Sandbox sandbox, const Progress& progress)
{
    if (const auto kept = work.book.reports.find(work.fingerprintOf(row)); kept != work.book.reports.end())
        return *kept;
    return work.assignmentOf(row)->test(work.programOf(row), work.settingsOf(row), sandbox, progress);
}

} // namespace

void gradeUntested(const ClassWork& work, Sandbox sandbox,
                   const std::function<void(int, const Report&)>& done, const Progress& progress)
{
    QMutex mutex;
    auto finished = static_cast<double>(work.reports.size());
    const Progress shouldContinue = [&](double /*fraction*/) {
        const QMutexLocker lock(&mutex);
        return !progress || progress(finished / work.rowCount());
    };

    QThreadPool pool;
    for (int row = 0; row < work.rowCount(); ++row) {
        if (work.reports.contains(row))
            continue;
        pool.start([&, row] {
            if (!shouldContinue(0))
                return;
            const Report report = reportOnRow(work, row, sandbox, shouldContinue);
            if (!shouldContinue(0))
                return;
            const QMutexLocker lock(&mutex);
            ++finished;
            done(row, report);
        });
    }
    pool.waitForDone();
}

} // namespace gridwright
