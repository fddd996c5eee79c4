#include "core/homework/pupils.h"

#include "core/homework/handed_files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridwright {
namespace {

/// Moodle puts a number and these words after each pupil's name.
const QRegularExpression& moodleTail()
{
    static const QRegularExpression tail(R"(_(\d+)_assignsubmission_.*$)");
    return tail;
}

bool namesNoPupil(const QString& name)
{
    static const QRegularExpression usual(
        R"(^(main|solution|program|source|src|code|task|answer|homework|hw|dz|untitled|maze|rook|sudoku|robot|helper|решение|задача|задание|дз)[ _-]?\d*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return name.contains(usual);
}

bool namesAClass(const QString& folder)
{
    static const QRegularExpression name(R"(^\d{1,2}[ _-]?\p{L}$)");
    return folder.contains(name);
}

QString withoutSuffix(const QString& name, bool isFile)
{
    return isFile || isArchiveName(name) ? QFileInfo(sourceNameOf(name)).completeBaseName() : name;
}

/// Returns the path that all the solutions lie in, with its last slash.
QString commonFolderOf(const QList<Solution>& solutions)
{
    std::optional<QString> common;
    for (const Solution& solution : solutions) {

        common = common.value_or(solution.path.left(solution.path.lastIndexOf('/') + 1));
        while (!solution.path.startsWith(*common))
            common->truncate(common->chopped(1).lastIndexOf('/') + 1);
    }
    return common.value_or(QString());
}

/// The nearest folder around a file that may be named after a pupil.
QString ownerOf(const QString& path)
{
    QStringList folders = QFileInfo(path).absolutePath().split('/');
    while (folders.size() > 1 && namesNoPupil(withoutSuffix(folders.back(), false)))
        folders.removeLast();
    return withoutSuffix(folders.back(), false);
}

} // namespace

void namePupils(QList<Solution>& solutions)
{
    const QString common = commonFolderOf(solutions);
    const auto graded =
        std::ranges::count_if(solutions, [](const Solution& each) { return !each.whyNotGraded; });
    QMultiHash<QString, QString> moodleNumbers;
    for (Solution& solution : solutions) {
        QStringList parts = solution.path.sliced(common.size()).split('/');
        const QString group =
            parts.size() > 1 && namesAClass(parts.front()) ? parts.takeFirst() + ' ' : QString();
        QString name = withoutSuffix(parts.front(), parts.size() == 1);
        // Google Classroom joins the pupil's name and the file's with a dash.
        if (QStringList halves = name.split(" - "); halves.removeIf(namesNoPupil) > 0 && !halves.isEmpty())
            name = halves.join(" - ");
        // One pupil's work may be all that there is, and then a folder around it has the name.
        if (graded <= 1 && namesNoPupil(name) && !name.contains(moodleTail()))
            name = ownerOf(solution.path);
        solution.pupil = group + (name.isEmpty() ? parts.front() : name);
        const QRegularExpressionMatch tail = moodleTail().match(solution.pupil);
        if (const QString bare = solution.pupil.left(tail.capturedStart());
            tail.hasMatch() && !moodleNumbers.contains(bare, tail.captured(1)))
            moodleNumbers.insert(bare, tail.captured(1));
    }
    for (Solution& solution : solutions) {
        const bool hasNamesake = moodleNumbers.count(QString(solution.pupil).remove(moodleTail())) > 1;
        solution.pupil.replace(moodleTail(), hasNamesake ? R"( (\1))" : "");
    }
}

} // namespace gridwright
