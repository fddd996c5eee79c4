#pragma once

#include "core/formats/format.h"

class QJsonObject;

// `.gridwright`: our own versioned JSON, which holds everything.
namespace gridwright {

/// A document is written with the lowest version that holds it, so that earlier releases open what they can.
inline constexpr int nativeVersion = 2;

const Format& nativeFormat();

/// Writes a `.gridwright` text. If `recovery` is given, it is stored too, and so are the boards' drafts.
void writeNative(Entries entries, const QJsonObject* recovery, Output& out);
/// The `recovery` object of a `.gridwright` text; empty if the text has none.
QJsonObject recoveryOf(std::string_view text);

/// An upper bound on the bytes that a board takes in this format.
std::size_t nativeBytes(const Entry& entry);
/// Whether a maze has so much paint that it is written as rows, and not cell by cell.
bool hasPaintInRows(const Maze& maze);

} // namespace gridwright
