#pragma once

#include "core/text/source.h"

#include <QJsonObject>

namespace gridwright {

/// A `.gridwright` text split into its boards, so that Qt can parse one at a time. That saves memory, lets
/// the limits be checked before parsing, and gives every error a line number.
struct NativeOutline {
    /// The top object, without its boards.
    QJsonObject header;
    std::vector<std::string_view> boards;
};

Result<NativeOutline> outlineOf(const Source& source);
Result<QJsonObject> parseObject(std::string_view text, const Source& source);

} // namespace gridwright
