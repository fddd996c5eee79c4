#include "core/homework/markbook.h"

#include "core/programs/robot_marking.h"
#include "core/support/messages.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

namespace gridwright {
namespace {

/// The language counts, because a saved report holds finished sentences.
QString fingerprintOf(const Solution& solution, const TestSuite& suite, const RunSettings& settings)
{
    QByteArray all;
    QDataStream stream(&all, QIODevice::WriteOnly);
    stream << QCoreApplication::applicationVersion() << languageInUse() << suite.digest << settings.function
           << settings.input << solution.fileName() << solution.files;
    return QCryptographicHash::hash(all, QCryptographicHash::Sha256).toHex();
}

} // namespace

QString Markbook::keyOf(const Solution& solution) const
{
    return kind + ':'
           + QFileInfo(path).absoluteDir().relativeFilePath(QFileInfo(solution.path).absoluteFilePath());
}

QString Markbook::markOfTests(const Report& report) const
{
    // A program may give the right answer in words that only the teacher understands.
    const bool isUnread = report.verdict == Verdict::Wrong && report.way && report.result.text().isEmpty()
                          && !report.result.printed.trimmed().isEmpty();
    if (isUnread || report.verdict == Verdict::NotGraded || report.result.end == RunResult::End::OtherDialect)
        return {};
    if (report.robot && scale.steps.isEmpty())
        return QString::number(report.robot->mark);
    return (scale.steps.isEmpty() ? Scale::usual() : scale).markFor(report.passed, report.total);
}

QString Markbook::markOf(const Report& report) const
{
    const QString own = noteOn(report.solution).mark;
    return own.isEmpty() ? markOfTests(report) : own;
}

void Markbook::remember(const QList<Report>& latest, const TestSuite& suite)
{
    reports.clear();
    for (const Report& report : latest) {
        // A busy computer may be to blame for a timeout, and a missing compiler may be installed.
        if (report.verdict != Verdict::Timeout && report.verdict != Verdict::NotGraded
            && report.result.end != RunResult::End::Unusable)
            reports.insert(fingerprintOf(report.solution, suite, settings), report);
    }
}

void gradeChanged(const QList<Solution>& solutions, const TestSuite& suite, const Markbook& book,
                  const std::function<void(int, const Report&)>& done, const Progress& progress)
{
    QList<Solution> changed;
    QList<int> indices;
    for (int index = 0; const Solution& solution : solutions) {
        if (const auto kept = book.reports.find(fingerprintOf(solution, suite, book.settings));
            kept != book.reports.end()) {
            Report report = *kept;
            report.solution = solution;
            done(index, report);
        } else {
            changed << solution;
            indices << index;
        }
        ++index;
    }
    gradeAll(
        changed, suite, book.settings, [&](int index, const Report& report) { done(indices[index], report); },
        progress);
}

QList<QList<Report>> byPupil(const QList<Report>& reports, const Markbook& book)
{
    QList<QList<Report>> pupils;
    QHash<QString, qsizetype> places;
    for (const Report& report : reports) {
        if (!places.contains(report.solution.pupil)) {
            places.insert(report.solution.pupil, pupils.size());
            pupils.emplaceBack();
        }
        pupils[places.value(report.solution.pupil)] << report;
    }
    // The teacher's own mark comes before any that tests gave.
    const auto rank = [&book](const Report& report) {
        return std::tuple(!book.noteOn(report.solution).mark.isEmpty(), report.verdict != Verdict::NotGraded,
                          report.robot ? report.robot->mark : 0, report.passed);
    };
    for (QList<Report>& own : pupils)
        std::ranges::stable_sort(own, std::greater(), rank);
    return pupils;
}

} // namespace gridwright
