#include "ui/run/program_files.h"

#include <QCollator>
#include <QDir>

#include <algorithm>

namespace gridwright {
namespace {

void collectPrograms(const QDir& folder, int depth, const FileFilter& isWanted, QStringList& found)
{
    QFileInfoList entries =
        folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::sort(
        entries, [&collator](const QString& a, const QString& b) { return collator.compare(a, b) < 0; },
        &QFileInfo::fileName);
    for (const QFileInfo& entry : std::as_const(entries)) {
        if (entry.isDir() && depth > 0)
            collectPrograms(entry.filePath(), depth - 1, isWanted, found);
        else if (entry.isFile() && isWanted(entry))
            found << entry.filePath();
    }
}

} // namespace

QStringList programFilesIn(const QStringList& paths, const FileFilter& isWanted)
{
    QStringList found;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir())
            collectPrograms(path, 1, isWanted, found);
        else
            found << path;
    }
    return found;
}

} // namespace gridwright
