#include "core/files/files.h"
#include "core/programs/languages/outline.h"
#include "core/programs/languages/precompiled_header.h"
#include "core/programs/sandbox.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridwright {
namespace {

QSet<QString> cppModules(const QString& source)
{
    return capturedNames(source, R"((?m)^[ \t]*#[ \t]*include[ \t]*"(?:\./)?([^"./]+))");
}

QList<FunctionOutline> cppCandidates(const Program& program)
{
    // The board comes first. In C its sizes follow it, and in C++ any other parameter has a default.
    static const QRegularExpression takesBoard(
        R"(^[^,]*(vector|array|string\b.*[\[*]|char\b.*[\[*].*[\[*])(?:[^,<]|<[^>]*>)*(,[^,]*(=|\bint\b[^,]*(?i:size|rows?|col\w*|\b[nm]))[^,]*)*$)");
    QList<FunctionOutline> functions = functionsInBraces(program);
    functions.removeIf([](const FunctionOutline& each) {
        return !isExpectedFunction({each.name})
               && (each.result.endsWith("void") || each.result.isEmpty()
                   || !each.parameters.contains(takesBoard));
    });
    return functions;
}

InputMethods cppInputMethods(const Program& program)
{
    static const QRegularExpression main(R"(\b(_t)?main\s*\()");
    static const QRegularExpression reading(
        R"(\b(w?cin|scanf(_s)?|gets(_s)?|getchar|stdin|[io]?fstream|fopen(_s)?|read)\b)");
    const QString code = bareCode(QString::fromUtf8(program.files.values().join('\n')));
    return entrancesWith(cppCandidates(program), code.contains(main) && code.contains(reading));
}

bool isInC(const QString& name)
{
    return name.endsWith(".c", Qt::CaseInsensitive);
}

/// The other files that have to be compiled, because no file includes them and they start no other program.
QStringList separateSources(const Program& program)
{
    static const QRegularExpression main(R"(\bmain\s*\()");
    const QByteArray all = program.files.values().join('\n');
    QStringList names;
    for (const auto& [name, source] : program.files.asKeyValueRange()) {
        const QFileInfo file(name);
        const bool isIncluded = all.contains('"' + file.fileName().toUtf8() + '"')
                                || all.contains('/' + file.fileName().toUtf8() + '"');
        if (name != program.main && languageOfFile(name) == &cppLanguage()
            && file.suffix().startsWith('c', Qt::CaseInsensitive) && !isIncluded
            && !bareCode(QString::fromUtf8(source)).contains(main))
            names << "./" + name;
    }
    return names;
}

/// The large header that a build would read anyway. Giving it to any other could make the program's own names
/// clash with the library's.
QByteArray headerWorthPrecompiling(const BuildRequest& request)
{
    if (!separateSources(request.program).isEmpty())
        return {};
    if (request.call)
        return "bits/stdc++.h";
    // Anything but another standard header or Visual Studio's own might change what a header means.
    static const QRegularExpression opening(
        R"(^(?:\s|//[^\n]*|/\*[\s\S]*?\*/|#\s*include\s*(?:<[^>]*>|"(?:stdafx|pch)\.h"))*+)");
    const QString includes = opening.match(request.program.mainSource()).captured();
    for (const char* header : {"bits/stdc++.h", "iostream"}) {
        if (!isInC(request.program.main)
            && includes.contains(
                QRegularExpression(R"((?m)^\s*#\s*include\s*<)" + QRegularExpression::escape(header) + '>')))
            return header;
    }
    return {};
}

Result<BuildPlan> cppPlan(const BuildRequest& request)
{
    const Program& program = request.program;
    const bool isPlainC = isInC(program.main) && !request.call;
    const QString built = "gridwright/program" + executableSuffix();
    BuildPlan plan{program.files, "pupil_source.cpp"};
    // Visual Studio, which many pupils have, allows this and has these headers.
    plan.files.insert(
        plan.main,
        program.mainSource().replace(QRegularExpression(R"(\bvoid(\s+main\s*\())"), R"(int\1)").toUtf8());
    for (const char* name : {"conio.h", "pch.h", "stdafx.h", "tchar.h", "windows.h", "Windows.h"})
        plan.files.insert(QString("gridwright/") + name, {});
    plan.files.insert("gridwright/visual_studio.h", builtInFile("grade/visual_studio.h"));

    // GCC 8 and 9 know C++20 only by the name that it had as a draft.
    const QString standard = isPlainC ? "-std=gnu17" : "-std=gnu++2a";
    QString prelude = "gridwright/visual_studio.h";
    if (const QByteArray header = headerWorthPrecompiling(request); !header.isEmpty())
        plan.sharedFolder = precompiledHeaderFolder(request.tools.front(), {standard, "-w"},
                                                    plan.files[prelude] + "#include <" + header + ">\n");
    if (!plan.sharedFolder.isEmpty())
        prelude = ConfinedProcess::innerSharedPath(plan.sharedFolder, request.isSandboxed) + "/precompiled.h";
    plan.compile = {request.tools.front(),
                    standard,
                    "-w",
                    "-pipe",
                    "-fmax-errors=3",
                    "-fno-diagnostics-color",
                    "-I.",
                    "-idirafter",
                    "gridwright",
                    "-include",
                    prelude,
                    "-o",
                    built};
    // The copy of the main file does not lie where its headers do.
    QStringList folders{QFileInfo(program.main).path()};
    for (const QString& name : program.files.keys()) {
        if (name.contains(QRegularExpression(R"(\.h(pp)?$)")))
            folders << QFileInfo(name).path();
    }
    folders.removeDuplicates();
    for (const QString& folder : std::as_const(folders))
        plan.compile << "-iquote" << "./" + folder;
    // Programs in C often define a variable in a header, which compilers once allowed.
    if (isPlainC)
        plan.compile << "-fcommon";
    // The driver for C++ forgets a stated language after one file.
    const auto addSource = [&](const QString& name, bool isC) {
        plan.compile << "-x" << (isC ? "c" : "c++") << name;
    };

    if (request.call) {
        const Result<FunctionOutline> function =
            chooseFunction(cppCandidates(program), request.call->function);
        if (!function)
            return failure(function);
        const bool isMethod =
            bareCode(QString::fromUtf8(program.files.values().join('\n')))
                .contains(QRegularExpression(R"(\b(class|struct)\s+)" + function->owner.section("::", -1)
                                             + R"(\s*(final\s*)?[:{])"));
        const QString owner = isMethod && !function->owner.isEmpty() ? "(new " + function->owner + "())->"
                                                                     : function->owner + "::";
        plan.files.insert(
            "gridwright/caller.cpp",
            builtInFile("grade/caller.cpp").replace("PUPIL_FUNCTION", (owner + function->name).toUtf8()));
        plan.compile << "-fpermissive" << "-fno-access-control";
    }
    addSource(request.call ? "gridwright/caller.cpp" : plan.main, isPlainC);
    for (const QString& name : separateSources(program))
        addSource(name, isPlainC && isInC(name));
    plan.run = {request.folder + '/' + built};
    // The headers that Visual Studio's programs count on have names such as count and index, which other
    // programs use for their own.
    plan.compileAsItIs = plan.compile;
    plan.compileAsItIs.remove(plan.compile.indexOf("-include"), 2);
    return plan;
}

} // namespace

const ProgramLanguage& cppLanguage()
{
    static const ProgramLanguage language{
        {"cpp", "cc", "cxx", "c", "h", "hpp"}, {SystemTool::Cpp}, cppModules, cppInputMethods, cppPlan};
    return language;
}

} // namespace gridwright
