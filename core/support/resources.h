#pragma once

#include <QByteArray>
#include <QString>

namespace gridwright {

/// The content of a file that is built into the program, by its path under `resources`.
QByteArray builtInFile(const QString& path);

} // namespace gridwright
