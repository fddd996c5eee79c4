#include "core/files/code_pages.h"

#include <QStringConverter>

namespace gridwright {
namespace {

const char* nameOf(CodePage page)
{
    return page == CodePage::Dos ? "IBM866" : "windows-1251";
}

} // namespace

std::optional<QString> fromCodePage(QByteArrayView bytes, CodePage page)
{
    QStringDecoder decoder(nameOf(page));
    return decoder.isValid() ? std::optional<QString>(decoder(bytes)) : std::nullopt;
}

std::optional<QByteArray> toCodePage(QStringView text, CodePage page)
{
    QStringEncoder encoder(nameOf(page));
    return encoder.isValid() ? std::optional<QByteArray>(encoder(text)) : std::nullopt;
}

} // namespace gridwright
