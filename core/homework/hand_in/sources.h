#pragma once

#include "core/homework/assignment.h"

namespace gridwright {

/// A file that was handed in, read as a source if it is one.
struct HandedSource {
    /// The path as the user would write it. An archive stands in it as a folder does.
    QString path;
    /// The folder or the archive that the user has named, or the folder of a named file, with a last slash.
    QString root{};
    /// Its folder with a last slash, and the name that it has there for a program.
    QString folder{};
    QString name{};
    /// Its text, or why it cannot be graded.
    Result<QByteArray> source{};
    /// It was never meant as a solution, so it does not stand for a pupil.
    bool isStray = false;
    bool isNamedByUser = false;
};

/// Reads files, folders and archives. It fails if one holds no file, or if a limit on the whole is passed.
Result<QList<HandedSource>> readSources(const QStringList& paths, const Assignment& assignment,
                                        const Progress& progress = {});

} // namespace gridwright
