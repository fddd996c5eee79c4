#include "core/files/xml.h"

#include "core/support/messages.h"
#include "core/text/characters.h"

namespace gridwright {

bool hasTopElement(std::string_view text, QStringView name)
{
    if (!trimmed(text).starts_with('<'))
        return false;
    const auto xml = xmlReaderOf(text.substr(0, 4096));
    return xml->readNextStartElement() && xml->name() == name;
}

std::unique_ptr<QXmlStreamReader> xmlReaderOf(std::string_view text)
{
    return std::make_unique<QXmlStreamReader>(toQString(trimmed(text)));
}

Failure errorAt(const QXmlStreamReader& xml, Message message, Diagnostic::Topic topic)
{
    return Failure(
        Diagnostic{std::move(message),
                   {static_cast<int>(xml.lineNumber()), std::max(static_cast<int>(xml.columnNumber()), 1)},
                   topic});
}

Status checkWellFormed(const QXmlStreamReader& xml)
{
    return xml.hasError()
               ? errorAt(xml, Message::tr("this is not valid XML: %1").arg(toMessage(xml.errorString())))
               : Status();
}

} // namespace gridwright
