#include "core/files/files.h"
#include "core/programs/languages/outline.h"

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

/// The other files that have to be compiled, because no file includes them.
QStringList separateSources(const Program& program)
{
    const QByteArray all = program.files.values().join('\n');
    QStringList names;
    for (const QString& name : program.files.keys()) {
        if (name != program.main && languageOfFile(name) == &cppLanguage()
            && QFileInfo(name).suffix().startsWith('c', Qt::CaseInsensitive)
            && !all.contains(name.toUtf8() + '"'))
            names << "./" + name;
    }
    return names;
}

Result<BuildPlan> cppPlan(const BuildRequest& request)
{
    const Program& program = request.program;
    const bool isC = program.main.endsWith(".c", Qt::CaseInsensitive);
    const bool isPlainC = isC && !request.call;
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
    plan.compile = {request.tools.front(),
                    "-x",
                    isPlainC ? "c" : "c++",
                    isPlainC ? "-std=gnu17" : "-std=gnu++2a",
                    "-w",
                    "-pipe",
                    "-fmax-errors=3",
                    "-fno-diagnostics-color",
                    "-I.",
                    "-idirafter",
                    "gridwright",
                    "-include",
                    "gridwright/visual_studio.h",
                    "-o",
                    built};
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
        plan.compile << "-fpermissive" << "-fno-access-control" << "gridwright/caller.cpp";
    } else {
        plan.compile << plan.main;
    }
    plan.compile << separateSources(program);
    plan.run = {request.folder + '/' + built};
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
