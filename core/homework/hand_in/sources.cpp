#include "core/homework/hand_in/sources.h"

#include "core/homework/hand_in/handed_files.h"
#include "core/homework/hand_in/moodle.h"
#include "core/programs/tools.h"
#include "core/support/messages.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace gridwright {

namespace {

bool isOnlineText(const QString& name)
{
    return name.endsWith("onlinetext.html");
}

Result<qint64> limitForFile(const Assignment& assignment, bool isNamedByUser, const QString& name,
                            bool isExecutable)
{
    const QString suffix = QFileInfo(name).suffix().toLower();
    if (QStringList{"rar", "7z", "tar", "gz", "tgz"}.contains(suffix))
        return failure(Message::tr("only zip archives are opened; unpack this one"));

    bool isTakenAsItIs = isNamedByUser;
    if (assignment.kindName() != robotKindName) {
        // On a USB stick every file may look executable, so the extension is checked too.
        const bool mayStart =
            isExecutable
            && (isNamedByUser || QStringList{"", "sh", "out", "bin", "pl", "rb", "js"}.contains(suffix));
        isTakenAsItIs = !isSourceName(name) && (mayStart || '.' + suffix == executableSuffix());
    }
    if (const Status fits = assignment.checkFileName(name); !fits && !isTakenAsItIs && !isOnlineText(name))
        return failure(fits);
    return sizeLimitOf(name);
}

/// The comments of a starter are in the teacher's language, and an editor may change the spaces.
QString codeAlone(const QByteArray& source)
{
    static const QRegularExpression rest(R"((# |//).*|\s+)");
    return QString::fromUtf8(source).remove(rest);
}

Message unchangedStarter()
{
    return Message::tr("it is a file of the homework, as it was handed out");
}

void refuseAsStray(HandedSource& file, Message why)
{
    file.source = failure(std::move(why));
    file.isStray = true;
}

/// A text with no suffix of its own may be a program or a note.
void settleBareText(HandedSource& file, const QString& text, const Assignment& assignment)
{
    const QString suffix = assignment.suffixFor(text);
    if (suffix.isEmpty()) {
        refuseAsStray(file, Message::tr("there is no program in this text"));
        return;
    }
    file.name = QFileInfo(file.name).completeBaseName() + '.' + suffix;
    file.source = text.toUtf8();
}

void readSource(HandedSource& file, const Result<QByteArray>& content, const Assignment& assignment,
                const QSet<QString>& starters)
{
    file.source = content ? sourceOf(file.path, *content) : content;
    if (!file.source) {
        file.isStray = !assignment.checkFileName(file.name);
        return;
    }

    const bool isForRobot = assignment.kindName() == robotKindName;
    if (isOnlineText(file.path))
        settleBareText(file, plainTextOf(QString::fromUtf8(*file.source)), assignment);
    else if (file.name.endsWith(".txt", Qt::CaseInsensitive) && !file.isNamedByUser)
        settleBareText(file, QString::fromUtf8(*file.source), assignment);
    else if (!isForRobot && !isSourceName(file.name) && !isStartable(*file.source))
        refuseAsStray(file, Message::tr("this is not a Python, C++, Pascal or Java program"));
    else if (file.source->trimmed().isEmpty() && file.name != "__init__.py")
        file.source = failure(Message::tr("the file is empty"));
    else if (file.name.startsWith("solution.", Qt::CaseInsensitive)
             && starters.contains(codeAlone(*file.source)))
        refuseAsStray(file, unchangedStarter());
}

/// A pupil may hand the whole homework back. Its self-check is nobody's work, and a starter is only if
/// nothing else has come with it.
void foldHandedOut(QList<HandedSource>& files)
{
    QSet<QString> homeworks;
    for (const HandedSource& file : std::as_const(files)) {
        if (file.path.endsWith("/selfcheck/tests.json"))
            homeworks << file.path.section('/', 0, -3) + '/';
    }
    files.removeIf([&homeworks](const HandedSource& file) {
        const qsizetype inner = file.path.lastIndexOf("/selfcheck/");
        return homeworks.contains(file.name == "check.py" ? file.folder : file.path.left(inner + 1));
    });

    QSet<QString> withWork;
    for (const HandedSource& file : std::as_const(files)) {
        if (!file.isStray)
            withWork << file.folder;
    }
    for (HandedSource& file : files) {
        if (file.isStray && file.source.error().message == unchangedStarter()
            && !withWork.contains(file.folder)) {
            file.isStray = false;
            withWork << file.folder;
        }
    }
}

HandedSource placeOf(const QString& path, const QString& named, bool isOneFile)
{
    qsizetype startOfName = path.lastIndexOf('/') + 1;
    HandedSource file{.path = path,
                      .root = isOneFile ? path.left(startOfName)
                                        : path.left(path.indexOf('/', named.size() - 1) + 1),
                      .isNamedByUser = isOneFile};
    file.folder = path.left(startOfName);
    if (const std::optional<MoodleName> moodle = moodleNameIn(path); moodle && moodle->end > startOfName) {
        startOfName = moodle->end;
        file.folder = path.left(startOfName) + '/';
    }
    file.name = sourceNameOf(path.sliced(startOfName));
    return file;
}

} // namespace

Result<QList<HandedSource>> readSources(const QStringList& paths, const Assignment& assignment,
                                        const Progress& progress)
{
    QSet<QString> starters;
    for (const QByteArray& starter : assignment.starters())
        starters << codeAlone(starter);

    QList<HandedSource> files;
    QSet<QString> taken;
    for (const QString& path : paths) {
        const bool isOneFile = QFileInfo(path).isFile() && !isArchiveName(path);
        Result<QList<HandedFile>> read = failure(Message::tr("there is no such file or folder"));
        if (QFileInfo::exists(path))
            read = readHandedFiles(path, std::bind_front(limitForFile, std::cref(assignment), isOneFile),
                                   progress);
        if (read && read->isEmpty())
            read = failure(Message::tr("the folder is empty"));
        if (!read)
            return failure(Message::tr("%1: %2")
                               .arg(toMessage(QDir::toNativeSeparators(path)))
                               .arg(read.error().message),
                           read.error().topic);

        const QSet<QString> earlier = taken;
        for (const HandedFile& each : std::as_const(*read)) {
            const QString absolute = QFileInfo(each.path).absoluteFilePath();
            if (earlier.contains(absolute))
                continue;
            taken << absolute;
            readSource(files.emplaceBack(placeOf(each.path, path, isOneFile)), each.content, assignment,
                       starters);
        }
    }
    foldHandedOut(files);
    return files;
}

} // namespace gridwright
