#pragma once

#include "core/programs/program.h"

#include <QJsonArray>

namespace gridwright {

/// Gives `check.py` and the folder with all that it needs. The modules are paths under `resources`.
ProgramFiles selfCheckFiles(const QString& kindName, const QJsonArray& tests, const QStringList& modules,
                            const QString& taskSuffix = {});
QString statementName();

} // namespace gridwright
