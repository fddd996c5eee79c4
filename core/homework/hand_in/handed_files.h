#pragma once

#include "core/grid/progress.h"
#include "core/text/diagnostic.h"

#include <QByteArray>
#include <QList>
#include <QString>

namespace gridwright {

struct HandedFile {
    /// The path as the user would write it. An archive stands in it as a folder does.
    QString path;
    /// The bytes, or why they were not read.
    Result<QByteArray> content;
};

/// Says how many bytes of a file with this name are worth reading, or why none are.
using SizeLimit = std::function<Result<qint64>(const QString& name, bool isExecutable)>;

/// Reads a file, or all that a folder or a zip archive holds, into memory. It fails only if a limit on the
/// whole is passed.
Result<QList<HandedFile>> readHandedFiles(const QString& path, const SizeLimit& limitOf,
                                          const Progress& progress = {});

bool isArchiveName(const QString& path);

} // namespace gridwright
