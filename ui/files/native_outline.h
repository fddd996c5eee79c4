#pragma once

#include "core/text/source.h"

#include <QJsonObject>

namespace gridwright {

/// A `.gridwright` text cut into its boards. Qt then parses one board at a time, which keeps the memory
/// small, lets the limits come first and gives every error a line.
struct NativeOutline {
    /// The top object, with its list of boards emptied.
    QJsonObject header;
    std::vector<std::string_view> boards;
};

Result<NativeOutline> outlineOf(const Source& source);
Result<QJsonObject> parseObject(std::string_view text, const Source& source);

} // namespace gridwright
