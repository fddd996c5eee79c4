#include "core/homework/hand_in/submissions.h"

#include "core/homework/hand_in/helpers.h"
#include "core/homework/hand_in/owners.h"

#include <QFileInfo>
#include <QSet>

namespace gridwright {

namespace {

/// The folder that all the rows lie in, with its last slash.
QString commonFolderOf(const QList<Submission*>& rows)
{
    if (rows.size() == 1)
        return rows.front()->root;
    QString common = rows.front()->program.path;
    common.truncate(common.lastIndexOf('/') + 1);
    for (const Submission* row : rows) {
        while (!row->program.path.startsWith(common))
            common.truncate(common.chopped(1).lastIndexOf('/') + 1);
    }
    return common;
}

/// For each path, how many of its first names no other path starts with.
QList<qsizetype> lengthsThatTellApart(const QList<QStringList>& paths)
{
    QHash<QStringList, int> starts;
    for (const QStringList& path : paths) {
        for (qsizetype length = 1; length <= path.size(); ++length)
            ++starts[path.first(length)];
    }
    QList<qsizetype> lengths;
    for (const QStringList& path : paths) {
        qsizetype length = 1;
        while (length < path.size() && starts[path.first(length)] > 1)
            ++length;
        lengths << length;
    }
    return lengths;
}

/// The paths that rows are named by. The files for a pupil's several tasks share one.
struct NamePaths {
    QList<QStringList> paths;
    /// For each row, the index of its path.
    QList<qsizetype> ofRows;
};

NamePaths namePathsOf(const QList<Submission*>& rows, qsizetype common, bool hasTasks)
{
    NamePaths all;
    QHash<QStringList, qsizetype> known;
    for (const Submission* row : rows) {
        QStringList path = namesInPath(row->program.path.sliced(common));
        if (hasTasks && row->task) {
            path.back() = withoutTaskNumber(path.back());
            path.removeAll(QString());
        }
        // A lone main.py has the pupil's name on its folder.
        if (path.isEmpty() || (rows.size() == 1 && path.size() == 1 && isUsualMainName(row->program.main)))
            path = {namesInPath(QFileInfo(row->program.path).absoluteFilePath()).rbegin()[1]};
        if (!hasTasks || !known.contains(path)) {
            known.insert(path, all.paths.size());
            all.paths << path;
        }
        all.ofRows << known[path];
    }
    return all;
}

/// Names each row without an owner by as much of its path as tells it apart.
void nameByPaths(QList<Submission>& rows, const ClassList& list, bool hasTasks)
{
    QList<Submission*> solutions;
    QSet<QString> taken;
    for (const ListedPupil& pupil : list.pupils)
        taken << pupil.name;
    for (Submission& row : rows) {
        taken << row.pupil;
        if (row.state != Submission::State::Stray)
            solutions << &row;
    }
    if (solutions.isEmpty())
        return;

    const qsizetype common = commonFolderOf(solutions).size();
    const auto [paths, pathOfRow] = namePathsOf(solutions, common, hasTasks);
    QHash<QStringList, int> counts;
    for (const QStringList& path : paths)
        ++counts[path];
    // The only file in the folder of a class would otherwise be named after the class.
    const QList<qsizetype> lengths = lengthsThatTellApart(paths);
    QList<qsizetype> sorted = lengths;
    std::ranges::sort(sorted);
    const qsizetype usual = sorted[(sorted.size() - 1) / 2];

    QHash<qsizetype, QString> names;
    for (qsizetype index = 0; index < solutions.size(); ++index) {
        Submission& row = *solutions[index];
        const qsizetype own = pathOfRow[index];
        if (!row.pupil.isEmpty())
            continue;
        if (!names.contains(own)) {
            QString name = paths[own].mid(0, std::max(lengths[own], usual)).join(' ');
            if (counts[paths[own]] > 1 || taken.contains(name))
                name = row.program.path.sliced(common).replace('/', ' ');
            for (int number = 2; taken.contains(name); ++number)
                name = row.program.fileName() + QString(" (%1)").arg(number);
            taken << name;
            names.insert(own, name);
        }
        row.pupil = names[own];
    }
}

void addAbsent(QList<Submission>& rows, const ClassList& list)
{
    QSet<QString> present;
    for (const Submission& row : std::as_const(rows))
        present << row.pupil;
    for (const ListedPupil& pupil : list.pupils) {
        if (!present.contains(pupil.name))
            rows << Submission{.state = Submission::State::Absent,
                               .pupil = pupil.name,
                               .why = Message::tr("nothing has been handed in")};
    }
}

} // namespace

QList<Submission> submissionsOf(const QList<HandedSource>& files, const QHash<QString, QString>& owners,
                                const ClassList& list, int tasks)
{
    const QList<FileUse> uses = usesOf(files, owners);
    QList<Submission> rows;
    for (qsizetype index = 0; index < files.size(); ++index) {
        const HandedSource& file = files[index];
        if (uses[index].isPart)
            continue;

        Submission row{.pupil = owners.value(file.path),
                       .program = {file.path, uses[index].files, file.name},
                       .paths = QStringList{file.path} + uses[index].helpers,
                       .root = file.root,
                       .mayBeHelper = uses[index].mayBeHelper};
        if (!file.source) {
            row.state = file.isStray ? Submission::State::Stray : Submission::State::Unfit;
            row.why = file.source.error().message;
        }
        if (tasks == 1 || file.task < tasks)
            row.task = tasks == 1 ? 0 : file.task;
        if (!row.task && row.state == Submission::State::Program) {
            row.state = Submission::State::Unfit;
            row.why =
                Message::tr("it is not clear which task it is for; its name should end as solution-2 does");
        }
        if (owners.contains(file.path) && row.pupil.isEmpty()) {
            row.state = Submission::State::Stray;
            row.why = Message::tr("you have set it aside");
        }
        rows << row;
    }
    nameByPaths(rows, list, tasks > 1);
    addAbsent(rows, list);
    return rows;
}

} // namespace gridwright
