#include "core/homework/folder_writing.h"

#include "core/files/file_writing.h"
#include "core/files/zip.h"
#include "core/homework/hand_in/handed_files.h"
#include "core/support/messages.h"

#include <QDir>

namespace gridwright {

Status writeFolder(const QString& folder, const ProgramFiles& files)
{
    std::vector<FileContent> contents;
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        contents.push_back({QDir(folder).filePath(name), bytes.toStdString()});
        if (const QDir place = QFileInfo(contents.back().path).dir(); !QDir().mkpath(place.path()))
            return failure(Message::tr("the folder %1 cannot be made")
                               .arg(toMessage(QDir::toNativeSeparators(place.path()))));
    }
    if (const auto written = writeFiles(contents); !written)
        return failure(Message::tr("%1: %2")
                           .arg(toMessage(QFileInfo(written.error().first).fileName()))
                           .arg(written.error().second.message));
    for (const auto& [path, bytes] : contents) {
        if (bytes.starts_with("#!"))
            QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeGroup
                                            | QFile::ExeOther);
    }
    return {};
}

Status writeFolderKeepingOthers(const QString& folder, const ProgramFiles& files)
{
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        QFile old(QDir(folder).filePath(name));
        if (old.exists()
            && (old.size() != bytes.size() || !old.open(QIODevice::ReadOnly) || old.readAll() != bytes))
            return failure(Message::tr("%1 is there already, and would be replaced; choose another folder")
                               .arg(toMessage(name)));
    }
    return writeFolder(folder, files);
}

Status writeFolderOrArchive(const QString& path, const ProgramFiles& files)
{
    if (!isArchiveName(path))
        return writeFolder(path, files);
    const Result<QByteArray> zip = zipOf(files);
    return zip ? writeFile(path, zip->toStdString()) : failure(zip);
}

} // namespace gridwright
