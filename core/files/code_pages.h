#pragma once

#include <QString>

#include <optional>

namespace gridwright {

/// The two encodings of Russian that have a byte for each letter. Qt knows them only where it has ICU.
enum class CodePage { Dos = 866, Windows = 1251 };

/// These return nothing if the system lacks the code page.
std::optional<QString> fromCodePage(QByteArrayView bytes, CodePage page);
std::optional<QByteArray> toCodePage(QStringView text, CodePage page);

} // namespace gridwright
