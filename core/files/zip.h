#pragma once

#include "core/text/diagnostic.h"

#include <QByteArray>
#include <QMap>
#include <QString>

#include <functional>

namespace gridwright {

struct ZipEntry {
    /// The path within the archive, which may lead anywhere. It must never be used as a path on the disk.
    QString path;
    bool isLink = false;
    bool isExecutable = false;
    /// Unpacks the entry, and fails once it has more bytes than given. It works only during the visit.
    std::function<Result<QByteArray>(qint64 mostBytes)> read;
};

/// Visits each entry that is no folder, until a visit fails. Nothing is written to the disk.
Status visitZip(const QByteArray& zip, const std::function<Status(const ZipEntry&)>& visit);

/// Packs files by their paths.
Result<QByteArray> zipOf(const QMap<QString, QByteArray>& files);

/// Reads a file's name that is in UTF-8, or else in the code page that Russian Windows uses in archives.
QString decodeFileName(const QByteArray& bytes);

} // namespace gridwright
