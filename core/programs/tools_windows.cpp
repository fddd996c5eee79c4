#include "core/programs/tools.h"

#include <QDir>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QVersionNumber>

namespace gridwright {
namespace {

/// Every installer of Python records it in the registry, as PEP 514 asks. The newest is taken.
QString registeredPython()
{
    QMap<QVersionNumber, QString> found;
    for (const QString root : {"HKEY_LOCAL_MACHINE\\Software\\WOW6432Node", "HKEY_LOCAL_MACHINE\\Software",
                               "HKEY_CURRENT_USER\\Software"}) {
        const QSettings core(root + "\\Python\\PythonCore", QSettings::NativeFormat);
        for (const QString& version : core.childGroups()) {
            const QString path =
                QDir(core.value(version + "/InstallPath/.").toString()).filePath("python.exe");
            if (QVersionNumber::fromString(version) >= QVersionNumber(3, 9) && QFileInfo(path).isAbsolute()
                && QFileInfo::exists(path))
                found.insert(QVersionNumber::fromString(version), path);
        }
    }
    return found.isEmpty() ? QString() : found.last();
}

/// A bare python.exe may be the one that only opens the Store, so each candidate is asked for its own path.
QString askedPython()
{
    for (const QString name : {"py", "python"}) {
        QProcess python;
        python.start(
            QStandardPaths::findExecutable(name),
            {"-Xutf8", "-c", "import sys; assert sys.version_info >= (3, 9); print(sys.executable)"});
        if (python.waitForFinished() && python.exitCode() == 0)
            return QString::fromUtf8(python.readAllStandardOutput()).trimmed();
    }
    return {};
}

/// The usual installers of these compilers do not put them on the path.
QStringList compilerFolders()
{
    QStringList folders{qEnvironmentVariable("ProgramFiles") + "/CodeBlocks/MinGW/bin",
                        "C:/msys64/ucrt64/bin", "C:/MinGW/bin", qEnvironmentVariable("JAVA_HOME") + "/bin"};
    for (const QString root : {"C:/FPC", "C:/lazarus/fpc"}) {
        for (const QFileInfo& version : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            folders << version.filePath() + "/bin/x86_64-win64" << version.filePath() + "/bin/i386-win32";
    }
    return folders;
}

} // namespace

Result<QString> findTool(SystemTool tool, bool isSandboxed)
{
    // An older runtime that is on the path could not run what the compiler makes.
    if (tool == SystemTool::Java) {
        const Result<QString> compiler = findTool(SystemTool::JavaCompiler, isSandboxed);
        return compiler ? QFileInfo(*compiler).dir().filePath("java.exe") : compiler;
    }
    constexpr std::array<std::pair<const char*, const char*>, 4> programsAndSources{
        {{"python", ""}, {"g++", "MinGW-w64"}, {"fpc", "Free Pascal"}, {"javac", "OpenJDK"}}};
    const auto [program, source] = programsAndSources.at(static_cast<std::size_t>(tool));
    QString path = tool == SystemTool::Python ? registeredPython() : QStandardPaths::findExecutable(program);
    if (path.isEmpty())
        path = tool == SystemTool::Python ? askedPython()
                                          : QStandardPaths::findExecutable(program, compilerFolders());
    if (path.isEmpty() && tool == SystemTool::Python)
        return failure(Message::tr(
            "this computer has no Python 3.9 or later; its installer from python.org needs no administrator"));
    if (path.isEmpty())
        return failure(Message::tr("this computer has no %1; install %2, and put it on the path")
                           .arg(program)
                           .arg(source));
    return path;
}

QString executableSuffix()
{
    return ".exe";
}

bool isStartable(const QByteArray& bytes)
{
    return bytes.startsWith("MZ");
}

} // namespace gridwright
