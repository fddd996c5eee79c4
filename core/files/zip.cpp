#include "core/files/zip.h"

#include "core/files/code_pages.h"
#include "core/files/zip_names.h"

#include <QDateTime>

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <memory>

namespace gridwright {
namespace {

Failure failureOf(archive* zip)
{
    const char* cause = archive_error_string(zip);
    return failure(Message::tr("the archive cannot be unpacked (%1)").arg(cause ? cause : "?"));
}

Result<QByteArray> unpack(archive* zip, archive_entry* entry, qint64 mostBytes)
{
    if (archive_entry_is_encrypted(entry))
        return failure(Message::tr("it is locked with a password"));
    QByteArray bytes;
    std::array<char, 1 << 14> piece{};
    // The size that an entry states may be false.
    while (bytes.size() <= mostBytes && archive_entry_size(entry) <= mostBytes) {
        const la_ssize_t count = archive_read_data(zip, piece.data(), piece.size());
        if (count <= 0)
            return count == 0 ? Result<QByteArray>(bytes) : failureOf(zip);
        bytes.append(piece.data(), count);
    }
    return failure({}, Diagnostic::Topic::Limit);
}

Status visitEntries(const QByteArray& zip, const std::function<Status(const ZipEntry&)>& visit)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(),
                                                                        archive_read_free);
    archive_read_support_format_zip(reader.get());
    prepareForNames(reader.get());
    if (archive_read_open_memory(reader.get(), zip.constData(), static_cast<std::size_t>(zip.size()))
        != ARCHIVE_OK)
        return failureOf(reader.get());
    for (archive_entry* entry = nullptr;;) {
        const int state = archive_read_next_header(reader.get(), &entry);
        if (state == ARCHIVE_EOF)
            return {};
        if (state < ARCHIVE_WARN)
            return failureOf(reader.get());
        const QString path = nameOfEntry(entry).replace('\\', '/').normalized(QString::NormalizationForm_C);
        if (archive_entry_filetype(entry) == AE_IFDIR || path.endsWith('/'))
            continue;
        if (const Status visited = visit({path, archive_entry_filetype(entry) != AE_IFREG,
                                          (archive_entry_perm(entry) & 0100) != 0,
                                          std::bind_front(unpack, reader.get(), entry)});
            !visited)
            return visited;
    }
}

Result<QByteArray> packEntries(const QMap<QString, QByteArray>& files)
{
    QByteArray zip;
    const auto append = [](archive* /*writer*/, void* target, const void* bytes, std::size_t count) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(bytes),
                                                 static_cast<qsizetype>(count));
        return static_cast<la_ssize_t>(count);
    };
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                         archive_write_free);
    archive_write_set_format_zip(writer.get());
    archive_write_set_options(writer.get(), "hdrcharset=UTF-8");
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    bool isWhole = archive_write_open(writer.get(), &zip, nullptr, append, nullptr) == ARCHIVE_OK;

    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_copy_pathname_w(entry.get(), path.toStdWString().c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), bytes.size());
        archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
        isWhole =
            isWhole && archive_write_header(writer.get(), entry.get()) == ARCHIVE_OK
            && archive_write_data(writer.get(), bytes.constData(), static_cast<std::size_t>(bytes.size()))
                   == bytes.size();
    }
    if (!isWhole || archive_write_close(writer.get()) != ARCHIVE_OK)
        return failure(Message::tr("the archive cannot be made"));
    return zip;
}

} // namespace

Status visitZip(const QByteArray& zip, const std::function<Status(const ZipEntry&)>& visit)
{
    Status visited;
    withWholeNames([&] { visited = visitEntries(zip, visit); });
    return visited;
}

Result<QByteArray> zipOf(const QMap<QString, QByteArray>& files)
{
    Result<QByteArray> zip;
    withWholeNames([&] { zip = packEntries(files); });
    return zip;
}

QString decodeFileName(const QByteArray& bytes)
{
    return bytes.isValidUtf8() ? QString::fromUtf8(bytes)
                               : fromCodePage(bytes, CodePage::Dos).value_or(QString::fromUtf8(bytes));
}

} // namespace gridwright
