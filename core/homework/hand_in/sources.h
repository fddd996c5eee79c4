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
    /// Which of the homework's tasks it is for, if its name or its document says so.
    std::optional<int> task{};
};

/// Reads files, folders and archives. It fails if one holds no file, or if a limit on the whole is passed.
Result<QList<HandedSource>> readSources(const QStringList& paths, const Homework& homework,
                                        const Progress& progress = {});

/// A name without the words that give its task, such as the `solution-2` of our starters.
QString withoutTaskNumber(QString name);

} // namespace gridwright
