#pragma once

#include "core/text/source.h"

#include <QXmlStreamReader>

#include <memory>

namespace gridwright {

/// Tells whether a text is XML whose top element has this name.
bool hasTopElement(std::string_view text, QStringView name);

/// Returns a reader of UTF-8 text, whatever encoding the text declares.
std::unique_ptr<QXmlStreamReader> xmlReaderOf(std::string_view text);

/// An error at the reader's place.
Failure errorAt(const QXmlStreamReader& xml, Message message, Diagnostic::Topic topic = {});
/// Fails if the reader has met a fault in the XML itself.
Status checkWellFormed(const QXmlStreamReader& xml);

} // namespace gridwright
