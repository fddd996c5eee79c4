#pragma once

#include "core/text/diagnostic.h"

#include <QString>

// These convert between core's messages and Qt's strings.
namespace gridwright {

enum class Language { System, English, Russian };

/// Call once the application object exists, and again to switch language. Existing texts do not change.
void installTranslations(Language language = Language::System);
/// Returns `en` or `ru`.
QString languageInUse();

QString toQString(std::string_view utf8);
/// Translates a message into the language in use.
QString toQString(const Message& message);
Message toMessage(const QString& translated);

/// Translates a message, and adds a capital letter and a full stop.
QString toSentence(const Message& message);
/// Formats a diagnostic as `Line 2, column 3: …`.
QString toSentence(const Diagnostic& diagnostic);
/// Joins the parts as `a, b and c`.
QString toPhrase(const std::vector<Message>& parts);
/// What Excel parts fields with, which is a semicolon wherever the comma is the decimal sign.
char listSeparator();
QString capitalised(QString text);

Failure outOfMemory();

} // namespace gridwright
