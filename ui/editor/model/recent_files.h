#pragma once

#include <QStringList>

namespace gridwright {

/// Returns the paths with the latest first.
QStringList recentFiles();
void rememberFile(const QString& path);
void clearRecentFiles();
/// Where a file dialog should start for a document with no file.
QString recentFolder();

} // namespace gridwright
