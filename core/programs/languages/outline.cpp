#include "core/programs/languages/outline.h"

#include "core/support/messages.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

bool hasExpectedName(const FunctionOutline& function)
{
    return std::ranges::any_of(allKinds, [&function](Kind kind) {
        return function.name.compare(functionNameOf(kind), Qt::CaseInsensitive) == 0;
    });
}

qsizetype endOfBlock(const QString& code, qsizetype opening)
{
    qsizetype at = opening + 1;
    for (int depth = 1; depth > 0 && at < code.size(); ++at)
        depth += static_cast<int>(code[at] == '{') - static_cast<int>(code[at] == '}');
    return at;
}

QList<FunctionOutline> functionsIn(const QString& code, const QString& file)
{
    constexpr qsizetype longestHead = 600;
    static const QRegularExpression delimiter("[;{}]");
    static const QRegularExpression scope(R"(\b(?:class|struct|namespace)\s+(\w+)[^()]*$)");
    static const QRegularExpression function(R"((?s)^(.*?)(?:\b(\w+)::)?\b(\w+)\s*\(([^()]*)\)[^()=]*$)");
    static const QRegularExpression annotation(R"(@\w+(\([^()]*\))?)");
    QList<FunctionOutline> functions;
    QStringList owners;
    for (qsizetype start = 0, at = code.indexOf(delimiter); at >= 0;
         start = at + 1, at = code.indexOf(delimiter, start)) {
        if (code[at] == '}' && !owners.isEmpty())
            owners.removeLast();
        if (code[at] != '{')
            continue;
        const QString head =
            code.sliced(start, at - start).simplified().right(longestHead).remove(annotation);
        if (const QRegularExpressionMatch opened = scope.match(head); opened.hasMatch()) {
            owners << opened.captured(1);
            continue;
        }
        const qsizetype end = endOfBlock(code, at);
        if (const QRegularExpressionMatch match = function.match(head); match.hasMatch()) {
            const QStringList path = match.hasCaptured(2) ? owners + QStringList{match.captured(2)} : owners;
            functions << FunctionOutline{match.captured(3),         path.join("::"),
                                         match.captured(4),         match.captured(1).trimmed(),
                                         code.sliced(at, end - at), file};
        }
        at = end - 1;
    }
    return functions;
}

QStringList namesOfFunctions(const QList<FunctionOutline>& functions)
{
    QStringList names;
    for (const FunctionOutline& function : functions)
        names << function.name;
    names.removeDuplicates();
    return names;
}

} // namespace

QString blanked(QString source, const QString& pattern)
{
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(source))
        source.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), ' '));
    return source;
}

QString bareCode(const QString& source)
{
    return blanked(source, R"((?ms)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*+"|'(\\.|[^'\\\n])*+'|^[ \t]*#[^\n]*)");
}

QList<FunctionOutline> functionsInBraces(const Program& program)
{
    QList<FunctionOutline> functions = functionsIn(bareCode(program.mainSource()), program.main);
    for (const auto& [name, source] : program.files.asKeyValueRange()) {
        if (name != program.main)
            functions += functionsIn(bareCode(QString::fromUtf8(source)), name);
    }
    return functions;
}

QSet<QString> capturedNames(const QString& source, const QString& pattern)
{
    static const QRegularExpression word(R"([\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    QSet<QString> names;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(source)) {
        for (const QRegularExpressionMatch& name : word.globalMatch(match.captured(1)))
            names << name.captured().toLower();
    }
    return names;
}

bool isExpectedFunction(const FunctionOutline& function)
{
    return hasExpectedName(function) || function.owner == "Solution";
}

Result<FunctionOutline> chooseFunction(const QList<FunctionOutline>& candidates, const QString& wanted)
{
    if (candidates.isEmpty())
        return failure(noFunctionMessage());
    const auto isWanted = [&wanted](const FunctionOutline& each) {
        return wanted.isEmpty() ? hasExpectedName(each) : each.name == wanted;
    };
    if (const auto found = std::ranges::find_if(candidates, isWanted); found != candidates.end())
        return *found;
    if (!wanted.isEmpty())
        return failure(unknownFunctionMessage(namesOfFunctions(candidates)));

    QList<FunctionOutline> uncalled = candidates;
    uncalled.removeIf([&candidates](const FunctionOutline& each) {
        const QRegularExpression call(R"(\b)" + each.name + R"(\s*\()");
        return std::ranges::any_of(candidates, [&](const FunctionOutline& other) {
            return other.name != each.name && other.body.contains(call);
        });
    });
    if (namesOfFunctions(uncalled).size() != 1)
        return failure(severalFunctionsMessage(namesOfFunctions(uncalled.isEmpty() ? candidates : uncalled)));
    return uncalled.front();
}

InputMethods entrancesWith(const QList<FunctionOutline>& candidates, bool readsInput)
{
    return {readsInput ? std::ranges::any_of(candidates, isExpectedFunction) : !candidates.isEmpty(),
            readsInput};
}

Message noFunctionMessage()
{
    return Message::tr("It has no function of one argument, and reads no input.");
}

Message severalFunctionsMessage(const QStringList& names)
{
    return Message::tr("It is unclear which function is the solution: %1. Name it, as with --function.")
        .arg(toMessage(names.join(", ")));
}

Message unknownFunctionMessage(const QStringList& names)
{
    return Message::tr("It has no function of that name, only: %1.").arg(toMessage(names.join(", ")));
}

} // namespace gridwright
