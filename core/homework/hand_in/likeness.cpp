#include "core/homework/hand_in/likeness.h"

#include "core/programs/languages/language.h"

#include <QCryptographicHash>
#include <QHash>
#include <QRegularExpression>

namespace gridwright {

namespace {

QString commentPatternOf(const ProgramLanguage* language)
{
    if (language == &pythonLanguage())
        return R"(#[^\n]*|^[ \t]*"""[\s\S]*?""")";
    if (language == &pascalLanguage())
        return R"(//[^\n]*|\{[^}]*\}|\(\*[\s\S]*?\*\))";
    return language ? R"(//[^\n]*|/\*[\s\S]*?\*/)" : R"([|!][^\n]*)";
}

} // namespace

QByteArray likenessOf(const Program& program)
{
    constexpr int leastTokens = 40;
    const ProgramLanguage* language = languageOfFile(program.main);
    const QRegularExpression token(
        "(" + commentPatternOf(language) + R"()|"[^"\n]*"|'[^'\n]*'|([^\W\d]\w*)|\S)",
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
    ProgramFiles helpers = program.files;
    helpers.remove(program.main);

    // A name is replaced by the order in which it first appears.
    QHash<QString, qsizetype> names;
    QStringList tokens;
    for (const QRegularExpressionMatch& match :
         token.globalMatch(program.mainSource() + '\n' + QString::fromUtf8(helpers.values().join('\n')))) {
        if (match.hasCaptured(2)) {
            if (!names.contains(match.captured()))
                names.insert(match.captured(), names.size());
            tokens << '#' + QString::number(names[match.captured()]);
        } else if (!match.hasCaptured(1)) {
            tokens << match.captured().replace('\'', '"');
        }
    }
    if (tokens.size() < leastTokens)
        return {};
    return QCryptographicHash::hash(tokens.join(' ').toUtf8(), QCryptographicHash::Sha256);
}

} // namespace gridwright
