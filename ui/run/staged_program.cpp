#include "ui/run/staged_program.h"

#include "ui/files/file_writing.h"
#include "ui/support/messages.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace gridwright {
namespace {

constexpr qint64 mostStagedBytes = 12 << 20;

QString startOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(1 << 20)) : QString();
}

} // namespace

Result<QString> mainFileIn(const QString& folder)
{
    const QFileInfoList files = QDir(folder).entryInfoList(QDir::Files);
    const auto holds = [](const QFileInfo& file, const QString& pattern) {
        return startOfFile(file.filePath()).contains(QRegularExpression(pattern));
    };
    const auto isPython = [](const QFileInfo& file) {
        return file.suffix() == "py" && file.baseName().toLower() != "api";
    };
    const std::array<std::function<bool(const QFileInfo&)>, 5> rules{
        [](const QFileInfo& file) { return file.fileName().toLower() == "main.py"; },
        [&](const QFileInfo& file) {
            return QStringList{"cpp", "cc", "c"}.contains(file.suffix()) && holds(file, R"(\bmain\s*\()");
        },
        [&](const QFileInfo& file) { return isPython(file) && holds(file, "__main__"); }, isPython,
        &QFileInfo::isExecutable};
    for (const auto& rule : rules) {
        if (const auto found = std::ranges::find_if(files, rule); found != files.end())
            return found->filePath();
    }
    return failure(
        Message::tr("the folder has no Python file, no C or C++ file with main(), and no executable"));
}

StagedProgram::StagedProgram(const RobotProgram& program) : m_mainFile(stage(program)) {}

Result<QString> StagedProgram::stage(const RobotProgram& program)
{
    const QFileInfo origin(toQString(program.path));
    Result<QString> main = origin.isDir() ? mainFileIn(origin.filePath()) : origin.filePath();
    if (program.path.empty())
        main = program.text.contains("#include") ? "main.cpp" : "main.py";
    if (!main)
        return main;
    const QString name = QFileInfo(*main).fileName();
    Status done = QDir(folder()).mkpath("program") ? Status() : failure(toMessage(m_folder.errorString()));
    if (done && origin.isDir())
        done = copyFolder(origin.filePath());
    else if (done && origin.isFile())
        done = program.text.empty() ? copy(*main, "program/" + name)
                                    : copyNamedFiles(origin, toQString(program.text));
    // The text may have been edited since the file was read.
    if (done && (!program.text.empty() || program.path.empty()))
        done = writeFile(m_folder.filePath("program/" + name), program.text);
    for (QDirIterator modules(":/robot", QDir::Files, QDirIterator::Subdirectories);
         done && modules.hasNext();) {
        const QString module = modules.next();
        done = copy(module, module.mid(2));
    }
    return done ? Result<QString>(name) : failure(done);
}

Status StagedProgram::copyFolder(const QString& from)
{
    Status done;
    for (QDirIterator files(from, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         done && files.hasNext();) {
        const QString file = files.next();
        done = copy(file, "program/" + QDir(from).relativeFilePath(file));
    }
    return done;
}

/// A class's folder has the work of others, so of the sources beside a file only those that it imports come
/// along.
Status StagedProgram::copyNamedFiles(const QFileInfo& main, QString text)
{
    const QStringList patterns =
        main.suffix() == "py" ? QStringList{"*.py"} : QStringList{"*.h", "*.hpp", "*.c", "*.cc", "*.cpp"};
    QFileInfoList others = main.dir().entryInfoList(patterns, QDir::Files | QDir::NoSymLinks);
    const auto isNamed = [&text](const QFileInfo& file) {
        return text.contains(QRegularExpression(R"((?m)^\s*(import|from|#\s*include)\b.*\b)"
                                                + QRegularExpression::escape(file.completeBaseName())
                                                + R"(\b)"));
    };
    for (auto next = std::ranges::find_if(others, isNamed); next != others.end();
         next = std::ranges::find_if(others, isNamed)) {
        if (const Status copied = copy(next->filePath(), "program/" + next->fileName()); !copied)
            return copied;
        text += '\n' + startOfFile(next->filePath());
        others.erase(next);
    }
    return {};
}

Status StagedProgram::copy(const QString& from, const QString& to)
{
    constexpr qint64 leastBytesOfAFile = 4096;
    QFile file(from);
    m_bytes += std::max(file.size(), leastBytesOfAFile);
    if (m_bytes > mostStagedBytes)
        return failure(Message::tr("the program's files take more than the limit, 12 MiB"));
    const QString target = m_folder.filePath(to);
    if (QFileInfo(target).dir().mkpath(".") && file.copy(target)
        && QFile::setPermissions(target, file.permissions() | QFile::WriteOwner))
        return {};
    return failure(Message::tr("%1: %2").arg(from.toStdString()).arg(toMessage(file.errorString())));
}

} // namespace gridwright
