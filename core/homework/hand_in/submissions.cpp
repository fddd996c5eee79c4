#include "core/homework/hand_in/submissions.h"

#include "core/homework/hand_in/helpers.h"
#include "core/homework/hand_in/owners.h"

#include <QFileInfo>
#include <QSet>

namespace gridwright {

namespace {

/// The folder that all the rows lie in, with its last slash.
QString commonFolderOf(const QList<const Submission*>& rows)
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

/// Names each row without an owner by as much of its path as tells it apart.
void nameByPaths(QList<Submission>& rows, const ClassList& list)
{
    QList<const Submission*> solutions;
    QList<Submission*> unnamed;
    QSet<QString> taken;
    for (const ListedPupil& pupil : list.pupils)
        taken << pupil.name;
    for (Submission& row : rows) {
        taken << row.pupil;
        if (row.state == Submission::State::Stray)
            continue;
        solutions << &row;
        if (row.pupil.isEmpty())
            unnamed << &row;
    }
    if (unnamed.isEmpty())
        return;

    const qsizetype common = commonFolderOf(solutions).size();
    QList<QStringList> paths;
    for (const Submission* row : std::as_const(unnamed))
        paths << namesInPath(row->program.path.sliced(common));
    // A lone main.py has the pupil's name on its folder.
    if (solutions.size() == 1 && paths.front().size() == 1 && isUsualMainName(unnamed.front()->program.main))
        paths.front() = {
            namesInPath(QFileInfo(unnamed.front()->program.path).absoluteFilePath()).rbegin()[1]};

    // The only file in the folder of a class would otherwise be named after the class.
    const QList<qsizetype> lengths = lengthsThatTellApart(paths);
    QList<qsizetype> sorted = lengths;
    std::ranges::sort(sorted);
    const qsizetype usual = sorted[(sorted.size() - 1) / 2];

    QHash<QStringList, int> counts;
    for (const QStringList& path : std::as_const(paths))
        ++counts[path];
    for (qsizetype index = 0; index < unnamed.size(); ++index) {
        QString name = paths[index].mid(0, std::max(lengths[index], usual)).join(' ');
        if (counts[paths[index]] > 1 || taken.contains(name))
            name = unnamed[index]->program.path.sliced(common).replace('/', ' ');
        for (int number = 2; taken.contains(name); ++number)
            name = unnamed[index]->program.fileName() + QString(" (%1)").arg(number);
        taken << (unnamed[index]->pupil = name);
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
                                const ClassList& list)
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
        if (owners.contains(file.path) && row.pupil.isEmpty()) {
            row.state = Submission::State::Stray;
            row.why = Message::tr("you have set it aside");
        }
        rows << row;
    }
    nameByPaths(rows, list);
    addAbsent(rows, list);
    return rows;
}

} // namespace gridwright
