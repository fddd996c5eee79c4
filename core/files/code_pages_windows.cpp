#include "core/files/code_pages.h"

#include <windows.h>

namespace gridwright {

std::optional<QString> fromCodePage(QByteArrayView bytes, CodePage page)
{
    if (!IsValidCodePage(static_cast<UINT>(page)))
        return std::nullopt;
    std::wstring text(static_cast<std::size_t>(bytes.size()), L'\0');
    const auto size = static_cast<int>(bytes.size());
    return QString::fromWCharArray(
        text.data(), MultiByteToWideChar(static_cast<UINT>(page), 0, bytes.data(), size, text.data(), size));
}

std::optional<QByteArray> toCodePage(QStringView text, CodePage page)
{
    if (!IsValidCodePage(static_cast<UINT>(page)))
        return std::nullopt;
    QByteArray bytes(text.size(), '\0');
    const auto size = static_cast<int>(text.size());
    bytes.resize(WideCharToMultiByte(static_cast<UINT>(page), WC_NO_BEST_FIT_CHARS,
                                     text.toString().toStdWString().c_str(), size, bytes.data(), size,
                                     nullptr, nullptr));
    return bytes;
}

} // namespace gridwright
