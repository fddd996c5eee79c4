#include "core/homework/hand_in/sources.h"

#include "core/files/encoding.h"
#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/homework/hand_in/handed_files.h"
#include "core/homework/hand_in/moodle.h"
#include "core/homework/robot/robot_assignment.h"
#include "core/programs/tools.h"
#include "core/support/messages.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace gridwright {

namespace {

const QRegularExpression& taskInName()
{
    static const QRegularExpression name(
        R"([ _-]*(?:solution|task|задача|задание|решение)[ _-]*([0-9]{1,3})(?=\.\w+$|$))",
        QRegularExpression::CaseInsensitiveOption);
    return name;
}

bool isDocumentName(const QString& name)
{
    return name.endsWith(".gridwright", Qt::CaseInsensitive);
}

bool isOtherArchive(const QString& name)
{
    return QStringList{"rar", "7z", "tar", "gz", "tgz"}.contains(QFileInfo(name).suffix().toLower());
}

bool isOnlineText(const QString& name)
{
    return name.endsWith("onlinetext.html");
}

Result<qint64> limitForFile(const Assignment& assignment, bool isNamedByUser, const QString& name,
                            bool isExecutable)
{
    const QString suffix = QFileInfo(name).suffix().toLower();
    if (isOtherArchive(name))
        return failure(Message::tr("only zip archives are opened; unpack this one"));

    bool isTakenAsItIs = isNamedByUser;
    if (assignment.kindName() != robotKindName) {
        // On a USB stick every file may look executable, so the extension is checked too.
        const bool mayStart =
            isExecutable
            && (isNamedByUser || QStringList{"", "sh", "out", "bin", "pl", "rb", "js"}.contains(suffix));
        isTakenAsItIs = !isSourceName(name) && (mayStart || '.' + suffix == executableSuffix());
    }
    if (const Status fits = assignment.checkFileName(name);
        !fits && !isTakenAsItIs && !isOnlineText(name) && suffix != "txt")
        return failure(fits);
    return sizeLimitOf(name);
}

/// The comments of a starter are in the teacher's language, and an editor may change the spaces.
QString codeAlone(const QByteArray& source)
{
    static const QRegularExpression rest(R"((# |//|\| ).*|\s+)");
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
        // An archive that was not opened may well hold a solution.
        file.isStray = !assignment.checkFileName(file.name) && !isOtherArchive(file.name)
                       && !isArchiveName(file.name) && !file.name.endsWith(".py");
        return;
    }

    const bool isForRobot = assignment.kindName() == robotKindName;
    if (isOnlineText(file.path))
        settleBareText(file, plainTextOf(QString::fromUtf8(*file.source)), assignment);
    else if (file.name.endsWith(".txt", Qt::CaseInsensitive) && !(isForRobot && file.isNamedByUser))
        settleBareText(file, QString::fromUtf8(*file.source), assignment);
    else if (!isForRobot && !isSourceName(file.name) && !isStartable(*file.source))
        refuseAsStray(file, Message::tr("this is not a Python, C++, Pascal or Java program"));
    else if (file.source->trimmed().isEmpty() && file.name != "__init__.py")
        file.source = failure(Message::tr("the file is empty"));
    else if (file.name.startsWith("solution", Qt::CaseInsensitive)
             && starters.contains(codeAlone(*file.source)))
        refuseAsStray(file, unchangedStarter());
    else if (file.name == "check.py" && file.source->startsWith(builtInFile("homework/check.py").left(48)))
        refuseAsStray(file, Message::tr("it is the homework's own self-check"));
}

/// A pupil's document stands for the programs that have been written in it.
QList<HandedSource> sourcesInDocument(HandedSource file, const QByteArray& bytes, const Homework& homework,
                                      const QSet<QString>& starters)
{
    const Result<DecodedText> text = decodeText(bytes.toStdString());
    const Result<Reading> read = text ? readText(text->utf8) : failure(text);
    if (!read) {
        file.source = failure(read);
        return {file};
    }

    QList<HandedSource> sources;
    QList<int> open;
    for (int task = 0; task < homework.size(); ++task)
        open << task;
    refuseAsStray(file, unchangedStarter());
    const Entries boards = read->entries;
    for (std::size_t index = 0; index < boards.size(); index += taskFieldsAround(boards, index).size()) {
        const Entries fields = taskFieldsAround(boards, index);
        const RobotTask& task = *fields.front().robot;
        auto own = std::ranges::find_if(open, [&](int each) { return homework[each]->isSetOn(fields); });
        // A pupil may have drawn the field of the one task anew.
        if (homework.size() == 1 && fields.size() == boards.size() && task.origin.empty())
            own = open.begin();
        const QByteArray source = QByteArray::fromStdString(task.program.text);
        const std::optional<int> number =
            own == open.end() ? std::nullopt : std::optional(open.takeAt(own - open.begin()));
        if (source.trimmed().isEmpty() || starters.contains(codeAlone(source)))
            continue;
        if (!number) {
            file.source = failure(Message::tr("its programs are for other tasks"));
            file.isStray = false;
            continue;
        }

        const QString name = QString("task-%1.%2")
                                 .arg(*number + 1)
                                 .arg(task.program.language == RobotLanguage::Kumir ? "kum" : "py");
        const QString path = homework.size() > 1 ? file.path + '/' + name : file.path;
        sources << HandedSource{.path = path,
                                .root = file.root,
                                .folder = file.path + '/',
                                .name = name,
                                .source = source + '\n'
                                          + variantComment(task.variant, task.program.language).toUtf8(),
                                .task = number};
    }
    return sources.isEmpty() ? QList{file} : sources;
}

/// A pupil may hand the whole homework back. Its self-check is nobody's work, and a starter is only if
/// nothing else has come with it.
void foldHandedOut(QList<HandedSource>& files)
{
    QSet<QString> homeworks;
    for (const HandedSource& file : std::as_const(files)) {
        if (file.folder.endsWith("/selfcheck/") && file.name.startsWith("tests")
            && file.name.endsWith(".json"))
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
    if (const int number = taskInName().match(file.name).captured(1).toInt(); number > 0)
        file.task = number - 1;
    return file;
}

} // namespace

Result<QList<HandedSource>> readSources(const QStringList& paths, const Homework& homework,
                                        const Progress& progress)
{
    const Assignment& assignment = *homework.front();
    QSet<QString> starters;
    for (const SharedAssignment& task : homework) {
        for (const QByteArray& starter : task->starters())
            starters << codeAlone(starter);
    }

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
            const HandedSource file = placeOf(each.path, path, isOneFile);
            if (each.content && isDocumentName(each.path))
                files << sourcesInDocument(file, *each.content, homework, starters);
            else
                readSource(files.emplaceBack(file), each.content, assignment, starters);
        }
    }
    foldHandedOut(files);
    return files;
}

QString withoutTaskNumber(QString name)
{
    return name.remove(taskInName());
}

} // namespace gridwright
