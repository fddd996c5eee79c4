#include "core/files/files.h"
#include "core/programs/languages/outline.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

constexpr const char* unaskedImports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

/// A class needs no import from its own folder, so any name that the source does not define may be a file.
QSet<QString> javaModules(const QString& source)
{
    const QString code = bareCode(source);
    return capturedNames(code, R"(\b(?|import\s+(\w+)|([A-Z]\w*)))")
           - capturedNames(code, R"(\b(?:class|interface|enum|record)\s+(\w+))");
}

QList<FunctionOutline> javaCandidates(const Program& program)
{
    static const QRegularExpression takesBoard(R"(^[^,]*(\[\s*\][^,]*\[\s*\]|String[^,]*\[|List\s*<)[^,]*$)");
    QList<FunctionOutline> functions = functionsInBraces(program);
    functions.removeIf([](const FunctionOutline& each) {
        return each.result.endsWith("void") || each.name == each.owner
               || !each.parameters.contains(takesBoard);
    });
    return functions;
}

std::optional<FunctionOutline> javaMainOf(const Program& program)
{
    const QList<FunctionOutline> functions = functionsInBraces(program);
    const auto found = std::ranges::find(functions, QString("main"), &FunctionOutline::name);
    return found == functions.end() ? std::nullopt : std::optional(*found);
}

InputMethods javaInputMethods(const Program& program)
{
    static const QRegularExpression reading(R"(System\s*\.\s*(in|console)\b|\b(File\w*|Paths?)\b)");
    return entrancesWith(
        javaCandidates(program),
        javaMainOf(program)
            && bareCode(QString::fromUtf8(program.files.values().join('\n'))).contains(reading));
}

QRegularExpressionMatch packageIn(const QString& code)
{
    static const QRegularExpression statement(R"(^\s*package\s+([\w.]+)\s*;)",
                                              QRegularExpression::UseUnicodePropertiesOption);
    return statement.match(code);
}

/// Adds what practice sites add. It all goes on existing lines, so that their numbers stay.
QString completedJava(QString source)
{
    static const QRegularExpression head(R"(^(\s*(package|import)\b[^;]*;)*)");
    static const QRegularExpression type(R"(\b(class|interface|enum|record)\s+\w)");
    // These libraries come with an editor's template, and are not here.
    source = blanked(
        source,
        R"(\bimport\s+(static\s+)?(org|com|junit|javafx|lombok)\.[\w.*]+\s*;|@(Test|NotNull|Nullable)\b)");
    const QString code = bareCode(source);
    const bool isBare = !code.contains(type);
    source.insert(head.match(code).capturedEnd(),
                  QString(unaskedImports) + (isBare ? "class Solution { " : ""));
    return isBare ? source + "\n}" : source;
}

/// Java insists that a file is named after its public class, which Ivanov.java seldom is.
QString requiredNameOf(const QString& source, int number)
{
    static const QRegularExpression publicType(
        R"(\bpublic\s+(?:final\s+|abstract\s+)*(?:class|interface|enum|record)\s+(\w+))");
    const QRegularExpressionMatch type =
        publicType.match(blanked(bareCode(source), R"(\{(?:[^{}]++|(?R))*+\})"));
    return (type.hasMatch() ? type.captured(1) : QString("PupilSource%1").arg(number)) + ".java";
}

/// New classes part one board from the next, unless the program reaches for files, processes or the runtime's
/// own state.
bool canShareRuntime(const Program& program)
{
    static const QRegularExpression reachesOut(
        R"(\b(\w*File\w*|Paths?|console|Runtime|Process\w*|Unsafe|Preferences|\w*ClassLoader|forName|Logger|TimeZone|setDefaultUncaughtExceptionHandler)\b|\bnew\s+(PrintWriter|PrintStream|Formatter)\s*\((?!\s*(System|new)\b))");
    return !bareCode(QString::fromUtf8(program.files.values().join('\n'))).contains(reachesOut);
}

Result<BuildPlan> javaPlan(const BuildRequest& request)
{

    const Program& program = request.program;
    const Result<FunctionOutline> start =
        request.call ? chooseFunction(javaCandidates(program), request.call->function)
                     : Result<FunctionOutline>(javaMainOf(program).value_or(FunctionOutline{}));
    if (!start)
        return failure(start);

    // The runtime would otherwise size itself for the whole computer.
    const QStringList small{"-Xmx256m",
                            "-XX:+UseSerialGC",
                            "-XX:TieredStopAtLevel=1",
                            "-XX:CompressedClassSpaceSize=64m",
                            "-XX:ReservedCodeCacheSize=32m",
                            "-XX:-UsePerfData",
                            "-Dfile.encoding=UTF-8",
                            "-Dstdout.encoding=UTF-8",
                            "-Dstderr.encoding=UTF-8"};
    BuildPlan plan{.files = {},
                   .main = {},
                   .compile = {request.tools.front(), "-encoding", "UTF-8", "-proc:none", "-nowarn",
                               "-Xmaxerrs", "3", "-d", "gridwright"}};
    plan.addedCode = unaskedImports;
    for (const QString& option : small)
        plan.compile << "-J" + option;
    for (int number = 0; const auto& [name, bytes] : program.files.asKeyValueRange()) {
        if (languageOfFile(name) != &javaLanguage())
            continue;
        const QString staged = requiredNameOf(QString::fromUtf8(bytes), ++number);
        plan.files.insert(staged, completedJava(QString::fromUtf8(bytes)).toUtf8());
        plan.main = name == program.main ? staged : plan.main;
    }
    const QString package =
        packageIn(bareCode(QString::fromUtf8(program.files.value(start->file)))).captured(1);
    const QString owner = start->owner.isEmpty() ? "Solution" : QString(start->owner).replace("::", "$");
    QStringList classAndArguments{package.isEmpty() ? owner : package + '.' + owner};
    if (request.call) {
        plan.files.insert("gridwright/GridwrightCaller.java", builtInFile("grade/GridwrightCaller.java"));
        classAndArguments = {"GridwrightCaller", classAndArguments.front(), start->name};
    }
    const QString classes = request.folder + "/gridwright";
    const QStringList java = QStringList{request.tools.back()} + small + QStringList{"-cp", classes};
    plan.run = java + classAndArguments;
    if (canShareRuntime(program)) {
        plan.files.insert("gridwright/GridwrightServer.java", builtInFile("grade/GridwrightServer.java"));
        plan.serve = java + QStringList{"GridwrightServer", classes} + classAndArguments;
    }
    plan.compile << plan.files.keys();
    return plan;
}

} // namespace

const ProgramLanguage& javaLanguage()
{
    static const ProgramLanguage language{{"java"},
                                          {SystemTool::JavaCompiler, SystemTool::Java},
                                          javaModules,
                                          javaInputMethods,
                                          javaPlan,
                                          nullptr,
                                          2};
    return language;
}

} // namespace gridwright
