#include "core/files/files.h"
#include "core/programs/languages/outline.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

QString barePascal(const QString& source)
{
    return blanked(source, R"((?s)//[^\n]*|\{.*?\}|\(\*.*?\*\)|'[^'\n]*')");
}

QSet<QString> pascalModules(const QString& source)
{
    return capturedNames(barePascal(source), R"((?i)\buses\s+([^;]+);)");
}

QRegularExpressionMatch pascalMatch(const QString& code, const QString& pattern)
{
    return QRegularExpression("(?is)" + pattern).match(code);
}

/// Replaces the names of types by what they stand for.
QString spelledOut(QString type, const QString& code)
{
    constexpr int deepestNesting = 4;
    for (int depth = 0; depth < deepestNesting; ++depth) {
        const QRegularExpressionMatch last = pascalMatch(type, R"((\w+)\s*$)");
        const QRegularExpressionMatch declared = pascalMatch(
            code, R"(\b)" + last.captured(1) + R"(\s*=\s*((?:packed\s+)?(?:array|string)[^;]*);)");
        if (!last.hasMatch() || !declared.hasMatch())
            break;
        type = type.left(last.capturedStart()) + declared.captured(1);
    }
    return type.simplified().toLower();
}

/// The parameters of each are only the name of the board's type.
QList<FunctionOutline> pascalCandidates(const QString& code)
{
    static const QRegularExpression head(
        R"((?is)\bfunction\s+(\w+)\s*\([^:,)]*:\s*([^;)]+)\)\s*:\s*([^;]+);(?=(.*?)(?:\b(?:function|procedure)\b|\bend\s*;\s*begin\b(?!.*\b(?:function|procedure)\b)|$)))");
    QList<FunctionOutline> functions;
    for (const QRegularExpressionMatch& match : head.globalMatch(code)) {
        if (spelledOut(match.captured(2), code).contains("array"))
            functions << FunctionOutline{
                match.captured(1), {}, match.captured(2), match.captured(3), match.captured(4)};
    }
    return functions;
}

InputMethods pascalInputMethods(const Program& program)
{
    const QString all = barePascal(QString::fromUtf8(program.files.values().join('\n')));
    // A bare readln only waits for Enter.
    const bool reads =
        pascalMatch(
            all,
            R"(\bread(ln)?\s*\(\s*\w|\bread(ln)?(string|integer|char|lines|alltext|alllines|arr\w*|matr\w*)\b)")
            .hasMatch();
    return entrancesWith(pascalCandidates(barePascal(program.mainSource())),
                         reads && pascalMatch(all, R"(\bend\s*\.)").hasMatch());
}

/// Where the program's own main block begins, or the end of the code if it has none.
qsizetype startOfMainBlock(const QString& code)
{
    static const QRegularExpression bracket(R"((?i)\b(?:(begin|case|try|asm)\b|end\b(\s*\.)?))");
    QList<qsizetype> opened;
    for (const QRegularExpressionMatch& match : bracket.globalMatch(code)) {
        if (match.hasCaptured(1))
            opened << match.capturedStart();
        else if (match.hasCaptured(2) && !opened.isEmpty())
            return opened.back();
        else if (!opened.isEmpty())
            opened.removeLast();
    }
    return code.size();
}

/// The caller is compiled with a symbol for each thing that is true of the function's types.
QStringList symbolsFor(const FunctionOutline& function, const QString& code)
{
    const QString board = spelledOut(function.parameters, code);
    QStringList symbols;
    for (const auto& [symbol, pattern] : {std::pair("OPEN_BOARD", "^array of"),
                                          {"OPEN_ROWS", ". array of"},
                                          {"STRING_ROWS", R"(string( ?\[.*\])?$)"},
                                          {"CHAR_CELLS", "char$"}}) {
        if (pascalMatch(board, pattern).hasMatch())
            symbols << QString("-d") + symbol;
    }
    if (spelledOut(function.result, code).contains("array"))
        symbols << "-dLIST_ANSWER";
    return symbols;
}

Result<BuildPlan> pascalPlan(const BuildRequest& request)
{
    const QString built = "gridwright/program" + executableSuffix();
    BuildPlan plan{request.program.files, "pupil_source.pas"};
    QString source = request.program.mainSource();
    // Delphi's mode has the long strings and the 32-bit integers that pupils know from PascalABC.
    plan.compile = {
        request.tools.front(), "-Mdelphi",      "-Sc",       "-Sg", "-Se3", "-gl", "-l-", "-v0", "-ve",
        "-Fugridwright",       "-FEgridwright", "-o" + built};
    if (request.call) {
        const QString code = barePascal(source);
        const Result<FunctionOutline> function =
            chooseFunction(pascalCandidates(code), request.call->function);
        if (!function)
            return failure(function);
        source.truncate(startOfMainBlock(code));
        if (const QRegularExpressionMatch unit = pascalMatch(code, R"(^\s*unit\s+(\w+))"); unit.hasMatch()) {
            plan.files.insert(unit.captured(1).toLower() + ".pas",
                              request.program.files.value(request.program.main));
            source = "uses " + unit.captured(1) + ';';
        }
        source += QString::fromUtf8(builtInFile("grade/caller.pas"))
                      .replace("PupilFunction", function->name)
                      .replace("PupilBoard", function->parameters)
                      .replace("PupilAnswer", function->result);
        plan.compile << symbolsFor(*function, code);
    }
    plan.files.insert(plan.main, source.toUtf8());
    plan.files.insert("gridwright/crt.pas", builtInFile("grade/crt.pas"));
    plan.compile << plan.main;
    plan.run = {request.folder + '/' + built};
    return plan;
}

std::optional<Message> pascalDialect(const QString& source, const QString& failure)
{
    const QString onlyThere =
        R"(^\s*##|\b(for|begin|do|then)\s+var\b|\bvar\s+\w+\s*:=|\bvar\s*\(|\bforeach\b|\bloop\s+\w+\s+do\b|->|\bnew\s+\w+\s*[\[<(]|\barray\s*\[\s*,|\b(print(ln)?|read(ln)?(string|integer|char|lines)\d?|arr(gen|fill)|matr\w+|graphabc|pabcsystem)\b|\w\.(count|sum|where|select|toarray|distinct)\b)";
    if (!failure.contains("Runtime error") && pascalMatch(barePascal(source), onlyThere).hasMatch())
        return Message::tr("PascalABC.NET");
    return std::nullopt;
}

} // namespace

const ProgramLanguage& pascalLanguage()
{
    static const ProgramLanguage language{{"pas", "pp", "dpr", "lpr"}, {SystemTool::Pascal}, pascalModules,
                                          pascalInputMethods,          pascalPlan,           pascalDialect};
    return language;
}

} // namespace gridwright
