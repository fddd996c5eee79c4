#include "ui/homework/feedback.h"

#include "core/homework/exercise/wording.h"
#include "core/homework/hand_in/moodle.h"
#include "core/homework/marks/tables.h"
#include "core/support/messages.h"
#include "ui/paint/board_painter.h"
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

/// A long field is shown only around the place where the run went wrong.
void addFailedField(TextPages& pages, const Maze& field, const FieldTrial& trial)
{
    constexpr Size largest{26, 16};
    constexpr double cellPixels = 44;
    const FieldResult& result = trial.result;
    const Cell robot = result.run.state.pose.cell();
    RobotView view{.state = result.run.state,
                   .model = result.run.model,
                   .place = QPointF(robot.x + 0.5, robot.y + 0.5),
                   .heading = 45.0 * result.run.state.pose.eighths,
                   .crashSide = result.run.crashSide};
    Cell focus = robot;
    if (result.run.hasSucceeded()) {
        std::tie(view.missed, view.extra) = std::pair(result.missed, result.extra);
        const std::vector<Cell>& wrong = view.missed.empty() ? view.extra : view.missed;
        if (!wrong.empty())
            focus = std::ranges::min(wrong, {}, std::bind_front(stepsApart, robot));
    }
    if (trial.variation)
        view.dimensions = {trial.variation->dimension};

    const Size shown{std::min(field.size().width, largest.width),
                     std::min(field.size().height, largest.height)};
    const CellRange corners{{}, {field.size().width - shown.width, field.size().height - shown.height}};
    const Cell first = corners.nearestTo(focus - Cell{shown.width / 2, shown.height / 2});
    QImage picture((QSizeF(shown.width + 0.5, shown.height + 0.5) * cellPixels).toSize(),
                   QImage::Format_RGB32);
    picture.fill(Theme::light().paper);
    QPainter painter(&picture);
    Canvas canvas(painter,
                  {QPointF(0.25 - first.x, shown.height + 0.25 + first.y) * cellPixels, cellPixels, true},
                  Theme::light(), picture.rect());
    paintBoard(canvas, fieldUnder(field, view.state),
               {.overlays = {.answer = false, .labels = false}, .look = {Look::Style::Grid}, .robot = &view});
    painter.end();
    pages.addFigure({}, {{.picture = picture}});
    if (shown != field.size())
        pages.addParagraph(Feedback::tr("The field has %1×%2 cells, and this is a part of it.")
                               .arg(field.size().width)
                               .arg(field.size().height));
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
    if (report.percent && !report.points)
        pages.addParagraph(Feedback::tr("%1 of %2").arg(report.passed).arg(report.total),
                           Feedback::tr("Tests passed:"));
    if (report.counterexample) {
        pages.addParagraph(Feedback::tr("This is the simplest board on which the program fails."));
        if (report.trial)
            addFailedField(pages, std::get<Maze>(*report.counterexample), *report.trial);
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
    pages.addParagraph(work.title() + ", " + QLocale().toString(QDate::currentDate(), QLocale::ShortFormat));
    for (qsizetype index = 0; index < pupil.tasks.size(); ++index) {
        QString mark = pupil.tasks[index].mark;
        if (mark.isEmpty())
            mark = pupil.waits ? Feedback::tr("The teacher has yet to look at your work.") : "—";
        pages.addParagraph(mark, pupil.tasks.size() > 1 ? work.tasks()[index]->title() + ':'
                                                        : Feedback::tr("Mark:"));
    }
    pages.addParagraph(commentFor(pupil, work), Feedback::tr("The teacher's comment:"));
    for (const int row : pupil.rows) {
        if (work.tasks().size() > 1 && work.rows()[row].task)
            pages.addChapter(work.assignmentOf(row)->title(), false);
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
