#pragma once

#include <QFileInfo>
#include <QStringList>

#include <functional>

namespace gridwright {

using FileFilter = std::function<bool(const QFileInfo&)>;

/// Replaces each folder with the files in it and its subfolders that are wanted, sorted by name.
QStringList programFilesIn(const QStringList& paths, const FileFilter& isWanted);

} // namespace gridwright
