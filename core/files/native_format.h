#pragma once

#include "core/formats/format.h"
#include "core/formats/reading.h"

class QJsonObject;

// `.gridwright`: our own versioned JSON, which holds everything.
namespace gridwright {

inline constexpr int nativeVersion = 2;

const Format& nativeFormat();

/// Writes a `.gridwright` text. If `recovery` is given, it is stored too, and so are the boards' drafts.
void writeNative(Entries entries, const QJsonObject* recovery, Output& out);
/// Reads a recovery file, and puts its `recovery` object into `facts`.
Result<Reading> readRecovery(std::string_view text, QJsonObject& facts, const Progress& progress);

} // namespace gridwright
