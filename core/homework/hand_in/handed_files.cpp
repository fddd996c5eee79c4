#include "core/homework/hand_in/handed_files.h"

#include "core/files/disk_entry.h"
#include "core/files/zip.h"
#include "core/text/characters.h"

#include <QDir>
#include <QMultiMap>
#include <QRegularExpression>

namespace gridwright {
namespace {

constexpr qint64 mostHandedBytes = qint64{256} << 20;
constexpr int mostHandedFiles = 20'000;
constexpr int mostNestedArchives = 3;
constexpr int mostFolderDepth = 12;

/// Systems make these on their own, and they hold nobody's work.
bool isSystemLitter(const QString& path)
{
    static const QRegularExpression litter(
        R"((^|/)(__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)(/|$))");
    return path.contains(litter);
}

/// The start of a path up to a folder that an editor or a tool keeps for itself; empty if there is none.
QString toolFolderIn(const QString& path)
{
    static const QRegularExpression folder(
        R"(^(.*?/)??(\.?venv|\.git|\.idea|\.vs|\.vscode|\.ipynb_checkpoints|__pycache__|node_modules|site-packages|cmake-build-\w+)(?=/))");
    return folder.match(path).captured();
}

/// Numbers are padded, so that 2 comes before 10, and a folder comes before longer names that start alike.
QString sortKeyOf(const HandedFile& file)
{
    static const QRegularExpression piece("([0-9]+)|[^0-9]+");
    QString key;
    for (const QRegularExpressionMatch& match : piece.globalMatch(file.path))
        key +=
            match.hasCaptured(1) ? match.captured().rightJustified(20, '0') : match.captured().toCaseFolded();
    return key.replace('/', '\1').replace(u'ё', u'е') + '\0' + file.path;
}

Result<QByteArray> readFromDisk(const DiskEntry& file, qint64 mostBytes)
{
    if (file.size > mostBytes)
        return failure({}, Diagnostic::Topic::Limit);
    if (std::optional<QByteArray> bytes = file.read())
        return *bytes;
    return failure(Message::tr("the file cannot be read"));
}

class Gatherer {
public:
    Gatherer(const SizeLimit& limitOf, const Progress& progress) : m_limitOf(limitOf), m_progress(progress) {}

    Status takeFromDisk(const DiskEntry& entry, const QString& path, int depth)
    {
        if (entry.type != DiskEntry::Type::Folder)
            return take({path, entry.type == DiskEntry::Type::Other, entry.isExecutable,
                         std::bind_front(readFromDisk, entry)},
                        0);
        if (depth > 0 && !toolFolderIn(path.section('/', -1) + '/').isEmpty())
            return listToolFolder(path);
        if (depth > mostFolderDepth)
            return list(path, Message::tr("it lies more than %1 folders deep").arg(mostFolderDepth));
        const std::optional<QList<DiskEntry>> children = entry.children();
        if (!children)
            return list(path, Message::tr("the folder cannot be read"));
        for (const DiskEntry& child : *children) {
            const QString name = decodeFileName(child.name);
            if (const Status taken = isSystemLitter(name)
                                         ? Status()
                                         : takeFromDisk(child, QDir(path).filePath(name), depth + 1);
                !taken)
                return taken;
        }
        return {};
    }

    QList<HandedFile> files;

private:
    Status list(const QString& path, Message reason)
    {
        files << HandedFile{path, failure(std::move(reason))};
        return {};
    }

    Status listToolFolder(const QString& path)
    {
        return !files.isEmpty() && files.back().path == path
                   ? Status()
                   : list(path, Message::tr("it is a folder of an editor or of libraries"));
    }

    Status count()
    {
        if (m_progress && !m_progress(0))
            return cancelled();
        if (++m_count > mostHandedFiles)
            return failure(
                Message::tr("there are more than %1 files; take a part of them").arg(mostHandedFiles),
                Diagnostic::Topic::Limit);
        return {};
    }

    Status take(const ZipEntry& file, int nesting)
    {
        if (const Status counted = count(); !counted)
            return counted;
        if (file.isLink)
            return list(file.path, Message::tr("it is a link or a device, and not a file"));
        const bool isArchive = isArchiveName(file.path);
        const Result<qint64> limit =
            isArchive ? mostHandedBytes : m_limitOf(file.path.section('/', -1), file.isExecutable);
        Result<QByteArray> content = limit ? file.read(*limit) : failure(limit);
        const bool isTooLarge = !content && content.error().topic == Diagnostic::Topic::Limit;
        // What was unpacked in vain counts too, or an archive could keep the reader busy for ever.
        m_bytes += isTooLarge && nesting > 0 ? *limit : content.value_or(QByteArray()).size();
        if (m_bytes > mostHandedBytes)
            return failure(Message::tr("the files take more than the limit, 256 MiB"),
                           Diagnostic::Topic::Limit);
        if (isTooLarge)
            return list(file.path, Message::tr("it is larger than the limit, %1 MiB").arg(*limit >> 20));
        if (isArchive && content)
            return takeArchive(file.path, *content, nesting + 1);
        files << HandedFile{file.path, std::move(content)};
        return {};
    }

    Status takeArchive(const QString& path, const QByteArray& bytes, int nesting)
    {
        if (nesting > mostNestedArchives)
            return list(path, Message::tr("archives are opened only %1 deep").arg(mostNestedArchives));
        const qsizetype before = files.size();
        const Status visited = visitZip(bytes, [&](ZipEntry entry) {
            const QString inner = QDir::cleanPath(entry.path);
            const QString toolFolder = toolFolderIn(inner);
            if (isSystemLitter(inner) || !toolFolder.isEmpty())
                return toolFolder.isEmpty() ? Status() : listToolFolder(path + '/' + toolFolder);
            if (inner.startsWith('/') || inner.contains(':') || inner.section('/', 0, 0) == "..") {
                const Message why =
                    Message::tr("its path, %1, leads out of the archive").arg(inQuotes(inner.toStdString()));

                const Status counted = count();
                return counted ? list(path + '/' + inner.section('/', -1), why) : counted;
            }
            entry.path = path + '/' + inner;
            return take(entry, nesting);
        });
        if (!visited && visited.error().topic == Diagnostic::Topic::General)
            return list(path, visited.error().message);
        return visited && files.size() == before ? list(path, Message::tr("the archive is empty")) : visited;
    }

    const SizeLimit& m_limitOf;
    const Progress& m_progress;
    int m_count = 0;
    qint64 m_bytes = 0;
};

} // namespace

Result<QList<HandedFile>> readHandedFiles(const QString& path, const SizeLimit& limitOf,
                                          const Progress& progress)
{
    Gatherer gatherer(limitOf, progress);
    if (const Status taken = gatherer.takeFromDisk(diskEntryAt(path), QDir::fromNativeSeparators(path), 0);
        !taken)
        return failure(taken);
    QMultiMap<QString, HandedFile> sorted;
    for (const HandedFile& file : std::as_const(gatherer.files))
        sorted.insert(sortKeyOf(file), file);
    return sorted.values();
}

bool isArchiveName(const QString& path)
{
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

} // namespace gridwright
