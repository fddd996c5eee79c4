#pragma once

#include "core/formats/format.h"
#include "core/formats/reading.h"
#include "core/text/source.h"

#include <QJsonObject>

// `.gridwright`: our own versioned JSON, which holds everything.
namespace gridwright {

inline constexpr int nativeVersion = 3;

const Format& nativeFormat();

/// Writes a `.gridwright` text. If `recovery` is given, it is stored too, and so are the boards' drafts.
void writeNative(Entries entries, const QJsonObject* recovery, Output& out);
/// Reads a recovery file, and puts its `recovery` object into `facts`.
Result<Reading> readRecovery(std::string_view text, QJsonObject& facts, const Progress& progress);

using BoardObjects = std::function<void(QJsonObject board, std::string_view text)>;

/// Parses a `.gridwright` text in one pass, and returns its top object without the boards. Each board goes to
/// `take` as soon as it ends, so that only one is held as JSON and an error in it has its place.
Result<QJsonObject> parseDocument(Source& source, const BoardObjects& take);

} // namespace gridwright
