#pragma once

#include "core/homework/hand_in/sources.h"

#include <QHash>

namespace gridwright {

/// What becomes of a file that was handed in.
struct FileUse {
    /// It belongs to another file's program, and gets no row.
    bool isPart = false;
    /// All that its own program may see, and the paths of those beside the file itself.
    ProgramFiles files{};
    QStringList helpers{};
    /// A program asks for it, but may be another pupil's.
    bool mayBeHelper = false;
};

/// Gives each program the files that it needs, as far as they are known to be the same pupil's. They are if
/// they have one owner, or if their folder holds nothing but this one solution.
QList<FileUse> usesOf(const QList<HandedSource>& files, const QHash<QString, QString>& owners);

/// Whether this is what the languages or our starters call the file that a program starts in.
bool isUsualMainName(const QString& name);

} // namespace gridwright
