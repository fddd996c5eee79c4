#include "ui/homework/handout.h"

#include "core/homework/exercise/judges.h"
#include "core/homework/self_check.h"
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
        if (const Result<QImage> picture =
                renderImage({board}, {.overlays = {.answer = !isOfRobot, .codes = !isOfRobot}}))
            columns << TextPages::Column{.picture = *picture};
    }
    if (!isOfRobot)
        columns << TextPages::Column{Handout::tr("Input"), example.input}
                << TextPages::Column{Handout::tr("Output"), example.output};
    pages.addFigure(example.heading, columns);
}

QByteArray statementPdf(const Assignment& assignment, const QString& wording)
{
    const Statement statement = assignment.statement();
    TextPages pages(Handout::tr("Homework: %1").arg(assignment.title()));
    pages.addParagraph(wording);
    for (const auto& [heading, paragraphs] : statement.sections) {
        pages.addHeading(heading);
        for (const auto& [text, label, code] : paragraphs) {
            pages.addParagraph(text, label);
            pages.addCode(code);
        }
    }
    for (const Statement::Example& example : statement.examples)
        addExample(pages, example);
    return pages.pdf();
}

} // namespace

Result<ProgramFiles> handoutOf(const AssignmentSource& source, const QString& judge, const QString& wording,
                               Sandbox sandbox, const Progress& progress)
{
    const Result<SharedAssignment> assignment = makeAssignment(source, sandbox, progress);
    if (!assignment)
        return failure(assignment);
    if (!judge.isEmpty()) {
        const auto* exercise = dynamic_cast<const ExerciseAssignment*>(assignment->get());
        if (!exercise)
            return failure(Message::tr("an online judge takes only the three exercises"));
        return judgePackage(judge, *exercise, wording);
    }

    Result<ProgramFiles> files = (*assignment)->supplies();
    if (files) {
        files->insert((*assignment)->starters());
        files->insert(statementName(), statementPdf(**assignment, wording));
    }
    return files;
}

} // namespace gridwright
