#pragma once

#include "core/formats/format.h"
#include "core/text/lines.h"

// The `csv` and `tsv` formats, which hold one cell in each field.
namespace gridwright {

Fit recogniseCsv(const Sample& sample);
Fit recogniseTsv(const Sample& sample);
Status readSheet(Collector& collector);

Fit recogniseMarkdown(const Sample& sample);
Status readMarkdown(Collector& collector);

/// The text of one row of a table, which may run over several lines.
struct Record {
    std::string_view text;
    bool isBlank = false;
};

/// Reads the boards of a table whose records `next` cuts from the lines.
Status readRecords(Collector& collector, char delimiter,
                   const std::function<std::optional<Record>(Lines&)>& next);

Status writeCsv(Entries entries, const Layout& layout, Output& out);
Status writeTsv(Entries entries, const Layout& layout, Output& out);

} // namespace gridwright
