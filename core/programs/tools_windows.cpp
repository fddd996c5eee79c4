#include "core/programs/app_container_windows.h"
#include "core/programs/sandbox.h"
#include "core/programs/tools.h"

#include <QDir>
#include <QMutex>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QVersionNumber>

namespace gridwright {
namespace {

/// Every installer of Python records it in the registry, as PEP 514 asks. The newest comes first.
QStringList registeredPythons()
{
    QMultiMap<QVersionNumber, QString> found;
    for (const QString root : {R"(HKEY_LOCAL_MACHINE\Software\WOW6432Node)", R"(HKEY_LOCAL_MACHINE\Software)",
                               R"(HKEY_CURRENT_USER\Software)"}) {
        const QSettings companies(root + R"(\Python)", QSettings::NativeFormat);
        for (const QString& company : companies.childGroups()) {
            const QSettings tags(root + R"(\Python\)" + company, QSettings::NativeFormat);
            for (const QString& tag : tags.childGroups()) {
                const QString usual =
                    QDir(tags.value(tag + "/InstallPath/.").toString()).filePath("python.exe");
                const QString path = tags.value(tag + "/InstallPath/ExecutablePath", usual).toString();
                if (QFileInfo(path).isAbsolute())
                    found.insert(QVersionNumber::fromString(tags.value(tag + "/SysVersion", tag).toString()),
                                 path);
            }
        }
    }
    QStringList paths = found.values();
    std::ranges::reverse(paths);
    return paths;
}

/// A tool that one user has installed is closed to containers. A folder that holds the user's own files stays
/// so.
void openToContainers(const QDir& folder)
{
    const QString prefix = folder.absolutePath() + '/';
    const auto holds = [&prefix](const QString& path) {
        return (path + '/').startsWith(prefix, Qt::CaseInsensitive);
    };
    const QStringList personal = QStandardPaths::standardLocations(QStandardPaths::DocumentsLocation)
                                 + QStandardPaths::standardLocations(QStandardPaths::DesktopLocation)
                                 + QStandardPaths::standardLocations(QStandardPaths::DownloadLocation)
                                 + QStringList{QDir::homePath(), QDir::tempPath()};
    if (!folder.isRoot() && std::ranges::none_of(personal, holds))
        AppContainer::openToAll(QDir::toNativeSeparators(folder.absolutePath()).toStdWString());
}

/// A compiler's programs lie in `bin` or just below it, and the rest of it lies beside that.
QDir homeOfCompiler(const QString& path)
{
    const qsizetype bin = path.lastIndexOf("/bin/", -1, Qt::CaseInsensitive);
    return bin > 0 && path.sliced(bin).count('/') <= 3 ? QDir(path.first(bin + 1)) : QFileInfo(path).dir();
}

/// A bare python.exe may only open the Store, and the Store's own may not start in a container, so each is
/// tried.
QString workingPython(bool isSandboxed)
{
    const QStringList ownPath{"-Xutf8", "-c",
                              "import sys; assert sys.version_info >= (3, 9); print(sys.executable)"};
    const auto printedBy = [](QProcess& python) {
        return python.waitForFinished() && python.exitCode() == 0
                   ? QString::fromUtf8(python.readAllStandardOutput()).trimmed()
                   : QString();
    };
    for (const QString& candidate : registeredPythons() << QStandardPaths::findExecutable("py")
                                                        << QStandardPaths::findExecutable("python")) {
        QProcess plain;
        plain.start(candidate, ownPath);
        const QString path = printedBy(plain);
        if (path.isEmpty())
            continue;
        if (isSandboxed)
            openToContainers(QFileInfo(path).dir());
        const QTemporaryDir folder;
        ConfinedProcess confined(folder.path(), isSandboxed);
        confined.launch(QStringList{path} + ownPath, QByteArray());
        if (!printedBy(confined).isEmpty())
            return path;
    }
    return {};
}

Result<QString> findPython(bool isSandboxed)
{
    static QMutex mutex;
    static std::array<QString, 2> found;
    const QMutexLocker lock(&mutex);
    QString& path = found[isSandboxed ? 1 : 0];
    if (path.isEmpty())
        path = workingPython(isSandboxed);
    if (path.isEmpty())
        return failure(Message::tr(
            "this computer has no Python 3.9 or later that starts here; its installer from python.org needs no administrator"));
    return path;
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
    if (tool == SystemTool::Python)
        return findPython(isSandboxed);
    // An older runtime that is on the path could not run what the compiler makes.
    if (tool == SystemTool::Java) {
        const Result<QString> compiler = findTool(SystemTool::JavaCompiler, isSandboxed);
        return compiler ? QFileInfo(*compiler).dir().filePath("java.exe") : compiler;
    }
    constexpr std::array<std::pair<const char*, const char*>, 4> programsAndSources{
        {{"python", ""}, {"g++", "MinGW-w64"}, {"fpc", "Free Pascal"}, {"javac", "OpenJDK"}}};
    const auto [program, source] = programsAndSources.at(static_cast<std::size_t>(tool));
    QString path = QStandardPaths::findExecutable(program);
    if (path.isEmpty())
        path = QStandardPaths::findExecutable(program, compilerFolders());
    if (path.isEmpty())
        return failure(Message::tr("this computer has no %1; install %2, and put it on the path")
                           .arg(program)
                           .arg(source));
    if (isSandboxed)
        openToContainers(homeOfCompiler(path));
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
