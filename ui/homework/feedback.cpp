#include "ui/homework/feedback.h"

#include "core/homework/reports.h"
#include "core/homework/statement.h"
#include "core/programs/printed_answer.h"
#include "core/programs/robot_marking.h"
#include "ui/paint/pictures.h"
#include "ui/paint/robot_view.h"
#include "ui/paint/text_pages.h"

#include <QCoreApplication>
#include <QDate>
#include <QImage>
#include <QLocale>
#include <QRegularExpression>

namespace gridwright {
namespace {

struct Feedback {
    Q_DECLARE_TR_FUNCTIONS(Feedback)
};

QString lastLinesOf(const QString& text)
{
    return text.trimmed().section('\n', -12).right(1000);
}

void addFailedField(TextPages& pages, const RobotMark& marked)
{
    const RobotRun& run = marked.result.run;
    const Cell at = run.state.pose.cell();
    const auto view = std::make_shared<const RobotView>(RobotView{.state = run.state,
                                                                  .model = run.model,
                                                                  .place = QPointF(at.x + 0.5, at.y + 0.5),
                                                                  .heading = 45.0 * run.state.pose.eighths,
                                                                  .crashSide = run.crashSide,
                                                                  .missed = marked.result.missed,
                                                                  .extra = marked.result.extra});
    if (const Result<QImage> picture = renderImage({fieldUnder(marked.field->field, run.state)},
                                                   {.overlays = {.answer = false}, .robot = view}))
        pages.addPicture(*picture);
}

void addFailedBoard(TextPages& pages, const Report& report)
{
    const Board& board = *report.counterexample;
    const Exercise& exercise = *report.exercise;
    const Result<Claim> claim =
        report.verdict == Verdict::Wrong ? claimIn(report.result.text(), exercise) : cancelled();
    PictureOptions options;
    if (claim && exercise.marks == Exercise::Marks::Edges) {
        options.overlays.answer = false;
        options.notes = std::make_shared<const Annotations>(
            annotate(exercise.judge(board, *claim, Repeats::AreWrong), sizeOf(board)));
    }
    if (const Result<QImage> picture = renderImage({board}, options))
        pages.addPicture(*picture, report.result.input.left(1000));
    pages.addParagraph(shortTextOf(exercise.answer(board)), Feedback::tr("Expected:"));
    pages.addParagraph(claim ? shortTextOf(*claim) : Feedback::tr("no answer"), Feedback::tr("Got:"));
}

void addReport(TextPages& pages, const Report& report)
{
    pages.addHeading(report.solution.fileName() + " — " + titleOf(report.verdict));
    if (report.verdict != Verdict::NotGraded)
        pages.addParagraph(Feedback::tr("%1 of %2").arg(report.passed).arg(report.total),
                           Feedback::tr("Tests passed:"));
    if (report.counterexample) {
        pages.addParagraph(Feedback::tr("This is the simplest board on which the program fails."));
        report.robot ? addFailedField(pages, *report.robot) : addFailedBoard(pages, report);
    }
    const QString reason = reasonOf(report);
    reason.contains('\n') ? pages.addCode(reason) : pages.addParagraph(reason);
    if (report.verdict == Verdict::Wrong)
        pages.addParagraph(causeOf(report), Feedback::tr("Likely cause:"));
    if (const QString printed = lastLinesOf(report.result.printed); !printed.isEmpty()) {
        pages.addParagraph(Feedback::tr("The program printed:"));
        pages.addCode(printed);
    }
    if (report.result.line > 0)
        pages.addListing(report.solution.mainSource(), report.result.line);
}

/// Windows allows fewer names than Linux does, and ignores their case.
QString freeFileName(const QString& pupil, const ProgramFiles& taken)
{
    static const QRegularExpression forbidden(
        R"((?i)[\x00-\x1F<>:"/\\|?*]|^[. ]|^(?=(con|prn|aux|nul|com\d|lpt\d)$)|^$)");
    const QString stem = pupil.left(100).replace(forbidden, "_");
    QString name = stem + ".pdf";
    for (int number = 2; taken.keys().contains(name, Qt::CaseInsensitive); ++number)
        name = stem + QString(" (%1).pdf").arg(number);
    return name;
}

} // namespace

Result<ProgramFiles> feedbackFiles(const QList<Report>& reports, const Markbook& book,
                                   const Progress& progress)
{
    const QList<QList<Report>> pupils = byPupil(reports, book);
    ProgramFiles files;
    for (double done = 0; const QList<Report>& own : pupils) {
        if (progress && !progress(done++ / static_cast<double>(pupils.size())))
            return cancelled();
        const Report& best = own.front();
        // A stray file among the solutions is nobody's work.
        if (best.solution.whyNotGraded && !isSourceName(best.solution.fileName())
            && book.noteOn(best.solution) == Note()
            && best.solution.fileName().startsWith(best.solution.pupil + '.'))
            continue;
        TextPages pages(best.solution.pupil);
        pages.addParagraph(
            (book.kind == "robot" ? Feedback::tr("The robot") : homeworkTitleOf(best.exercise->kind)) + ", "
            + QLocale().toString(QDate::currentDate(), QLocale::ShortFormat));
        pages.addParagraph(book.markOf(best), Feedback::tr("Mark:"));
        for (const Report& report : own)
            pages.addParagraph(book.noteOn(report.solution).comment, Feedback::tr("The teacher's comment:"));
        for (const Report& report : own)
            addReport(pages, report);
        files.insert(freeFileName(best.solution.pupil, files), pages.pdf());
    }
    return files;
}

} // namespace gridwright
