#include "core/files/examples.h"

#include "core/files/files.h"
#include "core/support/messages.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

struct Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)
};

} // namespace

std::vector<Entry> Example::loadAll() const
{
    return loadFile(":/" + file).value().reading.entries;
}

Example lessonOf(Kind kind)
{
    const QStringList titles{Examples::tr("Lesson: the maze"), Examples::tr("Lesson: the rook"),
                             Examples::tr("Lesson: the sudoku")};
    return {titles.at(static_cast<int>(kind)),
            QString("lessons/%1.%2.gridwright").arg(toQString(kindName(kind)), languageInUse())};
}

Example robotTasks()
{
    return {Examples::tr("Twelve tasks for the robot"),
            QString("lessons/robot.%1.gridwright").arg(languageInUse())};
}

Example examTasks()
{
    return {Examples::tr("Thirty exam tasks"), QString("lessons/exam.%1.gridwright").arg(languageInUse())};
}

std::vector<Example> examplesOf(Kind kind)
{
    switch (kind) {
    case Kind::Maze:
        return {{Examples::tr("Maze 7×5"), "examples/maze-7x5.txt"},
                {Examples::tr("Maze 4×3"), "examples/maze-4x3.txt"},
                {Examples::tr("Maze 5×2"), "examples/maze-5x2.txt"}};
    case Kind::Rook:
        return {{Examples::tr("Rook in the middle"), "examples/rook-middle.txt"},
                {Examples::tr("Rook in a corner"), "examples/rook-corner.txt"},
                {Examples::tr("Rook behind bishops"), "examples/rook-blocked.txt"}};
    case Kind::Sudoku: break;
    }
    return {{Examples::tr("Sudoku without conflicts"), "examples/sudoku-valid.txt"},
            {Examples::tr("Sudoku with a column conflict"), "examples/sudoku-column.txt"},
            {Examples::tr("Sudoku with a box conflict"), "examples/sudoku-box.txt"}};
}

} // namespace gridwright
