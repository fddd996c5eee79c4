#include "core/programs/languages/language.h"

#include <QFileInfo>

namespace gridwright {

QList<const ProgramLanguage*> allProgramLanguages()
{
    return {&pythonLanguage(), &cppLanguage(), &pascalLanguage(), &javaLanguage()};
}

const ProgramLanguage* languageOfFile(const QString& name)
{
    const QString suffix = QFileInfo(name).suffix().toLower();
    for (const ProgramLanguage* language : allProgramLanguages()) {
        if (language->suffixes.contains(suffix))
            return language;
    }
    return nullptr;
}

Result<QStringList> toolsFor(const Program& program, bool isSandboxed)
{
    const ProgramLanguage* language = languageOfFile(program.main);
    QStringList paths;
    for (const SystemTool tool : language ? language->tools : QList<SystemTool>()) {
        const Result<QString> path = findTool(tool, isSandboxed);
        if (!path)
            return failure(path);
        paths << *path;
    }
    return paths;
}

QString functionNameOf(Kind kind)
{
    return QStringList{"mazeEdges", "numRookCaptures", "isValidSudoku"}.at(static_cast<int>(kind));
}

} // namespace gridwright
