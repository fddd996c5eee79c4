#pragma once

#include "core/files/files.h"

namespace gridwright {

bool isCourse(const QString& path);
/// Reads a course of KuMir's as a board for each field of each task. It opens no file outside the course's
/// folder.
Result<LoadedFile> loadCourse(const QString& path);

} // namespace gridwright
