#pragma once

#include "core/text/diagnostic.h"

#include <QImage>

namespace gridwright {

/// Decodes a picture of any type that Qt knows, with white under whatever is transparent. One above the limit
/// of pixels is refused by its header.
Result<QImage> decodeImage(std::string_view bytes);

} // namespace gridwright
