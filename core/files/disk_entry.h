#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <functional>
#include <optional>

namespace gridwright {

/// A file or a folder, whatever its name is. Qt drops names on Linux that are not in UTF-8, and the standard
/// library cannot open long paths on Windows.
struct DiskEntry {
    enum class Type { File, Folder, Other };

    /// The name is in UTF-8, unless the disk has it otherwise.
    QByteArray name;
    Type type = Type::Other;
    bool isExecutable = false;
    qint64 size = 0;
    /// These give nothing if they fail. A link within a folder is of the type `Other`.
    std::function<std::optional<QByteArray>()> read{};
    std::function<std::optional<QList<DiskEntry>>()> children{};
};

/// It follows a link.
DiskEntry diskEntryAt(const QString& path);
/// Where programs keep this user's data.
QString dataFolder();

} // namespace gridwright
