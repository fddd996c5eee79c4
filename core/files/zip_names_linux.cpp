#include "core/files/zip.h"
#include "core/files/zip_names.h"

#include <QScopeGuard>

#include <archive_entry.h>

#include <clocale>

namespace gridwright {

void withWholeNames(const std::function<void()>& work)
{
    // It is kept for as long as the program runs.
    static locale_t const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const auto restore = qScopeGuard([earlier = uselocale(utf8)] { uselocale(earlier); });
    work();
}

// Told a code page, libarchive would compare the Unicode path field with the converted name, and drop it.
void prepareForNames(archive* /*reader*/) {}

QString nameOfEntry(archive_entry* entry)
{
    const char* bytes = archive_entry_pathname(entry);
    return bytes ? decodeFileName(bytes) : "?";
}

} // namespace gridwright
