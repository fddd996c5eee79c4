#include "core/programs/languages/precompiled_header.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QMutex>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace gridwright {

namespace {

QString digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().first(12);
}

/// It holds nothing of a pupil's, so it needs no sandbox.
bool compileHeader(const QString& compiler, const QStringList& options, const QByteArray& text,
                   const QString& target)
{
    constexpr int mostMilliseconds = 60'000;
    const QTemporaryDir draft(target + "-XXXXXX");
    QFile header(draft.filePath("precompiled.h"));
    if (!draft.isValid() || !header.open(QIODevice::WriteOnly) || header.write(text) != text.size()
        || !header.flush())
        return false;
    header.close();
    QProcess process;
    process.setWorkingDirectory(draft.path());
    process.start(compiler,
                  options + QStringList{"-x", "c++-header", "precompiled.h", "-o", "precompiled.h.gch"});
    // Another Gridwright sees the folder either whole or not at all.
    return process.waitForFinished(mostMilliseconds) && process.exitStatus() == QProcess::NormalExit
           && process.exitCode() == 0 && QDir().rename(draft.path(), target);
}

} // namespace

QString precompiledHeaderFolder(const QString& compiler, const QStringList& options, const QByteArray& text)
{
    static QMutex mutex;
    static QSet<QString> failed;
    const QMutexLocker lock(&mutex);
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/headers");
    const QFileInfo program(QFileInfo(compiler).canonicalFilePath());
    const QString version = digestOf(
        (program.filePath() + program.lastModified().toUTC().toString(Qt::ISODate) + options.join(' '))
            .toUtf8());
    const QString folder = cache.filePath(version + '-' + digestOf(text));
    const auto isThere = [&folder] { return QFile::exists(folder + "/precompiled.h.gch"); };
    if (!isThere() && !failed.contains(folder)) {
        // Each takes about 100 MB, so those of an earlier compiler go.
        for (const QFileInfo& old : cache.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (!old.fileName().startsWith(version) || old.filePath() == folder)
                QDir(old.filePath()).removeRecursively();
        }
        if (!cache.mkpath(".") || !compileHeader(compiler, options, text, folder))
            failed << folder;
    }
    return isThere() ? folder : QString();
}

} // namespace gridwright
