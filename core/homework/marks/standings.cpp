#include "core/homework/marks/standings.h"

#include "core/support/messages.h"

#include <QCoreApplication>
#include <QSet>

namespace gridwright {

namespace {

struct Remarks {
    Q_DECLARE_TR_FUNCTIONS(Remarks)
};

using Group = Standing::Group;

Standing standingByTests(const ClassWork& work, int row, const Scale& scale)
{
    const Submission& submission = work.rows()[row];
    if (submission.state == Submission::State::Absent)
        return {Group::Absent};
    // The starter of a task that a pupil has left is no reason to wait.
    if (submission.state == Submission::State::Stray)
        return {submission.pupil.isEmpty() || (work.tasks().size() > 1 && submission.task) ? Group::Other
                                                                                           : Group::Waiting};
    const auto report = work.reports.find(row);
    if (report == work.reports.end())
        return {Group::Untested};
    if (submission.mayBeHelper && report->verdict != Verdict::Passed)
        return {.group = Group::Waiting,
                .remarks = {
                    Remarks::tr("Another program asks for this file, so it may be only a part of that.")}};
    if (!report->percent && report->verdict == Verdict::Passed)
        return {.group = Group::Waiting, .remarks = {reasonOf(*report)}};
    if (!report->percent)
        return {Group::Waiting};
    return {Group::Marked, scale.markFor(*report->percent), report->percent};
}

Standing standingOfRow(const ClassWork& work, int row, const Scale& scale)
{
    Standing standing = standingByTests(work, row, scale);
    const Note note = work.noteOn(row);
    if (!note.mark.isEmpty())
        standing = {Group::Marked, note.mark,
                    note.mark == standing.mark ? standing.percent : scale.percentFor(note.mark), true};
    if (!note.mended.isEmpty())
        standing.remarks << Remarks::tr("Your mended copy is tested.");

    const std::optional<Note> outdated = work.outdatedNoteOn(row);
    if (outdated && !outdated->mark.isEmpty())
        return {
            .group = Group::Waiting,
            .remarks = {Remarks::tr("You gave %1 before the work or the task changed.").arg(outdated->mark)}};
    if (outdated)
        standing.remarks << Remarks::tr(
            "Your comment is from before the work or the task changed, and is not sent.");
    return standing;
}

bool isOpen(const QList<int>& rows, const QList<Standing>& standings)
{
    return std::ranges::any_of(rows,
                               [&standings](int row) { return standings[row].group <= Group::Untested; });
}

/// The best of a pupil's rows for a task counts, once no other could be better.
void settleTask(TaskResult& task, const ClassWork& work, QList<Standing>& standings)
{
    const auto isProgram = [&work](int row) { return work.rows()[row].state == Submission::State::Program; };
    std::ranges::stable_sort(task.rows, std::greater(), [&](int row) {
        return std::tuple(standings[row].isOwn, standings[row].percent, isProgram(row));
    });
    const int first = task.rows.front();
    const Standing best = standings[first];
    const bool hasProgram = std::ranges::any_of(task.rows, isProgram);

    for (const int row : task.rows.sliced(1)) {
        Standing& other = standings[row];
        const bool isSameHandIn = work.rows()[row].root == work.rows()[first].root;
        const bool isOverruled = best.percent == 100 || (best.isOwn && isSameHandIn)
                                 || (hasProgram && work.rows()[row].state == Submission::State::Stray);
        if (other.group == Group::Waiting && isOverruled && !work.outdatedNoteOn(row))
            other.group = Group::Other;
        else if (other.group == Group::Marked && best.isOwn && !other.isOwn && other.percent > best.percent
                 && other.mark != best.mark)
            other = {.group = Group::Waiting,
                     .remarks = {
                         Remarks::tr("The tests give %1, but you gave %2 for another file of this pupil's.")
                             .arg(other.mark, best.mark)}};
    }
    if (!isOpen(task.rows, standings))
        task.mark = best.mark;
}

void settle(PupilResult& pupil, const ClassWork& work, QList<Standing>& standings)
{
    pupil.tasks.resize(work.tasks().size());
    QList<int> ofNoTask;
    for (const int row : std::exchange(pupil.rows, {})) {
        const std::optional<int> task = work.tasks().size() == 1 ? 0 : work.rows()[row].task;
        (task ? pupil.tasks[*task].rows : ofNoTask) << row;
    }
    for (TaskResult& task : pupil.tasks) {
        if (!task.rows.isEmpty())
            settleTask(task, work, standings);
        pupil.rows << task.rows;
    }
    for (const int row : std::as_const(ofNoTask)) {
        if (work.rows()[row].state == Submission::State::Stray && !pupil.rows.isEmpty())
            standings[row].group = Group::Other;
    }
    pupil.rows << ofNoTask;
    pupil.waits = isOpen(pupil.rows, standings);
}

QList<PupilResult> pupilsOf(const ClassWork& work)
{
    QList<PupilResult> pupils;
    QHash<QString, qsizetype> places;
    const auto placeOf = [&](const QString& name) {
        if (!places.contains(name)) {
            places.insert(name, pupils.size());
            pupils << PupilResult{name};
        }
        return places[name];
    };
    for (const ListedPupil& listed : work.list().pupils)
        placeOf(listed.name);
    for (int row = 0; row < work.rowCount(); ++row) {
        if (const QString& name = work.rows()[row].pupil; !name.isEmpty()) {
            const qsizetype place = placeOf(name);
            pupils[place].rows << row;
        }
    }
    return pupils;
}

/// Swapping two keywords looks like swapping two names, so the tests have to agree too.
void remarkOnCopies(const ClassWork& work, QList<Standing>& standings)
{
    constexpr qsizetype mostNamed = 5;
    QHash<std::pair<QByteArray, int>, QList<int>> alike;
    for (const auto& [row, report] : work.reports.asKeyValueRange()) {
        if (!work.likenessOf(row).isEmpty())
            alike[{work.likenessOf(row), report.passed}] << row;
    }
    for (const QList<int>& rows : std::as_const(alike)) {
        QStringList names;
        for (const int row : rows)
            names << work.rows()[row].pupil;
        names.removeDuplicates();
        if (names.size() < 2)
            continue;
        for (const int row : rows) {
            QStringList others = names.mid(0, mostNamed + 2);
            others.removeOne(work.rows()[row].pupil);
            if (others.size() > mostNamed)
                others = others.first(mostNamed) << "…";
            standings[row].remarks
                << Remarks::tr("The same but for names, spaces and comments: %1.").arg(others.join(", "));
        }
    }
}

} // namespace

Standings standingsOf(const ClassWork& work)
{
    const Scale scale = work.book.scale();
    Standings standings{{}, pupilsOf(work)};
    for (int row = 0; row < work.rowCount(); ++row)
        standings.rows << standingOfRow(work, row, scale);
    for (PupilResult& pupil : standings.pupils)
        settle(pupil, work, standings.rows);
    remarkOnCopies(work, standings.rows);
    return standings;
}

QList<std::pair<QString, int>> causesIn(const ClassWork& work)
{
    QMap<QString, QSet<QString>> pupils;
    for (const auto& [row, report] : work.reports.asKeyValueRange()) {
        if (const QString cause = toQString(report.cause); !cause.isEmpty())
            pupils[cause] << work.rows()[row].pupil;
    }
    QList<std::pair<QString, int>> causes;
    for (const auto& [cause, names] : pupils.asKeyValueRange())
        causes.emplaceBack(cause, names.size());
    std::ranges::stable_sort(causes, std::greater(), &std::pair<QString, int>::second);
    return causes;
}

} // namespace gridwright
