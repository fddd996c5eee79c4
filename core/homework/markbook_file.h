#pragma once

#include "core/homework/markbook.h"

namespace gridwright {

/// The file beside a folder or an archive in which the window keeps its marks.
QString markbookPathFor(const QString& source);
bool isMarkbookPath(const QString& path);

/// A file that does not exist yet gives an empty markbook.
Result<Markbook> loadMarkbook(const QString& path);
Status saveMarkbook(const Markbook& book);

} // namespace gridwright
