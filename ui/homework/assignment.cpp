#include "ui/homework/assignment.h"

#include "core/exercise/input_form.h"
#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/homework/folder_writing.h"
#include "core/homework/grader.h"
#include "core/homework/self_check.h"
#include "core/homework/starters.h"
#include "core/homework/statement.h"
#include "core/programs/languages/language.h"
#include "core/programs/robot_marking.h"
#include "core/support/messages.h"
#include "ui/paint/pictures.h"
#include "ui/paint/text_pages.h"

#include <QCoreApplication>
#include <QDir>
#include <QImage>

namespace gridwright {
namespace {

struct Assignment {
    Q_DECLARE_TR_FUNCTIONS(Assignment)
};

QByteArray exerciseStatement(const Exercise& exercise, Entries own, const QString& wording)
{
    TextPages pages(Assignment::tr("Homework: %1").arg(homeworkTitleOf(exercise.kind)));
    pages.addParagraph(wording);
    pages.addParagraph(
        Assignment::tr("Write a program that gets a board as text and gives the answer for it."));
    pages.addParagraph(toQString(exercise.statement));
    pages.addHeading(Assignment::tr("What to write"));
    pages.addParagraph(Assignment::tr(
        "Take the starter in your language: solution.py, solution.cpp, solution.pas or Solution.java. Finish its function, and hand in that one file."));
    pages.addParagraph(toQString(exercise.signature),
                       Assignment::tr("The function %1.").arg(functionNameOf(exercise.kind)));
    pages.addParagraph(inputSentence(exercise.kind), Assignment::tr("Input."));
    pages.addParagraph(outputSentence(exercise.kind), Assignment::tr("Output."));
    pages.addHeading(Assignment::tr("How to check yourself"));
    pages.addParagraph(Assignment::tr(
        "Run the first command for solution.py. For another language, compile your program and name it, as in the second."));
    pages.addCode("python check.py\npython check.py solution.exe");
    pages.addHeading(Assignment::tr("Examples"));
    for (const Entry& example : examplesFor(exercise, own)) {
        if (const Result<QImage> picture = renderImage(example, {.overlays = {.codes = true}}))
            pages.addPicture(*picture, toQString(inputText(example.board, {})));
        pages.addParagraph(answerText(exercise, example.board), Assignment::tr("Answer:"));
    }
    return pages.pdf();
}

QByteArray robotStatement(Entries fields, const RobotSuite& suite, const QString& wording)
{
    const Caption& caption = fields.front().caption;
    TextPages pages(Assignment::tr("Homework: %1")
                        .arg(caption.title.empty() ? Assignment::tr("the robot") : toQString(caption.title)));
    pages.addParagraph(wording);
    pages.addParagraph(toQString(caption.notes));
    if (fields.front().robot->stretches)
        pages.addParagraph(
            Assignment::tr("The program has to work on longer and shorter fields of the same form too."));
    pages.addHeading(Assignment::tr("What to write"));
    pages.addParagraph(Assignment::tr(
        "Finish solution.kum or solution.py, and hand in that one file. The fields open in KuMir, and task.gridwright opens in Gridwright."));
    if (suite.tests.empty()) {
        pages.addParagraph(Assignment::tr("This command checks solution.py, and needs only Python."));
        pages.addCode("python check.py");
    }
    for (int number = 0; const TestField& each : suite.fields) {
        if (!each.key.empty() || std::cmp_greater(++number, mostExamples))
            continue;
        Maze done = each.field;
        for (const Cell cell : each.target.painted) {
            Floor floor = done.marks().floors.at(cell);
            floor.painted = true;
            done.marks().floors.set(cell, floor);
        }
        pages.addHeading(done == each.field ? Assignment::tr("Example %1").arg(number)
                                            : Assignment::tr("Example %1, before and after").arg(number));
        for (const Maze& field : done == each.field ? std::vector{done} : std::vector{each.field, done}) {
            if (const Result<QImage> picture = renderImage({field}, {.overlays = {.answer = false}}))
                pages.addPicture(*picture);
        }
    }
    return pages.pdf();
}

Status addBoardsFile(ProgramFiles& files, const QString& name, Entries entries)
{
    const Result<Encoded> encoded = encodeBoards(entries, newFile(name, *formatForPath(name, entries)));
    if (encoded)
        files.insert(name, QByteArray::fromStdString(encoded->bytes));
    return encoded ? Status() : failure(encoded);
}

} // namespace

Result<ProgramFiles> exerciseHomework(const Exercise& exercise, Entries own, const QString& wording)
{
    if (const Result<TestSuite> usable = suiteOf(exercise, own); !usable)
        return failure(usable);
    ProgramFiles files = selfCheckFiles(exercise, examplesFor(exercise, own));
    files.insert(statementName(), exerciseStatement(exercise, own, wording));
    for (const ProgramLanguage* language : allProgramLanguages()) {
        const QString& suffix = language->suffixes.front();
        files.insert((language == &javaLanguage() ? "Solution." : "solution.") + suffix,
                     starterFor(exercise, suffix));
    }
    return files;
}

Result<ProgramFiles> robotHomework(Entries fields, const QString& wording, bool isSandboxed,
                                   const Progress& progress)
{
    const Result<RobotSuite> suite = suiteOfTask(fields, *fields.front().robot, isSandboxed, progress);
    if (!suite)
        return failure(suite);
    ProgramFiles files = suite->tests.empty() ? selfCheckFiles(*suite) : ProgramFiles();
    files.insert(statementName(), robotStatement(fields, *suite, wording));
    files.insert("solution.kum", robotStarterFor(RobotLanguage::Kumir));
    files.insert("solution.py", robotStarterFor(RobotLanguage::Python));

    std::vector<Entry> handedOut;
    for (const Entry& field : fields) {
        handedOut.push_back({field.board, field.caption});
        if (const Status added =
                addBoardsFile(files, QString("field-%1.fil").arg(handedOut.size()), {&handedOut.back(), 1});
            !added)
            return failure(added);
    }
    handedOut.front().robot =
        StoredTask({.program = {RobotLanguage::Kumir, robotStarterFor(RobotLanguage::Kumir).toStdString()}});
    const Status added = addBoardsFile(files, "task.gridwright", handedOut);
    return added ? Result<ProgramFiles>(files) : failure(added);
}

Status writeHomework(const QString& folder, const ProgramFiles& files)
{
    for (const QString& name : files.keys()) {
        const QString path = QDir(folder).filePath(name);
        const Result<DecodedText> old =
            name.startsWith("solution.", Qt::CaseInsensitive) ? readFileText(path) : cancelled();
        if (old && !isHandedOut(name, QByteArray::fromStdString(old->utf8)))
            return failure(
                Message::tr("%1 has somebody's work in it, and would be replaced; choose another folder")
                    .arg(toMessage(name)));
    }
    return writeFolder(folder, files);
}

} // namespace gridwright
