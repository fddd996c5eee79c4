#pragma once

#include "core/formats/format.h"

// The `csv` and `tsv` formats, which hold one cell in each field.
namespace gridwright {

Match recogniseCsv(const Sample& sample);
Match recogniseTsv(const Sample& sample);
Status readSheet(Collector& collector);

Status writeCsv(Entries entries, const Layout& layout, Output& out);
Status writeTsv(Entries entries, const Layout& layout, Output& out);

} // namespace gridwright
