#pragma once

#include "core/homework/hand_in/class_list.h"
#include "core/homework/hand_in/sources.h"

#include <QHash>

namespace gridwright {

/// One row of a class: a solution with the files that it needs, a file that is none, or a pupil with no file.
struct Submission {
    enum class State { Program, Unfit, Stray, Absent };

    State state = State::Program;
    /// A stray file may be nobody's.
    QString pupil{};
    Program program{};
    /// The paths of all its files, with the main one first.
    QStringList paths{};
    /// The hand-in that it came with.
    QString root{};
    /// Why it is not tested.
    Message why{};
    /// Another program asks for this file, so it may be a part of that and no solution.
    bool mayBeHelper = false;
    /// Which of the homework's tasks it is for. It has none where that is unclear.
    std::optional<int> task{};
};

/// Puts every file into a row. `owners` gives the pupil for a path where that is known, and an empty name
/// sets a file aside. Only an owner joins independent solutions.
QList<Submission> submissionsOf(const QList<HandedSource>& files, const QHash<QString, QString>& owners,
                                const ClassList& list, int tasks);

} // namespace gridwright
