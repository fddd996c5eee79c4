#include "core/homework/starters.h"

#include "core/files/files.h"
#include "core/programs/languages/language.h"
#include "core/support/messages.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace gridwright {
namespace {

/// A line of a template that starts with `@` and a kind is only for that kind.
QByteArray filledIn(const QString& name, const Exercise& exercise, const QString& comment = "#")
{
    static const QRegularExpression forAKind(R"((?m)^@(maze|rook|sudoku) .*\n)");
    QString text = QString::fromUtf8(builtInFile("homework/" + name + ".in"));
    text.replace("\n@" + toQString(kindName(exercise.kind)) + ' ', "\n").remove(forAKind);
    return text.replace("@FUNCTION", functionNameOf(exercise.kind))
        .replace("@TASK", comment + ' ' + toSentence(Message::tr("write your solution here")))
        .toUtf8();
}

/// The comments are in the teacher's language, and an editor may change the spaces.
QString codeAlone(const QByteArray& source)
{
    static const QRegularExpression rest(R"((# |//).*|\s+)");
    return QString::fromUtf8(source).remove(rest);
}

} // namespace

QByteArray starterFor(const Exercise& exercise, const QString& suffix)
{
    return filledIn("starter." + suffix, exercise, suffix == "py" ? "#" : "//");
}

QByteArray pythonFunctionFor(const Exercise& exercise, bool isSolved)
{
    const QByteArray starter = starterFor(exercise, "py");
    return isSolved ? filledIn("accepted.py", exercise) : starter.left(starter.indexOf("\n\n") + 1);
}

QByteArray solvedPythonProgram(const Exercise& exercise)
{
    return starterFor(exercise, "py")
        .replace(pythonFunctionFor(exercise, false), pythonFunctionFor(exercise, true));
}

QByteArray robotStarterFor(RobotLanguage language)
{
    return language == RobotLanguage::Kumir ? "использовать Робот\nалг\nнач\n  \nкон\n"
                                            : "from robot import *\n\n";
}

bool isHandedOut(const QString& name, const QByteArray& source)
{
    static const QHash<QString, QSet<QString>> handedOut = [] {
        QHash<QString, QSet<QString>> files;
        for (QDirIterator next(":/", {"*.py"}, QDir::Files, QDirIterator::Subdirectories); next.hasNext();) {
            const QString path = next.next().mid(2);
            files[next.fileName()] << codeAlone(builtInFile(path));
        }
        for (const ProgramLanguage* language : allProgramLanguages()) {
            for (const Exercise& exercise : allExercises())
                files["solution." + language->suffixes.front()]
                    << codeAlone(starterFor(exercise, language->suffixes.front()));
        }
        files["solution.kum"] << codeAlone(robotStarterFor(RobotLanguage::Kumir));
        files["solution.py"] << codeAlone(robotStarterFor(RobotLanguage::Python));
        return files;
    }();
    return handedOut.contains(name.toLower()) && handedOut[name.toLower()].contains(codeAlone(source));
}

} // namespace gridwright
