#include "ui/editor/model/recovery.h"

#include "core/files/disk_entry.h"
#include "core/files/files.h"
#include "core/files/native_format.h"
#include "core/grid/limits.h"
#include "core/support/messages.h"

#include <QDir>
#include <QJsonObject>
#include <QLockFile>
#include <QUuid>
#include <QtConcurrentRun>

namespace gridwright {
namespace {

constexpr int intervalMs = 1000;
/// A lock from another machine has no process to check, so it is stale after this long without renewal.
constexpr std::chrono::minutes lockLifetime{10};

std::unique_ptr<QLockFile> tryToLock(const QString& folder)
{
    auto lock = std::make_unique<QLockFile>(folder + ".lock");
    lock->setStaleLockTime(lockLifetime);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

Status writeCopy(const QString& path, const QList<Entry>& entries, const QJsonObject& facts)
try {
    std::string text;
    Output out([&text](std::string_view piece) { return text.append(piece).size() <= limits::fileBytes; });
    writeNative(spanOf(entries), &facts, out);
    return out.flush() ? writeFile(path, text) : fileTooLarge();
} catch (const std::bad_alloc&) {
    return outOfMemory();
}

} // namespace

Recovery::Recovery(QObject* parent)
    : QObject(parent),
      m_root(dataFolder() + "/gridwright/recovery"),
      m_folder(m_root + '/' + QUuid::createUuid().toString(QUuid::Id128))
{
    m_writer.setMaxThreadCount(1);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        for (auto& [document, watched] : m_watched)
            keepUp(*document, watched);
    });
    m_timer.start(intervalMs);
    connect(&m_renewal, &QTimer::timeout, this, &Recovery::renewLocks);
    m_renewal.start(lockLifetime / 10);
}

Recovery::~Recovery()
{
    m_writer.waitForDone();
    for (const auto& [folder, lock] : m_locks)
        QDir().rmdir(folder); // only if it is empty
}

bool Recovery::lockFolder()
{
    // The lock comes first, or another instance could take the new folder for an orphan.
    if (!m_locks[m_folder] && QDir().mkpath(m_root))
        m_locks[m_folder] = tryToLock(m_folder);
    return m_locks[m_folder] && QDir().mkpath(m_folder);
}

void Recovery::renewLocks()
{
    std::erase_if(m_locks, [](const auto& folderAndLock) {
        QFile lock(folderAndLock.first + ".lock");
        // Windows lets nobody else open or remove a lock that is held, so there it needs no renewal.
        if (!lock.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
            return !lock.exists();
        return !lock.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    });
    // While this machine slept, another may have taken the copies for orphans. They are then written again.
    for (auto& [document, watched] : m_watched) {
        if (!QFileInfo::exists(watched.path) && !watched.writing)
            watched.revision = 0;
    }
}

void Recovery::watch(Document& document)
{
    m_watched[&document] = {
        QString("%1/%2.gridwright").arg(m_folder, QString::number(++m_lastNumber).rightJustified(4, '0'))};
    connect(&document, &Document::stateChanged, this, [this, &document] {
        if (!document.isModified())
            removeCopy(m_watched[&document]);
    });
    connect(&document, &QObject::destroyed, this, [this, key = &document] {
        removeCopy(m_watched[key]);
        m_watched.erase(key);
    });
}

void Recovery::clear()
{
    m_timer.stop();
    for (auto& [document, watched] : m_watched)
        removeCopy(watched);
}

void Recovery::removeCopy(Watched& watched)
{
    if (std::exchange(watched.revision, 0) != 0)
        m_writer.start([path = watched.path] { QFile::remove(path); });
}

void Recovery::keepUp(Document& document, Watched& watched)
{
    if (watched.writing && !watched.writing->isFinished())
        return;
    if (watched.writing) {
        const Status written = std::exchange(watched.writing, std::nullopt)->result();
        if (!std::exchange(watched.hasFailed, !written) && !written)
            Q_EMIT failed(&document, written.error());
    }
    if (!document.isModified() || (watched.revision == document.revision() && !watched.hasFailed))
        return;

    lockFolder(); // if that fails, so does the write, and it says why
    watched.revision = document.revision();
    const QJsonObject facts{{"name", document.name()},
                            {"path", document.file().path},
                            {"stamp", document.file().stamp},
                            {"current", document.currentIndex()}};
    watched.writing = QtConcurrent::run(&m_writer, writeCopy, watched.path, document.entries(), facts);
}

QStringList Recovery::claimOrphans()
{
    QStringList paths;
    const QFileInfoList folders =
        QDir(m_root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed);
    for (const QFileInfo& info : folders) {
        const QString folder = info.filePath();
        std::unique_ptr<QLockFile> lock = m_locks.contains(folder) ? nullptr : tryToLock(folder);
        if (!lock)
            continue;
        m_locks[folder] = std::move(lock);
        const QFileInfoList files = QDir(folder).entryInfoList(QDir::Files, QDir::Name);
        for (const QFileInfo& file : files) {
            if (file.suffix() == "gridwright")
                paths << file.filePath();
            else if (file.completeSuffix().startsWith("gridwright."))
                QFile::remove(file.filePath()); // a write that the crash cut short
        }
    }
    return paths;
}

Result<Recovery::Copy> Recovery::load(const QString& path, const Progress& progress)
{
    const Result<DecodedText> text = readFileText(path);
    QJsonObject facts;
    Result<Reading> reading = text ? readRecovery(text->utf8, facts, progress) : failure(text);
    if (!reading)
        return failure(reading);

    Copy copy{listOf(std::move(reading->entries)),
              facts[u"name"].toString(),
              {.path = facts[u"path"].toString()},
              facts[u"current"].toInt()};
    if (copy.origin.path.isEmpty())
        return copy;
    // The format is taken from the file. The old stamp stays, so that a change since the crash is noticed.
    if (const auto file = loadFile(
            copy.origin.path, {.preferredKind = kindOf(copy.entries.front().board), .progress = progress}))
        copy.origin = file->origin;
    copy.origin.stamp = facts[u"stamp"].toString();
    return copy;
}

void Recovery::adopt(const QString& orphan, Document& document)
{
    Watched& watched = m_watched.at(&document);
    if (!lockFolder() || !QFile::rename(orphan, watched.path))
        watched.path = orphan;
    watched.revision = document.revision();
}

} // namespace gridwright
