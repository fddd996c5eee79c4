#include "ui/model/recent_files.h"

#include <QDir>
#include <QSettings>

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
    return paths.isEmpty() || !QFileInfo(paths.front()).dir().exists() ? QDir::currentPath()
                                                                       : QFileInfo(paths.front()).path();
}

} // namespace gridwright
