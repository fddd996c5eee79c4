#include "core/homework/folder_writing.h"

#include "core/files/file_writing.h"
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

} // namespace gridwright
