#pragma once

#include "core/files/encoding.h"
#include "core/formats/format.h"
#include "core/text/source.h"

#include <QStringList>

namespace gridwright {

/// A document's file, and the form that it has there.
struct DocumentFile {
    /// The path is empty if there is no file yet.
    QString path{};
    const Format* format = nullptr;
    Layout layout{};
    TextStyle style{};
    std::set<Leftover> leftovers{};
    /// The file's size and time when it was last read or written.
    QString stamp{};
    /// The losses that the user has accepted for this file, and is not asked about again.
    std::vector<Message> agreedLosses{};
    /// The kind of the file's first board.
    std::optional<Kind> kind{};
};

} // namespace gridwright
