#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/homework/robot/packed_fields.h"
#include "core/homework/robot/robot_assignment.h"
#include "core/homework/self_check.h"
#include "core/robot/exam/turning.h"
#include "core/support/messages.h"

#include <QCoreApplication>
#include <QDirIterator>

namespace gridwright {

namespace {

struct RobotHandout {
    Q_DECLARE_TR_FUNCTIONS(RobotHandout)
};

ProgramFiles robotSelfCheck(const std::vector<TestField>& fields, const QString& taskSuffix)
{
    constexpr int widestPicture = 38;
    QJsonArray tests;
    for (const TestField& test : fields) {
        const Entry entry{test.field};
        QJsonObject json = fieldJson(test);
        const bool isSmall = std::max(test.field.size().width, test.field.size().height) <= widestPicture;
        const Result<Encoded> picture =
            isSmall ? encodeBoards({&entry, 1}, {.format = formatNamed("blocks")}) : Encoded();
        json.insert(u"picture", toQString(picture.value_or(Encoded()).bytes));
        tests.append(json);
    }
    QStringList modules{"homework/robot_trial.py"};
    for (QDirIterator next(":/robot", QDir::Files, QDirIterator::Subdirectories); next.hasNext();)
        modules << next.next().mid(2);
    return selfCheckFiles(robotKindName, tests, modules, taskSuffix);
}

Statement::Example exampleOf(const TestField& test, qsizetype number)
{
    Maze done = test.field;
    for (const Cell cell : test.target.painted) {
        if (!done.size().contains(cell))
            continue;
        Floor floor = done.marks().floors.at(cell);
        floor.painted = true;
        done.marks().floors.set(cell, floor);
    }
    if (test.target.ends.size() == 1 && done.size().contains(*test.target.ends.begin()))
        done.marks().start = *test.target.ends.begin();
    if (done == test.field)
        return {RobotHandout::tr("Example %1").arg(number), {done}};
    return {RobotHandout::tr("Example %1, before and after").arg(number), {test.field, done}};
}

} // namespace

QString RobotAssignment::title() const
{
    const std::string& own = m_drawn.front().caption.title;
    const QString name = own.empty() ? RobotHandout::tr("The robot") : toQString(own);
    return m_number > 0 ? QString("%1. %2").arg(QString::number(m_number), name) : name;
}

Statement RobotAssignment::statement() const
{
    const ProgramFiles files = starters();
    Statement::Section story{{}, {{toQString(m_drawn.front().caption.notes)}}};
    if (m_fields.size() > m_drawn.size())
        story.paragraphs << Statement::Paragraph{RobotHandout::tr(
            "The picture shows one field of many, and the program has to work on all that fit the statement.")};
    Statement::Section work{
        RobotHandout::tr("What to write"),
        {{RobotHandout::tr(
              "Open task.gridwright in Gridwright, write the program there, and press Hand In. Or finish %1, and hand in that file. The fields also open in KuMir.")
              .arg(files.keys().join(" / "))}}};
    if (task().variant != 0)
        work.paragraphs << Statement::Paragraph{
            .text = RobotHandout::tr("A program that you write elsewhere has to start with this line."),
            .code = variantComment(task().variant, RobotLanguage::Kumir).trimmed()};
    if (!isJudgedByCourse())
        work.paragraphs << Statement::Paragraph{
            .text = RobotHandout::tr("This command checks a program in Python, and needs nothing else."),
            .code = "python check.py " + files.lastKey()};

    Statement statement{{story, work}};
    for (const TestField& each : m_fields) {
        if (each.isDrawn && statement.examples.size() < Statement::mostExamples)
            statement.examples << exampleOf(each, statement.examples.size() + 1);
    }
    return statement;
}

ProgramFiles RobotAssignment::starters() const
{
    const QString stem = "solution" + numberSuffix();
    if (isJudgedByCourse())
        return {{stem + ".kum", QByteArray::fromStdString(task().program.text)}};
    return {{stem + ".kum", variantComment(task().variant, RobotLanguage::Kumir).toUtf8()
                                + "использовать Робот\nалг\nнач\n  \nкон\n"},
            {stem + ".py",
             variantComment(task().variant, RobotLanguage::Python).toUtf8() + "from robot import *\n\n"}};
}

Result<ProgramFiles> RobotAssignment::supplies() const
{
    ProgramFiles files = isJudgedByCourse() ? ProgramFiles() : robotSelfCheck(m_fields, numberSuffix());
    for (int number = 0; const Entry& field : m_drawn) {
        const QString name = QString("field%1-%2.fil").arg(numberSuffix()).arg(++number);
        const Entry bare{field.board};
        const Result<Encoded> encoded = encodeBoards({&bare, 1}, newFile(name, *formatNamed("kumir")));
        if (!encoded)
            return failure(encoded);
        files.insert(name, QByteArray::fromStdString(encoded->bytes));
    }
    return files;
}

// The teacher's solution goes into none of them.
std::vector<Entry> RobotAssignment::pupilsBoards() const
{
    std::vector<Entry> boards;
    boards.reserve(m_drawn.size());
    for (const Entry& field : m_drawn)
        boards.push_back({field.board, field.caption, {}, StoredTask({.continuesPrevious = true})});

    const ProgramFiles files = starters();
    const bool isPython = !isJudgedByCourse() && task().solution.language == RobotLanguage::Python;
    boards.front().robot = StoredTask(
        {.program = {isPython ? RobotLanguage::Python : RobotLanguage::Kumir,
                     (isPython ? files.last() : files.first()).toStdString()},
         .tests = isJudgedByCourse() ? task().tests : std::string(),
         .stretches = task().stretches,
         .border = m_fields.front().field.marks().isEndless ? FieldBorder::Endless : FieldBorder::Closed,
         .checks = packFields(m_fields),
         .origin = task().origin.empty() ? fingerprintOfDrawing(m_drawn) : task().origin,
         .variant = task().variant});
    return boards;
}

} // namespace gridwright
