#pragma once

#include "core/homework/marks/markbook.h"

namespace gridwright {

/// The file beside a folder or an archive in which the window keeps its marks.
QString markbookPathFor(const QString& handIn);
bool isMarkbookPath(const QString& path);

/// A file that does not exist yet gives an empty markbook.
Result<Markbook> loadMarkbook(const QString& path);
/// `lastSeen` is what the file held when it was loaded or last saved. What somebody else has decided since
/// then is taken into the book first, and both are up to date once it is saved.
Status saveMarkbook(Markbook& book, Decisions& lastSeen);

} // namespace gridwright
