#pragma once

#include "core/homework/grader.h"
#include "core/homework/scale.h"

#include <QHash>

namespace gridwright {

/// What the teacher has said about one solution.
struct Note {
    /// It takes the place of the mark that the scale gives, unless it is empty.
    QString mark{};
    QString comment{};

    friend bool operator==(const Note&, const Note&) = default;
};

/// All that is kept of marking one class.
struct Markbook {
    /// The file that it is saved in. Without one it is not saved.
    QString path{};
    /// The file, the folder or the archive with the solutions, and the KIND that they were last tested for.
    QString source{};
    QString kind{};
    RunSettings settings{};
    /// Without steps, an exercise has the usual scale and the robot has the exam's marks.
    Scale scale{};
    /// The teacher's own boards, which are tests beside the built-in ones.
    std::vector<Entry> ownBoards{};
    QMap<QString, Note> notes{};
    /// The reports by the fingerprint of all that they depend on.
    QHash<QString, Report> reports{};

    /// The key of a solution in `notes`. It stays the same when the folder with the marks is moved.
    QString keyOf(const Solution& solution) const;
    Note noteOn(const Solution& solution) const { return notes.value(keyOf(solution)); }
    /// It is empty where testing says nothing about the pupil.
    QString markOfTests(const Report& report) const;
    QString markOf(const Report& report) const;
    /// Keeps these reports, and no others, for the next time.
    void remember(const QList<Report>& latest, const TestSuite& suite);
};

/// Works as `gradeAll` does, but runs only the solutions that the markbook has no report on.
void gradeChanged(const QList<Solution>& solutions, const TestSuite& suite, const Markbook& book,
                  const std::function<void(int index, const Report&)>& done, const Progress& progress);

/// Each pupil's reports with the best first, in the order in which the pupils come.
QList<QList<Report>> byPupil(const QList<Report>& reports, const Markbook& book);

} // namespace gridwright
