#include "core/files/disk_entry.h"

#include <QDir>
#include <QStandardPaths>

namespace gridwright {

DiskEntry diskEntryAt(const QString& path)
{
    const QFileInfo info(path);
    DiskEntry entry{info.fileName().toUtf8(), DiskEntry::Type::Other, info.isExecutable(), info.size()};
    if (info.isFile() || info.isDir())
        entry.type = info.isDir() ? DiskEntry::Type::Folder : DiskEntry::Type::File;
    entry.read = [path] {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? std::optional(file.readAll()) : std::nullopt;
    };
    entry.children = [path] {
        QList<DiskEntry> entries;
        for (const QFileInfo& child :
             QDir(path).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot))
            entries << (child.isSymLink() || child.isJunction() ? DiskEntry{child.fileName().toUtf8()}
                                                                : diskEntryAt(child.filePath()));
        return QDir(path).isReadable() ? std::optional(entries) : std::nullopt;
    };
    return entry;
}

QString dataFolder()
{
    return QDir::fromNativeSeparators(qEnvironmentVariable(
        "LOCALAPPDATA", QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)));
}

} // namespace gridwright
