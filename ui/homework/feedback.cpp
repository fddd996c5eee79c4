#include "ui/homework/feedback.h"

#include "core/homework/exercise/wording.h"
#include "core/homework/hand_in/moodle.h"
#include "core/homework/marks/tables.h"
#include "core/support/messages.h"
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

void addFailedField(TextPages& pages, const Maze& field, const FieldResult& result)
{
    const RobotRun& run = result.run;
    const Cell at = run.state.pose.cell();
    const auto view = std::make_shared<const RobotView>(RobotView{.state = run.state,
                                                                  .model = run.model,
                                                                  .place = QPointF(at.x + 0.5, at.y + 0.5),
                                                                  .heading = 45.0 * run.state.pose.eighths,
                                                                  .crashSide = run.crashSide,
                                                                  .missed = result.missed,
                                                                  .extra = result.extra});
    if (const Result<QImage> picture =
            renderImage({fieldUnder(field, run.state)}, {.overlays = {.answer = false}, .robot = view}))
        pages.addFigure({}, {{.picture = *picture}});
}

void addFailedBoard(TextPages& pages, const Report& report)
{
    const Board& board = *report.counterexample;
    const Exercise& exercise = defaultExercise(kindOf(board));
    const std::optional<Claim> claim = report.run.answer.isSure ? report.run.answer.claim : std::nullopt;
    PictureOptions options;
    if (claim && exercise.marks == Exercise::Marks::Edges) {
        options.overlays.answer = false;
        options.notes = std::make_shared<const Annotations>(
            annotate(exercise.judge(board, *claim, Repeats::AreWrong), sizeOf(board)));
    }
    if (const Result<QImage> picture = renderImage({board}, options))
        pages.addFigure({},
                        {{.picture = *picture}, {Feedback::tr("Input"), report.run.result.input.left(1000)}});
    pages.addParagraph(shortTextOf(exercise.answer(board)), Feedback::tr("Expected:"));
    pages.addParagraph(claim ? shortTextOf(*claim) : Feedback::tr("no answer"), Feedback::tr("Got:"));
}

void addReport(TextPages& pages, const Program& program, const Report& report)
{
    pages.addHeading(program.fileName() + " — " + titleOf(report.verdict));
    if (report.verdict != Verdict::NotGraded)
        pages.addParagraph(Feedback::tr("%1 of %2").arg(report.passed).arg(report.total),
                           Feedback::tr("Tests passed:"));
    if (report.counterexample) {
        pages.addParagraph(Feedback::tr("This is the simplest board on which the program fails."));
        if (report.trial)
            addFailedField(pages, std::get<Maze>(*report.counterexample), report.trial->result);
        else
            addFailedBoard(pages, report);
    }
    const QString reason = reasonOf(report);
    if (reason.contains('\n'))
        pages.addCode(reason);
    else
        pages.addParagraph(reason);
    if (report.verdict == Verdict::Wrong)
        pages.addParagraph(toQString(report.cause), Feedback::tr("Likely cause:"));
    if (const QString printed = lastLinesOf(report.run.result.printed); !printed.isEmpty()) {
        pages.addParagraph(Feedback::tr("The program printed:"));
        pages.addCode(printed);
    }
    if (report.run.result.line > 0)
        pages.addListing(program.mainSource(), report.run.result.line);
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

QByteArray pagesFor(const PupilResult& pupil, const ClassWork& work)
{
    TextPages pages(pupil.name);
    pages.addParagraph(work.assignment()->title() + ", "
                       + QLocale().toString(QDate::currentDate(), QLocale::ShortFormat));
    pages.addParagraph(pupil.waits ? Feedback::tr("The teacher has yet to look at your work.") : pupil.mark,
                       Feedback::tr("Mark:"));
    pages.addParagraph(commentFor(pupil, work), Feedback::tr("The teacher's comment:"));
    for (const int row : pupil.rows) {
        addReport(pages, work.programOf(row), work.reports.value(row));
        if (!work.noteOn(row).mended.isEmpty())
            pages.addParagraph(Feedback::tr("The teacher mended the program before it was tested."));
    }
    return pages.pdf();
}

/// A pupil's work may have come from two of Moodle's assignments, and the worksheet says which is meant.
std::optional<MoodleName> moodleNameOf(const PupilResult& pupil, const ClassWork& work)
{
    const auto listed = std::ranges::find(work.list().pupils, pupil.name, &ListedPupil::name);
    std::optional<MoodleName> found;
    for (const int row : pupil.rows) {
        const std::optional<MoodleName> name = moodleNameIn(work.rows()[row].program.path);
        if (name && (!found || (listed != work.list().pupils.end() && listed->moodleId == name->id)))
            found = name;
    }
    if (!found && listed != work.list().pupils.end() && !listed->moodleId.isEmpty())
        return MoodleName{freeFileName(listed->writtenName, {}).chopped(4).replace('_', ' '),
                          listed->moodleId};
    return found;
}

} // namespace

Result<ProgramFiles> feedbackFiles(const ClassWork& work, const Progress& progress)
{
    const QList<PupilResult> pupils = standingsOf(work).pupils;
    ProgramFiles files;
    for (double done = 0; const PupilResult& pupil : pupils) {
        if (progress && !progress(done++ / static_cast<double>(pupils.size())))
            return cancelled();
        if (work.rows()[pupil.rows.front()].state == Submission::State::Absent)
            continue;
        const std::optional<MoodleName> moodle = moodleNameOf(pupil, work);
        const bool goesToMoodle = moodle && !files.contains(moodleFeedbackName(*moodle));
        files.insert(goesToMoodle ? moodleFeedbackName(*moodle) : freeFileName(pupil.name, files),
                     pagesFor(pupil, work));
    }
    return files;
}

} // namespace gridwright
