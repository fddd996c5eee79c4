#include "core/homework/hand_in/owners.h"

#include "core/homework/hand_in/handed_files.h"
#include "core/homework/hand_in/moodle.h"
#include "core/homework/hand_in/name_matching.h"

#include <QFileInfo>
#include <QSet>

namespace gridwright {

namespace {

/// A pupil of the list whom a folder or a file is named after.
struct Naming {
    qsizetype pupil;
    /// The path up to that folder or file.
    QString place;
    bool isInFull;
};

QList<Naming> namingsOf(const HandedSource& file, NameMatcher& matcher)
{
    const QString rootName = namesInPath(QFileInfo(file.root + '.').absoluteFilePath() + "/x").rbegin()[1];
    const QStringList names = namesInPath(file.path.sliced(file.root.size()));
    QList<Naming> namings;
    // What the teacher has called the whole hand-in may have a pupil's surname by chance.
    if (const qsizetype pupil = matcher.inFull(rootName); pupil >= 0)
        namings << Naming{pupil, file.root, true};

    QString place = file.root;
    for (const QString& name : names) {
        place += name + '/';
        if (const qsizetype named = matcher.inFull(name); named >= 0)
            namings << Naming{named, place, true};
        else if (const qsizetype hinted = matcher.inPart(name); hinted >= 0)
            namings << Naming{hinted, place, false};
    }
    // A class's folder may tell two namesakes apart.
    const bool hasFullName = std::ranges::any_of(namings, &Naming::isInFull);
    if (const qsizetype pupil = hasFullName ? -1 : matcher.inFull(names.join(' ')); pupil >= 0)
        namings << Naming{pupil, place, true};
    return namings;
}

void addListedOwners(const QList<HandedSource>& files, const ClassList& list, QHash<QString, QString>& owners)
{
    NameMatcher matcher(list);
    QList<QList<Naming>> namings;
    QHash<QString, QSet<qsizetype>> namedWithin;
    QHash<std::pair<QString, qsizetype>, QSet<QString>> placesOfPupil;
    for (const HandedSource& file : files) {
        namings << (moodleNameIn(file.path) ? QList<Naming>() : namingsOf(file, matcher));
        const QList<Naming>& own = namings.back();
        for (const Naming& naming : own)
            namedWithin[naming.place] << naming.pupil << own.back().pupil;
        for (const Naming& naming : own) {
            if (!file.isStray && naming.pupil == own.front().pupil)
                placesOfPupil[{file.root, naming.pupil}] << own.front().place;
        }
    }

    for (qsizetype index = 0; index < files.size(); ++index) {
        QList<Naming>& own = namings[index];
        // A folder with the work of several others is no pupil's, and a surname in two places may be two
        // people.
        own.removeIf([&](const Naming& each) {
            return namedWithin[each.place].size() > 2
                   || (!each.isInFull && placesOfPupil[{files[index].root, each.pupil}].size() > 1);
        });
        if (std::ranges::any_of(own, &Naming::isInFull))
            own.removeIf([](const Naming& each) { return !each.isInFull; });
        if (!own.isEmpty() && std::ranges::count(own, own.front().pupil, &Naming::pupil) == own.size())
            owners.insert(files[index].path, list.pupils[own.front().pupil].name);
    }
}

/// The worksheet may be of another assignment, which has other numbers, so the name has to agree too.
qsizetype listedAs(const MoodleName& name, bool hasNamesake, const ClassList& list, NameMatcher& matcher)
{
    const auto numbered = std::ranges::find(list.pupils, name.id, &ListedPupil::moodleId);
    if (numbered != list.pupils.end() && NameMatcher::agree(numbered->writtenName, name.pupil))
        return numbered - list.pupils.begin();
    if (hasNamesake)
        return -1;
    const qsizetype named = matcher.inFull(name.pupil);
    return named >= 0 ? named : matcher.inPart(name.pupil);
}

void addMoodleOwners(const QList<HandedSource>& files, const ClassList& list, QHash<QString, QString>& owners)
{
    QHash<QString, QSet<QString>> idsOfName;
    QHash<std::pair<QString, QString>, QSet<QString>> idsOfNameInRoot;
    for (const HandedSource& file : files) {
        if (const std::optional<MoodleName> name = moodleNameIn(file.path)) {
            idsOfName[name->pupil] << name->id;
            idsOfNameInRoot[{file.root, name->pupil}] << name->id;
        }
    }

    NameMatcher matcher(list);
    QHash<QString, qsizetype> listed;
    QHash<std::pair<QString, qsizetype>, QSet<QString>> idsOfListed;
    for (const HandedSource& file : files) {
        if (const std::optional<MoodleName> name = moodleNameIn(file.path)) {
            listed[file.path] =
                listedAs(*name, idsOfNameInRoot[{file.root, name->pupil}].size() > 1, list, matcher);
            idsOfListed[{file.root, listed[file.path]}] << name->id;
        }
    }

    for (const HandedSource& file : files) {
        const std::optional<MoodleName> name = moodleNameIn(file.path);
        if (!name)
            continue;
        const qsizetype pupil = listed[file.path];
        // Two of Moodle's numbers in one archive are two people, however the list reads.
        if (pupil >= 0
            && (idsOfListed[{file.root, pupil}].size() == 1 || list.pupils[pupil].moodleId == name->id))
            owners.insert(file.path, list.pupils[pupil].name);
        else if (idsOfName[name->pupil].size() > 1
                 || std::ranges::count(list.pupils, name->pupil, &ListedPupil::writtenName) > 0)
            owners.insert(file.path, name->pupil + " (#" + name->id + ')');
        else
            owners.insert(file.path, name->pupil);
    }
}

} // namespace

QHash<QString, QString> knownOwners(const QList<HandedSource>& files, const ClassList& list)
{
    QHash<QString, QString> owners;
    addMoodleOwners(files, list, owners);
    if (!list.pupils.isEmpty())
        addListedOwners(files, list, owners);
    return owners;
}

QStringList namesInPath(const QString& path)
{
    QStringList names = path.split('/');
    for (QString& name : names) {
        const bool hasSuffix = &name == &names.back() || isArchiveName(name);
        if (const QString stem = QFileInfo(sourceNameOf(name)).completeBaseName();
            hasSuffix && !stem.isEmpty())
            name = stem;
    }
    return names;
}

} // namespace gridwright
