#pragma once

#include "core/text/row.h"
#include "core/text/source.h"

namespace gridwright {

/// A list of rows in Python, JSON, C++ or Java spelling.
struct RowList {
    std::vector<Row> rows;
    std::string_view text;
    /// The opening bracket, or '\0' if the rows stand bare.
    char bracket = '\0';
    /// `'` (Word's quotes too), `"`, or '\0' for numbers.
    char quote = '\0';
    bool hasCellsApart = false;
    bool isNested = false;
};

/// Finds every list of rows in a text, and passes over the prose and the other lists around them.
/// A list that starts like a board and then breaks is an error, never prose.
Status scanRowLists(Source& source, const std::function<Status(RowList)>& found);

} // namespace gridwright
