#include "core/programs/probe.h"
#include "core/programs/sandbox.h"

#include <QDir>
#include <QMultiHash>
#include <QStandardPaths>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace gridwright {
namespace {

using Start = ConfinedProcess::Start;

constexpr rlim_t mostScratch = rlim_t{16} << 20;
constexpr rlim_t mostProcessorSeconds = 60;

void limitChild()
{
    constexpr auto memory = static_cast<rlim_t>(ConfinedProcess::mostMemory);
    setsid();
    std::signal(SIGXFSZ, SIG_DFL);
    // Address space gets more than data, because some runtimes reserve gigabytes that they never use.
    for (const auto& [resource, most] : {std::pair(RLIMIT_DATA, memory),
                                         {RLIMIT_AS, 4 * memory},
                                         {RLIMIT_FSIZE, mostScratch},
                                         {RLIMIT_CPU, mostProcessorSeconds},
                                         {RLIMIT_CORE, 0}}) {
        const rlimit limit{most, most};
        setrlimit(resource, &limit);
    }
}

/// Ubuntu 22.04 has bubblewrap 0.6.1, which lacks some options.
bool bubblewrapKnows(const char* option)
{
    static const QByteArray usage = [] {
        QProcess help;
        help.start(QStandardPaths::findExecutable("bwrap"), {"--help"});
        help.waitForFinished(-1);
        return help.readAllStandardOutput();
    }();
    return usage.contains(option);
}

QStringList sandboxArguments(const QString& folder, const QString& shared, Start start)
{
    QStringList arguments{"--unshare-all", "--unshare-user", "--die-with-parent", "--cap-drop", "ALL"};
    if (bubblewrapKnows("--disable-userns"))
        arguments << "--disable-userns";
    static const QStringList settings =
        QDir("/etc").entryList({"alternatives", "ld.so.cache", "java*", "fpc*.cfg"});
    for (const char* path : {"/usr", "/bin", "/lib", "/lib32", "/lib64"})
        arguments << "--ro-bind-try" << path << path;
    for (const QString& name : settings)
        arguments << "--ro-bind-try" << "/etc/" + name << "/etc/" + name;
    // A class's folder may lie in these parts of the system, which no runtime needs.
    for (const char* path : {"/usr/src", "/usr/local/src", "/usr/local/share"}) {
        if (QFileInfo(path).isDir())
            arguments << "--tmpfs" << path << "--remount-ro" << path;
    }
    arguments << "--proc" << "/proc" << "--remount-ro" << "/proc" << "--dev" << "/dev" << "--remount-ro"
              << "/dev";
    if (!shared.isEmpty())
        arguments << "--ro-bind" << shared << ConfinedProcess::innerSharedPath(shared, true);
    if (bubblewrapKnows("--size"))
        arguments << "--size" << QString::number(mostScratch);

    const QString inner = ConfinedProcess::innerPath(folder, true);
    arguments << "--tmpfs" << "/tmp" << (start == Start::InFolder ? "--bind" : "--ro-bind") << folder << inner
              << "--chdir" << (start == Start::InFolder ? inner : "/tmp") << "--remount-ro" << "/";
    // The limit is set inside, where only the sandbox's own processes count against it.
    return arguments << "--" << "/usr/bin/prlimit"
                     << QString("--nproc=%1").arg(ConfinedProcess::mostProcesses) << "--";
}

/// The shell gets the folder and the command as arguments, so no name is ever read as a command.
QStringList afterFillingScratch(const QString& folder, Start start, const QStringList& command)
{
    if (start == Start::InFolder)
        return command;
    // Contest programs read and write files of these two names.
    const QString fill = start == Start::InCopy ? R"(cp -R "$0" copy && cd copy)"
                                                : "ln -s /dev/stdin input.txt; ln -s /dev/stdout output.txt";
    return QStringList{"/bin/sh", "-c", fill + R"( && exec "$@")", folder} + command;
}

struct ProcessFacts {
    qint64 id;
    qint64 threads;
    qint64 bytes;
};

QMultiHash<qint64, ProcessFacts> processesByParent()
{
    QMultiHash<qint64, ProcessFacts> all;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::AllEntries, QDir::Unsorted)) {
        QFile file("/proc/" + id + "/stat");
        const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readLine() : QByteArray();
        // The fields are counted from the end of the process's name, which may hold anything.
        const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
        all.insert(fields.value(1).toLongLong(), {id.toLongLong(), fields.value(17).toLongLong(),
                                                  fields.value(21).toLongLong() * getpagesize()});
    }
    return all;
}

} // namespace

QStringList probeCommand(const QString& toRead, const QString& toWrite, int port)
{
    return {"/bin/bash", "-c",    R"(cat "$0"; (: > "$1"); (: > "/dev/tcp/127.0.0.1/$2"); echo probed)",
            toRead,      toWrite, QString::number(port)};
}

Message whyNoSandbox(const QByteArray& said)
{
    if (QStandardPaths::findExecutable("bwrap").isEmpty())
        return Message::tr(
            "there is no sandbox, because bubblewrap is not installed (on Debian and Ubuntu, 'sudo apt install bubblewrap' adds it)");
    if (QFile rule("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");
        rule.open(QIODevice::ReadOnly) && rule.read(1) == "1")
        return Message::tr(
            "AppArmor forbids the user namespaces that the sandbox needs (Gridwright's .deb has a profile that allows them, and the manual's page on installing shows how to add it by hand)");
    return Message::tr("the sandbox does not start here (%1)").arg(said.toStdString());
}

ConfinedProcess::ConfinedProcess(QString folder, bool isSandboxed, Start start)
    : m_folder(std::move(folder)), m_isSandboxed(isSandboxed), m_start(start)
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

QString ConfinedProcess::innerPath(const QString& folder, bool isSandboxed)
{
    return isSandboxed ? "/solution" : folder;
}

QString ConfinedProcess::innerSharedPath(const QString& folder, bool isSandboxed)
{
    return isSandboxed ? "/shared" : folder;
}

QStringList ConfinedProcess::repeating(const QStringList& command, bool isSandboxed)
{
    // A run is clean if the scratch folder has only its two links, and the sandbox only its first process and
    // this shell.
    constexpr const char* loop = R"(
count() { found=$#; }
exec 3>&2 2>/dev/null
echo ready
while IFS= read -r request; do
    printf %b "$request" | "$@" 2>&3 3>&-
    code=$?
    count * .[!.]* ..?* /proc/[0-9]*
    state=
    [ $found = 6 ] && [ -L input.txt ] && [ -L output.txt ] && [ ! -e .[!.]* ] && [ ! -e ..?* ] && state=clean
    printf '\037gridwright %s %s\n' $code "$state"
done)";
    // Outside the sandbox, a process that a run has left could not be told from any other.
    return isSandboxed ? QStringList{"/bin/sh", "-c", loop, "sh"} + command : QStringList();
}

void ConfinedProcess::launch(const QStringList& command, const std::optional<QByteArray>& input)
{
    if (!m_isSandboxed)
        m_scratch.emplace();
    if (m_scratch)
        setWorkingDirectory(m_start == Start::InFolder ? m_folder : m_scratch->path());
    QProcessEnvironment environment;
    environment.insert("PATH", "/usr/local/bin:/usr/bin:/bin");
    environment.insert("LANG", "C.UTF-8");
    environment.insert("HOME", m_scratch ? m_scratch->path() : "/tmp");
    // Each of Java's threads would otherwise reserve address space of its own.
    environment.insert("MALLOC_ARENA_MAX", "2");
    setProcessEnvironment(environment);
    QStringList whole = afterFillingScratch(innerPath(m_folder, m_isSandboxed), m_start, command);
    if (m_isSandboxed)
        whole = QStringList{QStandardPaths::findExecutable("bwrap")}
                + sandboxArguments(m_folder, m_shared, m_start) + whole;
    start(whole.front(), whole.mid(1));
    waitForStarted();
    m_group = processId();
    if (input) {
        write(*input);
        closeWriteChannel();
    }
}

// On other systems it reads the scratch folder.
// NOLINTNEXTLINE(readability-convert-member-functions-to-static)
QByteArray ConfinedProcess::writtenOutput() const
{
    return {};
}

// The kernel's own limits hold for one process each, and that on their number does not hold for root.
ConfinedProcess::Excess ConfinedProcess::excess() const
{
    QMultiHash<qint64, ProcessFacts> children = processesByParent();
    ProcessFacts sum{};
    for (QList<qint64> parents{m_group}; m_group > 0 && !parents.isEmpty();) {
        const qint64 parent = parents.takeLast();
        for (const ProcessFacts& child : children.values(parent)) {
            sum.threads += child.threads;
            sum.bytes += child.bytes;
            parents << child.id;
        }
        children.remove(parent);
    }
    if (sum.threads > mostProcesses)
        return Excess::Processes;
    return sum.bytes > mostMemory ? Excess::Memory : Excess::None;
}

std::optional<ProcessFault> ConfinedProcess::fault() const
{
    // Bubblewrap passes a signal on as an exit code, as a shell does.
    constexpr int firstSignalCode = 128;
    return faultOf(exitStatus() == CrashExit ? exitCode() : exitCode() - firstSignalCode);
}

std::optional<ProcessFault> ConfinedProcess::faultOf(int code)
{
    switch (code) {
    case SIGSEGV:
    case SIGBUS: return ProcessFault{Message::tr("segmentation fault")};
    case SIGFPE: return ProcessFault{Message::tr("division by zero")};
    case SIGABRT: return ProcessFault{Message::tr("aborted")};
    case SIGILL:
    case SIGTRAP: return ProcessFault{Message::tr("illegal instruction")};
    case SIGXFSZ: return ProcessFault{Message::tr("a file over 16 MiB")};
    case SIGKILL:
    case SIGTERM: return ProcessFault{Message::tr("killed"), true};
    default: return std::nullopt;
    }
}

} // namespace gridwright
