#pragma once

#include "core/homework/report.h"

#include <QHash>
#include <QJsonObject>

namespace gridwright {

/// Whether testing again could not give another report. A busy computer may be to blame for a timeout, a
/// missing compiler may be installed, and a robot's run is too large to keep.
bool isWorthKeeping(const Report& report);

QJsonObject keptReportsJson(const QHash<QString, Report>& reports);
/// A report that cannot be read is no loss, since its program is then run again.
QHash<QString, Report> keptReportsIn(const QJsonObject& json);

} // namespace gridwright
