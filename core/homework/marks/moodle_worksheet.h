#pragma once

#include "core/homework/marks/standings.h"

namespace gridwright {

/// Fills in the grades and the feedback comments of the worksheet that was the class list. It returns a
/// sentence for each mark that found no place there.
QStringList fillWorksheet(CsvTable& table, const ClassWork& work, const Standings& standings);

} // namespace gridwright
