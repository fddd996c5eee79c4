#include "core/files/file_writing.h"

#include "core/support/messages.h"

#include <QDir>
#include <QSaveFile>

namespace gridwright {
namespace {

Failure cannotWrite(const Message& cause)
{
    return failure(Message::tr("cannot write the file: %1").arg(cause));
}

Status statusOf(bool hasWorked, const QFileDevice& file)
{
    return hasWorked ? Status() : cannotWrite(toMessage(file.errorString()));
}

/// The file must be unbuffered. A short write has no reason in Qt, so this goes on until one fails.
Status writePieces(QFileDevice& file, std::string_view bytes, const Progress& progress = {})
{
    constexpr std::size_t pieceBytes = std::size_t{1} << 20;
    for (std::size_t done = 0; done < bytes.size();) {
        if (progress && !progress(static_cast<double>(done) / static_cast<double>(bytes.size())))
            return cancelled();
        const std::string_view piece = bytes.substr(done, pieceBytes);
        const qint64 written = file.write(piece.data(), std::ssize(piece));
        if (written <= 0)
            return statusOf(false, file);
        done += static_cast<std::size_t>(written);
    }
    return {};
}

/// The end is written first, so that a full disk or a size limit is met before the old content is touched.
Status overwriteInPlace(const QString& path, std::string_view bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return statusOf(false, file);
    const qint64 oldSize = file.size();
    const qint64 end = std::clamp<qint64>(std::ssize(bytes) - 1, 0, oldSize);
    file.seek(end);
    Status written = writePieces(file, bytes.substr(static_cast<std::size_t>(end)));
    if (!written) {
        file.resize(oldSize);
        return written;
    }
    file.seek(0);
    written = writePieces(file, bytes.substr(0, static_cast<std::size_t>(end)));
    return written ? statusOf(file.resize(std::ssize(bytes)), file) : written;
}

/// Does all that can be done without touching the file, and returns the step that then replaces it.
Result<std::function<Status()>> prepareWrite(const QString& path, std::string_view bytes,
                                             const Progress& progress)
{
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    const QFileInfo info(path);
    if (info.isDir())
        return cannotWrite(Message::tr("it is a folder"));
    if (!info.dir().exists())
        return cannotWrite(Message::tr("the folder %1 does not exist")
                               .arg(toMessage(QDir::toNativeSeparators(info.absolutePath()))));
    // A device or a pipe must be written to, not replaced.
    if (info.exists() && !info.isFile()) {
        return [=] {
            QFile device(path);
            return device.open(mode) ? writePieces(device, bytes, progress) : statusOf(false, device);
        };
    }
    if (info.isWritable() && !QFileInfo(info.canonicalPath()).isWritable())
        return [=] { return overwriteInPlace(path, bytes); };
    const auto file = std::make_shared<QSaveFile>(path);
    if (const Status written =
            file->open(mode) ? writePieces(*file, bytes, progress) : statusOf(false, *file);
        !written)
        return failure(written);
    return [file]() -> Status {
        if (file->commit() || file->error() != QFileDevice::RenameError)
            return statusOf(file->error() == QFileDevice::NoError, *file);
        return cannotWrite(Message::tr("%1 (if another program has it open, close it there)")
                               .arg(toMessage(file->errorString())));
    };
}

} // namespace

Status writeFile(const QString& path, std::string_view bytes, const Progress& progress)
{
    const auto replace = prepareWrite(path, bytes, progress);
    return replace ? (*replace)() : failure(replace);
}

std::expected<void, std::pair<QString, Diagnostic>> writeFiles(const std::vector<FileContent>& files)
{
    std::vector<std::function<Status()>> replacements;
    for (const auto& [path, bytes] : files) {
        const auto replace = prepareWrite(path, bytes, {});
        if (!replace)
            return std::unexpected(std::pair(path, replace.error()));
        replacements.push_back(*replace);
    }
    // Even the last step can fail, as it does on another user's file in a shared folder.
    std::vector<std::function<void()>> restorations;
    for (std::size_t i = 0; i < files.size(); ++i) {
        QFile old(files[i].path);
        std::function<void()> restore = [path = files[i].path, isNew = !old.exists()] {
            if (isNew)
                QFile::remove(path);
        };
        if (QFileInfo(old).isFile() && old.open(QIODevice::ReadOnly))
            restore = [path = files[i].path, bytes = old.readAll().toStdString()] {
                std::ignore = writeFile(path, bytes);
            };
        old.close();
        if (const Status replaced = replacements[i](); !replaced) {
            for (const auto& undo : restorations)
                undo();
            return std::unexpected(std::pair(files[i].path, replaced.error()));
        }
        restorations.push_back(restore);
    }
    return {};
}

} // namespace gridwright
