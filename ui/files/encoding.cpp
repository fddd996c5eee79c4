#include "ui/files/encoding.h"

#include "core/text/characters.h"
#include "ui/support/messages.h"

#include <QStringConverter>

namespace gridwright {
namespace {

using Encoding = TextStyle::Encoding;

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::size_t transcodedPiece = std::size_t{1} << 20;

const char* nameOf(Encoding encoding)
{
    constexpr std::array names{"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1251"};
    return names[static_cast<std::size_t>(encoding)];
}

QByteArrayView viewOf(std::string_view bytes)
{
    return {bytes.data(), std::ssize(bytes)};
}

/// Detects UTF-16 without a byte order mark, by the zero byte at `zeroAt` in each ASCII character.
bool looksLikeUtf16(std::string_view bytes, std::size_t zeroAt)
{
    const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 200);
    std::size_t matching = 0;
    for (std::size_t i = 0; i < units; ++i)
        matching += bytes[2 * i + zeroAt] == '\0' && bytes[2 * i + 1 - zeroAt] >= ' ' ? 1U : 0U;
    return 3 * matching > units;
}

Encoding detectEncoding(std::string_view bytes)
{
    if (bytes.starts_with("\xFF\xFE") || looksLikeUtf16(bytes, 1))
        return Encoding::Utf16LittleEndian;
    if (bytes.starts_with("\xFE\xFF") || looksLikeUtf16(bytes, 0))
        return Encoding::Utf16BigEndian;
    return bytes.starts_with(byteOrderMark) || viewOf(bytes).isValidUtf8() ? Encoding::Utf8
                                                                           : Encoding::Windows1251;
}

std::string lineEndOf(std::string_view text)
{
    const std::size_t at = text.substr(0, transcodedPiece).find_first_of("\r\n");
    if (at == std::string_view::npos || text[at] == '\n')
        return "\n";
    return text.substr(at).starts_with("\r\n") ? "\r\n" : "\r";
}

/// Works in pieces, so that a large file is never held as UTF-16 as well.
std::optional<std::string> transcode(std::string_view bytes, Encoding from, Encoding to)
{
    QStringDecoder decoder(nameOf(from), QStringConverter::Flag::ConvertInitialBom);
    QStringEncoder encoder(nameOf(to));
    if (!decoder.isValid() || !encoder.isValid())
        return std::nullopt;
    std::string result;
    for (std::size_t start = 0; start < bytes.size(); start += transcodedPiece) {
        const QString piece = decoder(viewOf(bytes.substr(start, transcodedPiece)));
        result += QByteArray(encoder(piece)).toStdString();
    }
    return result;
}

} // namespace

Result<DecodedText> decodeText(std::string bytes)
{
    TextStyle style{detectEncoding(bytes)};
    if (style.encoding != Encoding::Utf8) {
        std::optional<std::string> utf8 = transcode(bytes, style.encoding, Encoding::Utf8);
        if (!utf8)
            return failure(
                Message::tr("the text is not UTF-8, and this build of Qt cannot read Windows-1251"));
        bytes = std::move(*utf8);
    }
    style.hasByteOrderMark = bytes.starts_with(byteOrderMark);
    if (style.hasByteOrderMark)
        bytes.erase(0, byteOrderMark.size());
    style.lineEnd = lineEndOf(bytes);
    return DecodedText{std::move(bytes), style};
}

std::string encodeText(std::string utf8, const TextStyle& style)
{
    if (style.lineEnd != "\n") {
        std::string converted;
        for (const char c : utf8)
            converted += c == '\n' ? std::string_view(style.lineEnd) : std::string_view(&c, 1);
        utf8 = std::move(converted);
    }
    if (style.hasByteOrderMark)
        utf8.insert(0, byteOrderMark);
    if (style.encoding == Encoding::Utf8)
        return utf8;

    std::optional<std::string> encoded = transcode(utf8, Encoding::Utf8, style.encoding);
    const bool isWhole = encoded && transcode(*encoded, detectEncoding(*encoded), Encoding::Utf8) == utf8;
    return isWhole ? std::move(*encoded) : std::move(utf8);
}

} // namespace gridwright
