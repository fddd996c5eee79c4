#pragma once

#include "core/formats/collector.h"

namespace gridwright {

/// Whether a row holds the column letters a, b, c …, possibly after an empty corner field.
bool isColumnLetters(const Row& row);
/// Whether the first column counts up or down by one.
bool hasCountingColumn(Rows rows);
bool isEmptyRow(const Row& row);

/// Takes the labels and the spare empty columns off a sheet, and puts a labelled maze's bottom row first.
Status stripLabels(Table& table, Source& source);

} // namespace gridwright
