#include "core/homework/hand_in/owners.h"

#include "core/homework/hand_in/handed_files.h"
#include "core/homework/hand_in/moodle.h"
#include "core/homework/hand_in/name_matching.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace gridwright {

namespace {

/// A pupil of the list whom a folder or a file is named after.
struct Naming {
    qsizetype pupil;
    /// The path up to that folder or file.
    QString place;
    bool isInFull;
    /// The words beside the name that may make it another person's, as a second first name does.
    QStringList further{};
};

/// One name in the folders of two classes is two people.
QString classFolderOf(const QString& place)
{
    static const QRegularExpression folder(
        R"(/([0-9]{1,2}[ -]?\p{L}|[0-9]{1,2}-[0-9]|\p{L}+ [0-9]{1,2}\p{L}?)/(?=[^/]+/$))");
    return folder.match(place).captured();
}

/// Whether the places that have a pupil's name may be those of several people, of whom this need not be the
/// listed one.
bool mayBeAnother(const Naming& naming, const QList<Naming>& all)
{
    return std::ranges::any_of(all, [&naming](const Naming& other) {
        const QString ownClass = classFolderOf(naming.place);
        const QString otherClass = classFolderOf(other.place);
        if (other.place == naming.place)
            return false;
        return !naming.isInFull || (!naming.further.isEmpty() && naming.further != other.further)
               || (!ownClass.isEmpty() && !otherClass.isEmpty() && ownClass != otherClass);
    });
}

QList<Naming> namingsOf(const HandedSource& file, NameMatcher& matcher)
{
    const QString rootName = namesInPath(QFileInfo(file.root + '.').absoluteFilePath() + "/x").rbegin()[1];
    const QStringList names = namesInPath(file.path.sliced(file.root.size()));
    QList<Naming> namings;
    // What the teacher has called the whole hand-in may have a pupil's surname by chance.
    if (const qsizetype pupil = matcher.inFull(rootName); pupil >= 0)
        namings << Naming{pupil, file.root, true};

    QString place = file.root;
    for (const QString& whole : names) {
        const QString name = withoutTaskNumber(whole);
        place += name + '/';
        if (const qsizetype named = matcher.inFull(name); named >= 0)
            namings << Naming{named, place, true, matcher.furtherNames(name, named)};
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
    QHash<std::pair<QString, qsizetype>, QList<Naming>> placesOfPupil;
    for (const HandedSource& file : files) {
        namings << (moodleNameIn(file.path) ? QList<Naming>() : namingsOf(file, matcher));
        const QList<Naming>& own = namings.back();
        for (const Naming& naming : own)
            namedWithin[naming.place] << naming.pupil << own.back().pupil;
        if (!file.isStray && !own.isEmpty())
            placesOfPupil[{file.root, own.front().pupil}] << own.front();
    }

    for (qsizetype index = 0; index < files.size(); ++index) {
        QList<Naming>& own = namings[index];
        // A folder with the work of several others is no pupil's.
        own.removeIf([&](const Naming& each) { return namedWithin[each.place].size() > 2; });
        if (!own.isEmpty()
            && mayBeAnother(own.front(), placesOfPupil[{files[index].root, own.front().pupil}]))
            continue;
        if (std::ranges::any_of(own, &Naming::isInFull))
            own.removeIf([](const Naming& each) { return !each.isInFull; });
        if (!own.isEmpty() && std::ranges::count(own, own.front().pupil, &Naming::pupil) == own.size())
            owners.insert(files[index].path, list.pupils[own.front().pupil].name);
    }
}

/// The worksheet may be of another assignment, which has other numbers, so the name has to agree too.
qsizetype listedAs(const MoodleName& name, bool needsNumber, const ClassList& list, NameMatcher& matcher)
{
    const auto numbered = std::ranges::find(list.pupils, name.id, &ListedPupil::moodleId);
    if (numbered != list.pupils.end() && NameMatcher::agree(numbered->writtenName, name.pupil))
        return numbered - list.pupils.begin();
    if (needsNumber)
        return -1;
    const qsizetype named = matcher.inFull(name.pupil);
    return named >= 0 ? named : matcher.inPart(name.pupil);
}

void addMoodleOwners(const QList<HandedSource>& files, const ClassList& list, QHash<QString, QString>& owners)
{
    NameMatcher matcher(list);
    QSet<QString> rootsOfWorksheet;
    QHash<QString, QSet<QString>> idsOfName;
    QHash<std::pair<QString, QString>, QSet<QString>> idsOfNameInRoot;
    for (const HandedSource& file : files) {
        if (const std::optional<MoodleName> name = moodleNameIn(file.path)) {
            if (listedAs(*name, true, list, matcher) >= 0)
                rootsOfWorksheet << file.root;
            idsOfName[name->pupil] << name->id;
            idsOfNameInRoot[{file.root, name->pupil}] << name->id;
        }
    }

    QHash<QString, qsizetype> listed;
    QHash<std::pair<QString, qsizetype>, QSet<QString>> idsOfListed;
    for (const HandedSource& file : files) {
        if (const std::optional<MoodleName> name = moodleNameIn(file.path)) {
            listed[file.path] = listedAs(*name,
                                         rootsOfWorksheet.contains(file.root)
                                             || idsOfNameInRoot[{file.root, name->pupil}].size() > 1,
                                         list, matcher);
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
        const bool hasSuffix = &name == &names.back() || isArchiveName(name) || name.endsWith(".gridwright");
        if (const QString stem = QFileInfo(sourceNameOf(name)).completeBaseName();
            hasSuffix && !stem.isEmpty())
            name = stem;
    }
    return names;
}

} // namespace gridwright
