#pragma once

#include "core/homework/hand_in/class_list.h"
#include "core/homework/hand_in/sources.h"

namespace gridwright {

/// The pupils whom Moodle's naming or the class list gives the files to, by the files' paths. A file that
/// neither speaks of has no owner.
QHash<QString, QString> knownOwners(const QList<HandedSource>& files, const ClassList& list);

/// The folders and the file of a path, without the suffixes of the file and of archives.
QStringList namesInPath(const QString& path);

} // namespace gridwright
