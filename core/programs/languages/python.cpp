#include "core/files/files.h"
#include "core/programs/languages/outline.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

QSet<QString> pythonModules(const QString& source)
{
    return capturedNames(source,
                         R"((?m)^[ \t]*(?|import[ \t]+([^#\n]+)|from[ \t]+(\.[ \t]+import[^#\n]+|\S+)))");
}

/// The harness looks closer, with Python's own parser.
InputMethods pythonInputMethods(const Program& program)
{
    static const QRegularExpression function(R"(\b(def|lambda)\s)");
    static const QRegularExpression reading(R"(\b(raw_)?input\b|\bstdin\b|\bopen\s*\(|\bfileinput\b)");
    const QString all = QString::fromUtf8(program.files.values().join('\n'));
    return {all.contains(function), all.contains(reading)};
}

Result<BuildPlan> pythonPlan(const BuildRequest& request)
{
    BuildPlan plan{request.program.files, request.program.main};
    const QString main = request.folder + '/' + plan.main;
    plan.run = {request.tools.front(), "-u", "-B", "-Xutf8", main};
    if (request.call) {
        plan.files.insert("gridwright/harness.py", builtInFile("grade/harness.py"));
        plan.run = {request.tools.front(),
                    "-IB",
                    "-Xutf8",
                    request.folder + "/gridwright/harness.py",
                    main,
                    QString::fromUtf8(kindName(request.call->kind)),
                    request.call->function};
    }
    return plan;
}

std::optional<Message> pythonDialect(const QString& source, const QString& failure)
{
    static const QRegularExpression oldName(
        R"(NameError: name '(xrange|raw_input|unicode|long|basestring)'|attribute '(has_key|iteritems|itervalues|iterkeys|maxint)')");
    static const QRegularExpression oldSyntax(
        R"((?m)^[^#\n]*(\bprint[ \t]+[\w"'\[]|\bexcept[ \t]+\w+,[ \t]*\w+:| <> ))");
    if (failure.contains(oldName) || (failure.contains("SyntaxError") && source.contains(oldSyntax)))
        return Message::tr("Python 2");
    return std::nullopt;
}

} // namespace

const ProgramLanguage& pythonLanguage()
{
    static const ProgramLanguage language{{"py", "pyw"},      {SystemTool::Python}, pythonModules,
                                          pythonInputMethods, pythonPlan,           pythonDialect};
    return language;
}

} // namespace gridwright
