#pragma once

#include "core/formats/collector.h"

namespace gridwright {

/// Whether a row is a, b, c …, perhaps behind an empty corner.
bool isColumnLetters(const Row& row);
/// Whether the first column counts up or down by one.
bool hasCountingColumn(Rows rows);
bool isEmptyRow(const Row& row);

/// Takes the labels and the spare empty columns off a sheet, and puts a labelled maze's bottom row first.
Status stripLabels(Table& table, Source& source);

} // namespace gridwright
