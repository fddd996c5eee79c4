#pragma once

#include "core/robot/run.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridwright {

QJsonArray jsonOf(Cell cell);
/// The cells are sorted by x and then by y.
QJsonArray jsonOf(const std::set<Cell>& cells);
/// What `gridwright robot --json` prints.
QJsonObject jsonOf(const RobotRun& run, const Maze& field);

} // namespace gridwright
