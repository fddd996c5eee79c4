#include "core/files/encoding.h"

#include "core/files/code_pages.h"

#include <QStringConverter>
#include <QtEndian>

namespace gridwright {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view utf8Name = "UTF-8";
constexpr std::string_view cyrillicName = "windows-1251";
constexpr char cyrillicBlock = 4;
constexpr std::size_t transcodedPiece = std::size_t{1} << 20;

QByteArrayView viewOf(std::string_view bytes)
{
    return {bytes.data(), std::ssize(bytes)};
}

/// No library's detector reads all that users have stored, as docs/architecture.md shows. Qt knows UTF-16 by
/// its byte order mark, or by a character that is expected. A text ends in an ASCII one, or in KuMir in a
/// Cyrillic one.
std::string_view encodingOf(std::string_view bytes)
{
    const QByteArrayView end =
        viewOf(bytes).last(bytes.size() % 2 == 0 ? std::min<qsizetype>(std::ssize(bytes), 2) : 0);
    auto encoding = QStringConverter::encodingForData(viewOf(bytes));
    if (!encoding && !end.empty())
        encoding = QStringConverter::encodingForData(
            end, end[1] == cyrillicBlock ? qFromLittleEndian<char16_t>(end.data())
                                         : static_cast<char16_t>(std::max(end[0], end[1])));
    if (encoding)
        return QStringConverter::nameForEncoding(*encoding);
    return viewOf(bytes).isValidUtf8() ? utf8Name : cyrillicName;
}

std::string lineEndOf(std::string_view text)
{
    const std::size_t at = text.substr(0, transcodedPiece).find_first_of("\r\n");
    if (at == std::string_view::npos || text[at] == '\n')
        return "\n";
    return text.substr(at).starts_with("\r\n") ? "\r\n" : "\r";
}

/// Works in pieces, so that a large file is never held as UTF-16 as well.
std::optional<std::string> transcode(std::string_view bytes, std::string_view from, std::string_view to)
{
    // Qt knows the code page only where it has ICU, so the platform converts that one.
    QStringDecoder decoder(std::string(from == cyrillicName ? utf8Name : from).c_str(),
                           QStringConverter::Flag::ConvertInitialBom);
    QStringEncoder encoder(std::string(to == cyrillicName ? utf8Name : to).c_str());
    std::string result;
    for (std::size_t start = 0; start < bytes.size(); start += transcodedPiece) {
        const QByteArrayView given = viewOf(bytes.substr(start, transcodedPiece));
        const std::optional<QString> piece =
            from == cyrillicName ? fromCodePage(given, CodePage::Windows) : QString(decoder(given));
        const std::optional<QByteArray> encoded = piece && to == cyrillicName
                                                      ? toCodePage(*piece, CodePage::Windows)
                                                      : QByteArray(encoder(piece.value_or(QString())));
        if (!piece || !encoded)
            return std::nullopt;
        result += encoded->toStdString();
    }
    return result;
}

} // namespace

Result<DecodedText> decodeText(std::string bytes)
{
    TextStyle style{encodingOf(bytes)};
    if (style.encoding != utf8Name) {
        std::optional<std::string> utf8 = transcode(bytes, style.encoding, utf8Name);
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
    if (std::optional<std::string> encoded =
            style.encoding == utf8Name ? std::nullopt : transcode(utf8, utf8Name, style.encoding);
        encoded && transcode(*encoded, encodingOf(*encoded), utf8Name) == utf8)
        return std::move(*encoded);
    // A text with a null character at its end would be taken for UTF-16 without the mark.
    if (encodingOf(utf8).starts_with("UTF-16"))
        utf8.insert(0, byteOrderMark);
    return utf8;
}

} // namespace gridwright
