#include "core/files/code_pages.h"
#include "core/files/zip.h"
#include "core/files/zip_names.h"

#include <archive.h>
#include <archive_entry.h>

namespace gridwright {

void withWholeNames(const std::function<void()>& work)
{
    work();
}

void prepareForNames(archive* reader)
{
    archive_read_set_options(reader, "hdrcharset=CP866");
}

// macOS writes UTF-8 without saying so, and such a name comes out of the code page garbled.
QString nameOfEntry(archive_entry* entry)
{
    const wchar_t* wide = archive_entry_pathname_w(entry);
    const QString path = wide ? QString::fromWCharArray(wide) : "?";
    const QByteArray bytes = toCodePage(path, CodePage::Dos).value_or(QByteArray());
    return fromCodePage(bytes, CodePage::Dos) == path ? decodeFileName(bytes) : path;
}

} // namespace gridwright
