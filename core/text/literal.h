#pragma once

#include "core/text/row.h"
#include "core/text/source.h"

namespace gridwright {

/// A list of rows in Python, JSON, C++ or Java spelling.
struct RowList {
    std::vector<Row> rows;
    std::string_view text;
    /// The opening bracket, or '\0' if there are no brackets around the rows.
    char bracket = '\0';
    /// The quote around the items: `'` (which also stands for curly quotes), `"`, or '\0' for bare numbers.
    char quote = '\0';
    bool hasCellsApart = false;
    bool isNested = false;
};

/// Finds every list of rows in a text, skipping the prose and the other lists around them. A list that starts
/// like a board and then has a syntax error is reported, not skipped.
Status scanRowLists(Source& source, const std::function<Status(RowList)>& found);

} // namespace gridwright
