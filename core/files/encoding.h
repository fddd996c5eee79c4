#pragma once

#include "core/text/diagnostic.h"

namespace gridwright {

/// How a text was turned into bytes, kept so that saving does it the same way.
struct TextStyle {
    /// It is the name that Qt knows the encoding by.
    std::string_view encoding = "UTF-8";
    bool hasByteOrderMark = false;
    std::string lineEnd = "\n";

    friend bool operator==(const TextStyle&, const TextStyle&) = default;
};

struct DecodedText {
    std::string utf8;
    TextStyle style;
};

Result<DecodedText> decodeText(std::string bytes);
/// Encodes text in the given style, or as UTF-8 if that encoding cannot hold all of it.
std::string encodeText(std::string utf8, const TextStyle& style);

} // namespace gridwright
