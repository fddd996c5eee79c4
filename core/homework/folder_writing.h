#pragma once

#include "core/programs/program.h"

namespace gridwright {

/// Makes the folder, and writes all the files into it or none. A script among them becomes executable.
Status writeFolder(const QString& folder, const ProgramFiles& files);
/// The same, but it writes nothing if one of the files is there already with other content.
Status writeFolderKeepingOthers(const QString& folder, const ProgramFiles& files);
/// Writes a zip archive if the path has that suffix, and else a folder.
Status writeFolderOrArchive(const QString& path, const ProgramFiles& files);

} // namespace gridwright
