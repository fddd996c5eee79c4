#pragma once

#include "core/text/diagnostic.h"

#include <QString>

namespace gridwright {

enum class SystemTool { Python, Cpp, Pascal, JavaCompiler, Java };

/// Finds an interpreter or a compiler that the sandbox can see, or says how to install it.
Result<QString> findTool(SystemTool tool, bool isSandboxed);

/// What the name of a program ends in on this system.
QString executableSuffix();
/// Whether a file that starts with these bytes is a program that this system can start.
bool isStartable(const QByteArray& bytes);

} // namespace gridwright
