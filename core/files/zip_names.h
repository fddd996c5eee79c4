#pragma once

#include <QString>

#include <functional>

struct archive;
struct archive_entry;

namespace gridwright {

// libarchive passes names through the system's idea of text, and each system needs its own care to lose none.

/// All calls that read or write names go inside this.
void withWholeNames(const std::function<void()>& work);
void prepareForNames(archive* reader);
QString nameOfEntry(archive_entry* entry);

} // namespace gridwright
