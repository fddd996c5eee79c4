#pragma once

#include "core/text/diagnostic.h"

#include <QString>

// The bridge between core's messages and Qt's strings.
namespace gridwright {

enum class Language { System, English, Russian };

/// Call once the application object exists, and again to switch; texts that were made before stay as they
/// are.
void installTranslations(Language language = Language::System);
/// `en` or `ru`.
QString languageInUse();

QString toQString(std::string_view utf8);
/// Translated.
QString toQString(const Message& message);
Message toMessage(const QString& translated);

/// With a capital and a full stop.
QString toSentence(const Message& message);
/// `Line 2, column 3: …`
QString toSentence(const Diagnostic& diagnostic);
/// `a, b and c`
QString toPhrase(const std::vector<Message>& parts);
QString capitalised(QString text);

Failure outOfMemory();

} // namespace gridwright
