#pragma once

#include "core/formats/format.h"

class QJsonObject;

// `.gridwright`: our own versioned JSON, which holds everything.
namespace gridwright {

inline constexpr int nativeVersion = 1;

const Format& nativeFormat();

/// With `recovery`, that object is stored too, and so is half-typed text.
void writeNative(Entries entries, const QJsonObject* recovery, Output& out);
/// The `recovery` object of a text that has been read as boards.
QJsonObject recoveryOf(std::string_view text);

/// At most how many bytes a board takes in this format.
std::size_t nativeBytes(const Entry& entry);

} // namespace gridwright
