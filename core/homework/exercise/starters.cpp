#include "core/homework/exercise/starters.h"

#include "core/files/files.h"
#include "core/programs/languages/language.h"
#include "core/support/messages.h"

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

} // namespace gridwright
