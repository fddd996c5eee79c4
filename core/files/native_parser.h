#pragma once

#include "core/text/source.h"

#include <QJsonObject>

namespace gridwright {

using BoardObjects = std::function<void(QJsonObject board, std::string_view text)>;

/// Parses a `.gridwright` text in one pass, and returns its top object without the boards. Each board goes to
/// `take` as soon as it ends, so that only one is held as JSON and an error in it has its place.
Result<QJsonObject> parseDocument(Source& source, const BoardObjects& take);

} // namespace gridwright
