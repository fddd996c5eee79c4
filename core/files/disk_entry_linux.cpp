#include "core/files/disk_entry.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <filesystem>
#include <fstream>

namespace gridwright {

namespace {

namespace fs = std::filesystem;

std::optional<QList<DiskEntry>> entriesIn(const fs::path& folder);

DiskEntry entryOf(const fs::path& path, fs::file_status status)
{
    DiskEntry entry{QByteArray::fromStdString(path.filename())};
    std::error_code error;
    if (fs::is_directory(status)) {
        entry.type = DiskEntry::Type::Folder;
        entry.children = [path] { return entriesIn(path); };
    } else if (const std::uintmax_t size = fs::file_size(path, error);
               fs::is_regular_file(status) && !error) {
        entry.type = DiskEntry::Type::File;
        entry.isExecutable = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
        entry.size = static_cast<qint64>(size);
        entry.read = [path, size]() -> std::optional<QByteArray> {
            QByteArray bytes(static_cast<qsizetype>(size), '\0');
            if (!std::ifstream(path, std::ios::binary).read(bytes.data(), bytes.size()))
                return std::nullopt;
            return bytes;
        };
    }
    return entry;
}

std::optional<QList<DiskEntry>> entriesIn(const fs::path& folder)
{
    QList<DiskEntry> entries;
    std::error_code error;
    for (fs::directory_iterator next(folder, error); !error && next != fs::directory_iterator();
         next.increment(error))
        entries << entryOf(next->path(), next->symlink_status(error));
    return error ? std::nullopt : std::optional(entries);
}

} // namespace

DiskEntry diskEntryAt(const QString& path)
{
    const fs::path place = QFileInfo(path).filesystemFilePath();
    std::error_code error;
    return entryOf(place, fs::status(place, error));
}

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
}

} // namespace gridwright
