#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/homework/robot/field_json.h"
#include "core/homework/self_check.h"
#include "core/support/messages.h"

#include <QCoreApplication>
#include <QDirIterator>

namespace gridwright {

namespace {

struct RobotHandout {
    Q_DECLARE_TR_FUNCTIONS(RobotHandout)
};

Status addBoardsFile(ProgramFiles& files, const QString& name, Entries entries)
{
    const Result<Encoded> encoded = encodeBoards(entries, newFile(name, *formatForPath(name, entries)));
    if (!encoded)
        return failure(encoded);
    files.insert(name, QByteArray::fromStdString(encoded->bytes));
    return {};
}

ProgramFiles robotSelfCheck(const std::vector<TestField>& fields)
{
    QJsonArray tests;
    for (const TestField& test : fields) {
        const Entry entry{test.field};
        QJsonObject json = fieldJson(test);
        json.insert(
            u"picture",
            toQString(
                encodeBoards({&entry, 1}, {.format = formatNamed("blocks")}).value_or(Encoded()).bytes));
        tests.append(json);
    }
    QStringList modules{"homework/robot_trial.py"};
    for (QDirIterator next(":/robot", QDir::Files, QDirIterator::Subdirectories); next.hasNext();)
        modules << next.next().mid(2);
    return selfCheckFiles(robotKindName, tests, modules);
}

Statement::Example exampleOf(const TestField& test, qsizetype number)
{
    Maze done = test.field;
    for (const Cell cell : test.target.painted) {
        Floor floor = done.marks().floors.at(cell);
        floor.painted = true;
        done.marks().floors.set(cell, floor);
    }
    if (test.target.ends.size() == 1)
        done.marks().start = *test.target.ends.begin();
    if (done == test.field)
        return {RobotHandout::tr("Example %1").arg(number), {done}};
    return {RobotHandout::tr("Example %1, before and after").arg(number), {test.field, done}};
}

} // namespace

QString RobotAssignment::title() const
{
    const std::string& own = m_drawn.front().caption.title;
    return own.empty() ? RobotHandout::tr("The robot") : toQString(own);
}

Statement RobotAssignment::statement() const
{
    Statement::Section task{{}, {{toQString(m_drawn.front().caption.notes)}}};
    if (m_drawn.front().robot->stretches)
        task.paragraphs << Statement::Paragraph{
            RobotHandout::tr("The program has to work on longer and shorter fields of the same form too.")};
    Statement::Section work{
        RobotHandout::tr("What to write"),
        {{RobotHandout::tr(
            "Finish solution.kum or solution.py, and hand in that one file. The fields open in KuMir, and task.gridwright opens in Gridwright.")}}};
    if (m_courseTest.empty())
        work.paragraphs << Statement::Paragraph{
            .text = RobotHandout::tr("This command checks solution.py, and needs only Python."),
            .code = "python check.py"};

    Statement statement{{task, work}};
    for (const TestField& each : m_fields) {
        if (each.key.empty() && statement.examples.size() < Statement::mostExamples)
            statement.examples << exampleOf(each, statement.examples.size() + 1);
    }
    return statement;
}

ProgramFiles RobotAssignment::starters() const
{
    return {{"solution.kum", "использовать Робот\nалг\nнач\n  \nкон\n"},
            {"solution.py", "from robot import *\n\n"}};
}

// The teacher's solution goes into none of the files.
Result<ProgramFiles> RobotAssignment::supplies() const
{
    ProgramFiles files = m_courseTest.empty() ? robotSelfCheck(m_fields) : ProgramFiles();
    std::vector<Entry> handedOut;
    for (const Entry& field : m_drawn) {
        handedOut.push_back({field.board, field.caption});
        if (const Status added =
                addBoardsFile(files, QString("field-%1.fil").arg(handedOut.size()), {&handedOut.back(), 1});
            !added)
            return failure(added);
    }
    handedOut.front().robot =
        StoredTask({.program = {RobotLanguage::Kumir, starters().value("solution.kum").toStdString()}});
    if (const Status added = addBoardsFile(files, "task.gridwright", handedOut); !added)
        return failure(added);
    return files;
}

} // namespace gridwright
