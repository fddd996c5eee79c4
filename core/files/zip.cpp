#include "core/files/zip.h"

#include "core/files/code_pages.h"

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

/// macOS writes UTF-8 without saying so, and such a name comes out of the code page garbled.
QString pathOf(archive_entry* entry)
{
    const wchar_t* wide = archive_entry_pathname_w(entry);
    QString path = wide ? QString::fromWCharArray(wide) : "?";
    if (const QByteArray bytes = toCodePage(path, CodePage::Dos).value_or(QByteArray());
        fromCodePage(bytes, CodePage::Dos) == path)
        path = decodeFileName(bytes);
    return path.replace('\\', '/').normalized(QString::NormalizationForm_C);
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

} // namespace

Status visitZip(const QByteArray& zip, const std::function<Status(const ZipEntry&)>& visit)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(),
                                                                        archive_read_free);
    archive_read_support_format_zip(reader.get());
    archive_read_set_options(reader.get(), "hdrcharset=CP866");
    if (archive_read_open_memory(reader.get(), zip.constData(), static_cast<std::size_t>(zip.size()))
        != ARCHIVE_OK)
        return failureOf(reader.get());
    for (archive_entry* entry = nullptr;;) {
        const int state = archive_read_next_header(reader.get(), &entry);
        if (state == ARCHIVE_EOF)
            return {};
        if (state < ARCHIVE_WARN)
            return failureOf(reader.get());
        const QString path = pathOf(entry);
        if (archive_entry_filetype(entry) == AE_IFDIR || path.endsWith('/'))
            continue;
        if (const Status visited = visit({path, archive_entry_filetype(entry) != AE_IFREG,
                                          (archive_entry_perm(entry) & 0100) != 0,
                                          std::bind_front(unpack, reader.get(), entry)});
            !visited)
            return visited;
    }
}

QString decodeFileName(const QByteArray& bytes)
{
    return bytes.isValidUtf8() ? QString::fromUtf8(bytes)
                               : fromCodePage(bytes, CodePage::Dos).value_or(QString::fromUtf8(bytes));
}

} // namespace gridwright
