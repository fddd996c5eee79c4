#include "ui/editor/model/recent_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace gridwright {
namespace {

constexpr const char* key = "files/recent";
constexpr int mostFiles = 9;

} // namespace

QStringList recentFiles()
{
    return QSettings().value(key).toStringList();
}

void rememberFile(const QString& path)
{
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(key, paths.mid(0, mostFiles));
}

void clearRecentFiles()
{
    QSettings().remove(key);
}

QString recentFolder()
{
    const QStringList paths = recentFiles();
    if (!paths.isEmpty() && QFileInfo(paths.front()).dir().exists())
        return QFileInfo(paths.front()).path();
    // A click on the program starts it in its own folder, which is no place for documents.
    return QDir::current() == QDir(QCoreApplication::applicationDirPath())
               ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
               : QDir::currentPath();
}

} // namespace gridwright
