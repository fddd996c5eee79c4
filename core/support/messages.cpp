#include "core/support/messages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace gridwright {
namespace {

bool isRussian = false;

/// English needs no catalogue, so this translator only turns "(s)" into the singular or the plural.
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* literal, const char* /*comment*/,
                      int count) const override
    {
        return count < 0 ? QString() : toQString(englishPlural(literal, count));
    }
};

} // namespace

void installTranslations(Language language)
{
    const QLocale system = QLocale::system();
    const bool isSystemRussian = QLocale(system.uiLanguages().value(0)).language() == QLocale::Russian;
    isRussian = language == Language::System ? isSystemRussian : language == Language::Russian;
    QLocale::setDefault(
        isRussian == isSystemRussian ? system : QLocale(isRussian ? QLocale::Russian : QLocale::English));

    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    QCoreApplication::installTranslator(new EnglishPlurals(application));
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_ru.qm",
                                QString(":/translations/gridwright_ru.qm")}) {
        if (auto* catalogue = new QTranslator(application); isRussian && catalogue->load(file))
            QCoreApplication::installTranslator(catalogue);
    }
}

QString languageInUse()
{
    return isRussian ? "ru" : "en";
}

QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

QString toQString(const Message& message)
{
    return toQString(message.render([](const char* literal, int count) {
        return QCoreApplication::translate("Message", literal, nullptr, count).toStdString();
    }));
}

Message toMessage(const QString& translated)
{
    return Message::verbatim(translated.toStdString());
}

char listSeparator()
{
    return QLocale().decimalPoint() == "," ? ';' : ',';
}

QString capitalised(QString text)
{
    if (!text.isEmpty())
        text.front() = text.front().toUpper();
    return text;
}

QString toSentence(const Message& message)
{
    const QString text = capitalised(toQString(message));
    return text.endsWith('?') || text.endsWith('.') ? text : text + '.';
}

QString toSentence(const Diagnostic& diagnostic)
{
    if (diagnostic.place.line == 0)
        return toSentence(diagnostic.message);
    return toQString(Message::tr("Line %1, column %2: %3.")
                         .arg(diagnostic.place.line)
                         .arg(diagnostic.place.column)
                         .arg(diagnostic.message));
}

QString toPhrase(const std::vector<Message>& parts)
{
    QStringList texts;
    for (const Message& part : parts)
        texts << toQString(part);
    if (texts.size() < 2)
        return texts.value(0);
    const QString last = texts.takeLast();
    return toQString(Message::tr("%1 and %2").arg(toMessage(texts.join(", "))).arg(toMessage(last)));
}

Failure outOfMemory()
{
    return failure(Message::tr("there is not enough memory for this"), Diagnostic::Topic::Limit);
}

} // namespace gridwright
