#include "core/homework/self_check.h"

#include "core/exercise/input_form.h"
#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/files/json.h"
#include "core/homework/statement.h"
#include "core/maze/ends.h"
#include "core/programs/robot_marking.h"
#include "core/support/messages.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonObject>

namespace gridwright {
namespace {

struct SelfCheck {
    Q_DECLARE_TR_FUNCTIONS(SelfCheck)
};

ProgramFiles checkWith(const QString& kind, const QJsonArray& tests, const QStringList& modules)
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
        {"end", SelfCheck::tr("The robot ends in the wrong cell.")}};
    ProgramFiles files{
        {"check.py", builtInFile("homework/check.py")},
        {"selfcheck/tests.json", jsonText(QJsonObject{{"kind", kind}, {"words", words}, {"tests", tests}})}};
    for (const QString& module : modules)
        files.insert("selfcheck/" + module.section('/', 1), builtInFile(module));
    return files;
}

QString colourNameOf(const Floor& floor)
{
    return floor.colour == Colour::None ? QString() : toQString(infoOf(floor.colour).name);
}

QJsonObject cellJson(const TestField& test, Cell cell)
{
    const Floor floor = test.field.marks().floors.at(cell);
    int walls = 0;
    for (const Direction way : allDirections)
        walls |= test.field.isOpen(cell, way) ? 0 : 1 << static_cast<int>(way);
    QJsonObject wanted{{"painted", static_cast<int>(test.target.painted.contains(cell))}};
    if (const auto& floors = test.target.floors) {
        const Floor after = floors->contains(cell) ? floors->at(cell) : Floor();
        wanted.insert(u"beepers", after.beepers);
        wanted.insert(u"colour", colourNameOf(after));
    }
    QJsonObject json{{"walls", walls}, {"wanted", wanted}};
    for (const auto& [name, value] :
         {std::pair<const char*, int>("painted", floor.painted),
          {"beepers", floor.beepers},
          {"dot", floor.dot},
          {"radiation", static_cast<int>(std::clamp(floor.radiation, -1e9, 1e9))},
          {"letter", floor.upperLetter != 0 ? floor.upperLetter : floor.lowerLetter}}) {
        if (value != 0)
            json.insert(name, value);
    }
    if (floor.colour != Colour::None)
        json.insert(u"colour", colourNameOf(floor));
    return json;
}

QJsonObject fieldJson(const TestField& test)
{
    const Maze& field = test.field;
    const auto fromTop = [&field](Cell cell) { return QJsonArray{cell.x, field.size().height - 1 - cell.y}; };
    QJsonArray rows;
    for (int y = field.size().height - 1; y >= 0; --y) {
        QJsonArray row;
        for (int x = 0; x < field.size().width; ++x)
            row.append(cellJson(test, {x, y}));
        rows.append(row);
    }
    QJsonArray ends;
    for (const Cell end : test.target.ends)
        ends.append(fromTop(end));
    const Entry entry{field};
    const Result<Encoded> picture = encodeBoards({&entry, 1}, {.format = formatNamed("blocks")});
    return {{"cells", rows},
            {"start", fromTop(startOf(field))},
            {"heading", static_cast<int>(Robot(field, {}).state().pose.heading())},
            {"bag", field.marks().bag},
            {"ends", ends},
            {"picture", toQString(picture.value_or(Encoded()).bytes)}};
}

} // namespace

ProgramFiles selfCheckFiles(const Exercise& exercise, Entries examples)
{
    // The random boards differ from those of the marking, so that learning these answers is of no use.
    std::vector<Board> boards = testBoards(exercise, 2);
    for (const Entry& example : examples)
        boards.push_back(example.board);
    QJsonArray tests;
    for (const Board& board : boards)
        tests.append(
            QJsonObject{{"input", toQString(inputText(board, {}))}, {"answer", answerText(exercise, board)}});
    return checkWith(toQString(kindName(exercise.kind)), tests,
                     {"homework/exercise_trial.py", "homework/checker.py", "grade/harness.py"});
}

ProgramFiles selfCheckFiles(const RobotSuite& suite)
{
    QJsonArray tests;
    for (const TestField& test : suite.fields)
        tests.append(fieldJson(test));
    QStringList modules{"homework/robot_trial.py"};
    for (QDirIterator next(":/robot", QDir::Files, QDirIterator::Subdirectories); next.hasNext();)
        modules << next.next().mid(2);
    return checkWith("robot", tests, modules);
}

} // namespace gridwright
