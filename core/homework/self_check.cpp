#include "core/homework/self_check.h"

#include "core/files/files.h"
#include "core/files/json.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace gridwright {

namespace {

struct SelfCheck {
    Q_DECLARE_TR_FUNCTIONS(SelfCheck)
};

} // namespace

ProgramFiles selfCheckFiles(const QString& kindName, const QJsonArray& tests, const QStringList& modules,
                            const QString& taskSuffix)
{
    const QJsonObject words{
        {"missing", SelfCheck::tr("There is no such file:")},
        {"failed", SelfCheck::tr("Failed on test")},
        {"passed", SelfCheck::tr("All tests are passed.")},
        {"slow", SelfCheck::tr("The program does not end.")},
        {"compile", SelfCheck::tr("Compile the program first, and name the compiled file.")},
        {"expected", SelfCheck::tr("Expected:")},
        {"got", SelfCheck::tr("Got:")},
        {"line", SelfCheck::tr("Line")},
        {"wall", SelfCheck::tr("The robot hits a wall.")},
        {"beeper", SelfCheck::tr("There is no beeper.")},
        {"cells", SelfCheck::tr("Wrong cells, as column and row from the top left:")},
        {"end", SelfCheck::tr("The robot ends in the wrong cell.")},
        {"heading", SelfCheck::tr("The robot ends facing the wrong way.")}};
    ProgramFiles files{{"check.py", builtInFile("homework/check.py")},
                       {"selfcheck/tests" + taskSuffix + ".json",
                        jsonText(QJsonObject{{"kind", kindName}, {"words", words}, {"tests", tests}})}};
    for (const QString& module : modules)
        files.insert("selfcheck/" + module.section('/', 1), builtInFile(module));
    return files;
}

QString statementName()
{
    return SelfCheck::tr("statement") + ".pdf";
}

} // namespace gridwright
