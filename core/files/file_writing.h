#pragma once

#include "core/text/diagnostic.h"

#include <QString>

namespace gridwright {

/// Replaces the file whole or not at all. It is safe on a worker thread.
Status writeFile(const QString& path, std::string_view bytes, const Progress& progress = {});

struct FileContent {
    QString path;
    std::string bytes;
};

/// Writes all the files or none. A failure comes with the path of the file that caused it.
std::expected<void, std::pair<QString, Diagnostic>> writeFiles(const std::vector<FileContent>& files);

} // namespace gridwright
