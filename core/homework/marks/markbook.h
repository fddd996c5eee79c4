#pragma once

#include "core/files/encoding.h"
#include "core/homework/assignment.h"
#include "core/homework/marks/scale.h"

#include <QHash>

namespace gridwright {

/// What the teacher has said about one version of one solution.
struct Note {
    /// It takes the place of the mark that the scale gives, unless it is empty.
    QString mark{};
    QString comment{};
    /// A mended copy of the main file, which is tested in its place.
    QString mended{};
    Meanings meanings{};
    /// The digest of the files that all this was said about.
    QString work{};

    friend bool operator==(const Note&, const Note&) = default;
};

/// Whose a file is, and for which task, as the teacher has stated it.
struct Owner {
    /// An empty name sets the file aside.
    QString pupil;
    std::optional<int> task{};

    friend bool operator==(const Owner&, const Owner&) = default;
};

/// What the teacher has decided about a class. It can be undone, and is merged when two windows save it.
struct Decisions {
    /// Without steps, an exercise has the usual scale and the robot has the exam's marks.
    Scale scale{};
    /// The key is the solution's own, an `@`, and the digest of the task.
    QMap<QString, Note> notes{};
    /// The key is the file's.
    QMap<QString, Owner> owners{};
};

/// All that is kept of marking one class.
struct Markbook {
    /// The file that it is saved in. Without one it is not saved.
    QString path{};
    /// The files, folders and archives with the solutions.
    QStringList handIns{};
    AssignmentSource task{};
    RunSettings settings{};

    /// The file of the class list, and what it held when it was last read.
    QString listPath{};
    DecodedText list{};
    /// The columns that this homework's tasks have been given in a term's gradebook.
    QStringList columns{};

    Decisions decisions{};
    /// The reports by the fingerprint of all that they depend on.
    QHash<QString, Report> reports{};

    /// The key of a file. It stays the same when the folder with the marks is moved.
    QString keyOf(const QString& file) const;
    /// The same marks, to be saved in another file.
    Markbook movedTo(const QString& file) const;
    Scale scale() const;
    /// Reads a class list, and keeps it unless that fails. An empty path leaves the class without one.
    Status takeList(const QString& file);
};

} // namespace gridwright
