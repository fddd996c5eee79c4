#include "ui/editor/model/file_watcher.h"

#include "core/files/files.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace gridwright {

FileWatcher::FileWatcher()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (isWatching() && !checkStamp())
            Q_EMIT changed();
    });
    // A network drive does not report other machines' changes, so returning to the window checks too.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &FileWatcher::checkStamp);
}

void FileWatcher::watch(const QString& path)
{
    if (std::exchange(m_path, path) == path)
        return;
    m_watcher.reset();
    if (!isWatching())
        return;
    m_stamp = stampOf(path);
    // The folder is watched too, because a program that saves by renaming ends the watch on the old file.
    m_watcher.emplace(QStringList{path, QFileInfo(path).absolutePath()});
    connect(&*m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatcher::checkStamp);
    connect(&*m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatcher::checkStamp);
}

/// Renews the watch, and starts the pause again if the file differs from when it was last checked.
bool FileWatcher::checkStamp()
{
    if (!isWatching())
        return false;
    m_watcher->removePath(m_path);
    m_watcher->addPaths({m_path, QFileInfo(m_path).absolutePath()});
    const QString before = std::exchange(m_stamp, stampOf(m_path));
    if (m_stamp != before)
        m_pause.start();
    return m_stamp != before;
}

} // namespace gridwright
