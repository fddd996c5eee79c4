#include "ui/homework/handout.h"

#include "core/files/files.h"
#include "core/files/native_format.h"
#include "core/homework/exercise/judges.h"
#include "core/homework/self_check.h"
#include "core/robot/exam/turning.h"
#include "ui/paint/pictures.h"
#include "ui/paint/text_pages.h"

#include <QCoreApplication>
#include <QImage>

namespace gridwright {

namespace {

struct Handout {
    Q_DECLARE_TR_FUNCTIONS(Handout)
};

void addExample(TextPages& pages, const Statement::Example& example)
{
    const bool isOfRobot = example.input.isEmpty();
    QList<TextPages::Column> columns;
    for (const Board& board : example.pictures) {
        if (const Result<QImage> picture = renderImage(
                {board}, {.overlays = {.answer = !isOfRobot, .codes = !isOfRobot, .labels = !isOfRobot}}))
            columns << TextPages::Column{.picture = *picture};
    }
    if (!isOfRobot)
        columns << TextPages::Column{Handout::tr("Input"), example.input}
                << TextPages::Column{Handout::tr("Output"), example.output};
    pages.addFigure(example.heading, columns);
}

void addStatement(TextPages& pages, const Statement& statement)
{
    for (const auto& [heading, paragraphs] : statement.sections) {
        pages.addHeading(heading);
        for (const auto& [text, label, code] : paragraphs) {
            pages.addParagraph(text, label);
            pages.addCode(code);
        }
    }
    for (const Statement::Example& example : statement.examples)
        addExample(pages, example);
}

QByteArray statementPdf(const Homework& homework, const QString& wording)
{
    TextPages pages(homework.size() > 1 ? Handout::tr("Homework")
                                        : Handout::tr("Homework: %1").arg(homework.front()->title()));
    pages.addParagraph(wording);
    for (const SharedAssignment& task : homework) {
        if (homework.size() > 1)
            pages.addChapter(task->title(), task != homework.front());
        addStatement(pages, task->statement());
    }
    return pages.pdf();
}

Result<ProgramFiles> filesForPupils(const Homework& homework, const QString& wording)
{
    ProgramFiles files{{statementName(), statementPdf(homework, wording)}};
    std::vector<Entry> boards;
    for (const SharedAssignment& task : homework) {
        const Result<ProgramFiles> supplies = task->supplies();
        if (!supplies)
            return failure(supplies);
        files.insert(*supplies);
        files.insert(task->starters());
        std::ranges::move(task->pupilsBoards(), std::back_inserter(boards));
    }
    if (boards.empty())
        return files;
    const Result<Encoded> document = encodeBoards(boards, {.format = &nativeFormat()});
    if (!document)
        return failure(document);
    files.insert("task.gridwright", QByteArray::fromStdString(document->bytes));
    return files;
}

Result<AssignmentSource> turnedSource(const AssignmentSource& source, Variant variant)
{
    AssignmentSource turned{source.kindName};
    for (const Entries fields : source.robotTasks()) {
        Result<std::vector<Entry>> own = variant.ofTask(fields);
        if (!own)
            return failure(own);
        RobotTask task = *own->front().robot;
        task.origin = fingerprintOfDrawing(fields);
        task.variant = variant.number;
        own->front().robot = StoredTask(task);
        std::ranges::move(*own, std::back_inserter(turned.boards));
    }
    return turned;
}

Result<ProgramFiles> variantsForPupils(const AssignmentSource& source, const HandoutOptions& options,
                                       Sandbox sandbox, const Progress& progress)
{
    ProgramFiles files;
    for (Variant variant; variant.number < options.variants; ++variant.number) {
        const Result<AssignmentSource> turned = turnedSource(source, variant);
        const Result<Homework> homework = turned ? makeHomework(*turned, sandbox, progress) : failure(turned);
        const QString name = Handout::tr("Variant %1").arg(variant.number + 1);
        const Result<ProgramFiles> own =
            homework ? filesForPupils(*homework, (name + ". " + options.wording).trimmed())
                     : failure(homework);
        if (!own)
            return failure(own);
        for (const auto& [path, bytes] : own->asKeyValueRange())
            files.insert(name + '/' + path, bytes);
    }
    return files;
}

} // namespace

Result<ProgramFiles> handoutOf(const AssignmentSource& source, const HandoutOptions& options, Sandbox sandbox,
                               const Progress& progress)
{
    if (!options.judge.isEmpty() && source.kindName == robotKindName)
        return failure(Message::tr("an online judge takes only the three exercises"));
    if (options.variants > 1)
        return variantsForPupils(source, options, sandbox, progress);
    const Result<Homework> homework = makeHomework(source, sandbox, progress);
    if (!homework)
        return failure(homework);
    if (options.judge.isEmpty())
        return filesForPupils(*homework, options.wording);
    return judgePackage(options.judge, dynamic_cast<const ExerciseAssignment&>(*homework->front()),
                        options.wording);
}

} // namespace gridwright
