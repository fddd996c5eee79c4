#pragma once

#include "core/homework/marks/class_work.h"

namespace gridwright {

/// Where a row stands. This is the one place in which a report and a note become a mark.
struct Standing {
    enum class Group { Waiting, Untested, Marked, Absent, Other };

    Group group = Group::Untested;
    /// It is empty unless the row is marked.
    QString mark{};
    /// An own mark that is not on the scale has none.
    std::optional<int> percent{};
    bool isOwn = false;
    /// What the teacher should know of it, beside its report. The pupil does not see this.
    QStringList remarks{};
};

struct TaskResult {
    /// The row that counts comes first. There is none if the pupil has not tried the task.
    QList<int> rows{};
    /// It is empty while one of the rows has to be looked at.
    QString mark{};
};

struct PupilResult {
    QString name;
    /// There is one for each task of the homework.
    QList<TaskResult> tasks{};
    /// The rows of all the tasks, followed by those that are of none.
    QList<int> rows{};
    bool waits = false;

    bool hasMark() const
    {
        return !waits && std::ranges::any_of(tasks, std::not_fn(&QString::isEmpty), &TaskResult::mark);
    }
};

struct Standings {
    QList<Standing> rows;
    /// They are in the order of the class list, and then of their files.
    QList<PupilResult> pupils;

    int waitingPupils() const
    {
        return static_cast<int>(std::ranges::count(pupils, true, &PupilResult::waits));
    }
};

Standings standingsOf(const ClassWork& work);
/// The causes of failure with the number of pupils who have each, and the commonest first.
QList<std::pair<QString, int>> causesIn(const ClassWork& work);

} // namespace gridwright
