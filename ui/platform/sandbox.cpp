#include "ui/platform/sandbox.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace gridwright {
namespace {

constexpr rlim_t mostMemory = rlim_t{1} << 30;
constexpr rlim_t mostScratch = rlim_t{16} << 20;
constexpr rlim_t mostProcessorSeconds = 60;

void limitChild()
{
    setsid();
    std::signal(SIGXFSZ, SIG_DFL);
    // Address space gets more than data, because some runtimes reserve gigabytes that they never use.
    for (const auto& [resource, most] : {std::pair(RLIMIT_DATA, mostMemory),
                                         {RLIMIT_AS, 4 * mostMemory},
                                         {RLIMIT_FSIZE, mostScratch},
                                         {RLIMIT_CPU, mostProcessorSeconds},
                                         {RLIMIT_CORE, 0}}) {
        const rlimit limit{most, most};
        setrlimit(resource, &limit);
    }
}

} // namespace

Status checkSandbox()
{
    static const Status status = []() -> Status {
        if (QStandardPaths::findExecutable("bwrap").isEmpty())
            return failure(Message::tr("there is no sandbox, because bubblewrap is not installed"));
        ConfinedProcess probe("/usr/bin/true", true);
        probe.launch({probe.innerPath()});
        if (probe.waitForFinished() && probe.exitStatus() == QProcess::NormalExit && probe.exitCode() == 0)
            return {};
        return failure(Message::tr("the sandbox does not start here (%1)")
                           .arg(probe.readAllStandardError().simplified().toStdString()));
    }();
    return status;
}

Result<QString> findPython(bool isSandboxed)
{
    QString python = QStandardPaths::findExecutable("python3", {"/usr/bin", "/usr/local/bin"});
    if (python.isEmpty() && !isSandboxed)
        python = QStandardPaths::findExecutable("python3");
    if (python.isEmpty())
        return failure(Message::tr(
            "Python solutions need Python 3, which is not installed; install the system's package python3"));
    return python;
}

ConfinedProcess::ConfinedProcess(const QString& file, bool isSandboxed)
    : m_file(QFileInfo(file).absoluteFilePath()), m_isSandboxed(isSandboxed)
{
    setChildProcessModifier(limitChild);
}

ConfinedProcess::~ConfinedProcess()
{
    // Everything in the sandbox dies with bubblewrap. Without a sandbox, the process group is killed.
    if (m_group > 0 && (!m_isSandboxed || state() != NotRunning))
        ::kill(-static_cast<pid_t>(m_group), SIGKILL);
    kill();
    waitForFinished();
}

QString ConfinedProcess::innerPath() const
{
    return m_isSandboxed ? "/solution/" + QFileInfo(m_file).fileName() : m_file;
}

QStringList ConfinedProcess::sandboxArguments() const
{
    QStringList arguments{"--unshare-all",     "--unshare-user", "--disable-userns",
                          "--die-with-parent", "--cap-drop",     "ALL"};
    for (const char* path :
         {"/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"})
        arguments << "--ro-bind-try" << path << path;
    // This hides the other solutions, in case the class's folder lies within a system folder.
    const QString folder = QFileInfo(QFileInfo(m_file).canonicalFilePath()).path();
    if (folder.startsWith("/usr/") && folder != "/usr/bin")
        arguments << "--tmpfs" << folder << "--remount-ro" << folder;
    arguments << "--proc" << "/proc" << "--remount-ro" << "/proc" << "--dev" << "/dev" << "--remount-ro"
              << "/dev"
              << "--size" << QString::number(mostScratch) << "--tmpfs" << "/tmp" << "--chdir" << "/tmp"
              << "--ro-bind" << m_file << innerPath() << "--remount-ro" << "/";
    // The limit is set inside, where only the sandbox's own processes count against it.
    return arguments << "--" << "/usr/bin/prlimit" << "--nproc=64" << "--";
}

void ConfinedProcess::launch(const QStringList& command)
{
    if (!m_isSandboxed)
        setWorkingDirectory(m_scratch.emplace().path());
    QProcessEnvironment environment;
    environment.insert("PATH", "/usr/local/bin:/usr/bin:/bin");
    environment.insert("LANG", "C.UTF-8");
    environment.insert("HOME", m_scratch ? m_scratch->path() : "/tmp");
    setProcessEnvironment(environment);
    if (m_isSandboxed)
        start(QStandardPaths::findExecutable("bwrap"), sandboxArguments() + command);
    else
        start(command.front(), command.mid(1));
    waitForStarted();
    m_group = processId();
}

} // namespace gridwright
