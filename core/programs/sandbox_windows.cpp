#include "core/programs/app_container_windows.h"
#include "core/programs/probe.h"
#include "core/programs/sandbox.h"
#include "core/support/messages.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDirIterator>
#include <QTemporaryDir>
#include <QThread>
#include <QUuid>

#include <windows.h>

// These need the header above.

#include <aclapi.h>
#include <sddl.h>

namespace gridwright {
namespace {

/// The helper that starts a program in a container. QProcess cannot do that itself.
QString confinerPath()
{
    return QDir(QCoreApplication::applicationDirPath()).filePath("gridwright-confine.exe");
}

/// A process of low integrity can write only where the label is low too.
void labelFolder(const QString& folder, bool isLow)
{
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    PACL label = nullptr;
    BOOL isPresent = FALSE;
    BOOL isDefault = FALSE;
    if (ConvertStringSecurityDescriptorToSecurityDescriptorW(
            isLow ? L"S:(ML;OICI;NW;;;LW)" : L"S:(ML;OICI;NW;;;ME)", SDDL_REVISION_1, &descriptor, nullptr)
        && GetSecurityDescriptorSacl(descriptor, &isPresent, &label, &isDefault))
        SetNamedSecurityInfoW(QDir::toNativeSeparators(folder).toStdWString().data(), SE_FILE_OBJECT,
                              LABEL_SECURITY_INFORMATION, nullptr, nullptr, nullptr, label);
    LocalFree(descriptor);
}

std::wstring nativePathOf(const QString& path)
{
    return QDir::toNativeSeparators(path).toStdWString();
}

void copyFolder(const QString& from, const QDir& to)
{
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo target(to.filePath(QDir(from).relativeFilePath(files.next())));
        target.dir().mkpath(".");
        QFile::copy(files.filePath(), target.filePath());
    }
}

/// The job's own limits lie a little above ours, so that passing ours is seen and can be named.
HANDLE makeJob()
{
    constexpr LONGLONG ticksInAMinute = 600'000'000;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
        | JOB_OBJECT_LIMIT_ACTIVE_PROCESS | JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_JOB_TIME;
    limits.BasicLimitInformation.ActiveProcessLimit = ConfinedProcess::mostProcesses + 8;
    limits.BasicLimitInformation.PerJobUserTimeLimit.QuadPart = ticksInAMinute;
    limits.JobMemoryLimit = ConfinedProcess::mostMemory + ConfinedProcess::mostMemory / 8;
    JOBOBJECT_BASIC_UI_RESTRICTIONS desktop{JOB_OBJECT_UILIMIT_ALL};
    // A job with these limits cannot lie within another, as it would under a terminal or a launcher that has
    // one.
    if (BOOL isInJob = TRUE; IsProcessInJob(GetCurrentProcess(), nullptr, &isInJob) && !isInJob)
        SetInformationJobObject(job, JobObjectBasicUIRestrictions, &desktop, sizeof desktop);
    if (SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits))
        return job;
    CloseHandle(job);
    return nullptr;
}

HANDLE jobOf(qintptr group)
{
    return reinterpret_cast<HANDLE>(group); // NOLINT(performance-no-int-to-ptr): a handle is no pointer.
}

DWORD processesIn(HANDLE job)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &counts, sizeof counts, nullptr);
    return counts.ActiveProcesses;
}

} // namespace

QStringList probeCommand(const QString& toRead, const QString& toWrite, int port)
{
    return {confinerPath(), "--probe", toRead, toWrite, QString::number(port)};
}

Message whyNoSandbox(const QByteArray& said)
{
    return Message::tr("the sandbox does not start here (%1)").arg(said.toStdString());
}

ConfinedProcess::ConfinedProcess(QString folder, bool isSandboxed, Start start)
    : m_folder(std::move(folder)),
      m_isSandboxed(isSandboxed),
      m_start(start),
      m_group(reinterpret_cast<qintptr>(makeJob()))
{
}

ConfinedProcess::~ConfinedProcess()
{
    TerminateJobObject(jobOf(m_group), 1);
    // Its folders cannot be removed until the last process has let go of them.
    for (const QDeadlineTimer deadline(2000); processesIn(jobOf(m_group)) > 0 && !deadline.hasExpired();)
        QThread::msleep(1);
    CloseHandle(jobOf(m_group));
    kill();
    waitForFinished();
    if (m_start == Start::InFolder)
        labelFolder(m_folder, false);
}

QString ConfinedProcess::innerPath(const QString& folder, bool /*isSandboxed*/)
{
    return folder;
}

QString ConfinedProcess::innerSharedPath(const QString& folder, bool /*isSandboxed*/)
{
    return folder;
}

QStringList ConfinedProcess::repeating(const QStringList& /*command*/, bool /*isSandboxed*/)
{
    return {};
}

void ConfinedProcess::launch(const QStringList& command, const std::optional<QByteArray>& input)
{
    const QString place = m_start == Start::InFolder ? m_folder : m_scratch.emplace().path();
    QStringList whole = QStringList{QDir::toNativeSeparators(command.front())} + command.mid(1);
    if (m_isSandboxed) {
        const auto container = std::make_shared<AppContainer>(
            ("Gridwright." + QUuid::createUuid().toString(QUuid::Id128)).toStdWString());
        m_container = container;
        if (container->identifier().empty()) {
            whole.clear();
        } else {
            for (const QString& folder : {place, m_folder, m_shared}) {
                if (!folder.isEmpty())
                    container->allow(nativePathOf(folder), folder == place);
            }
            whole = QStringList{confinerPath(), QString::fromStdWString(container->identifier())} + whole;
        }
    }
    if (place.isEmpty() || whole.isEmpty()) {
        // With no program, it reports that it failed to start.
        start();
        if (!place.isEmpty())
            setErrorString(toQString(Message::tr("this system cannot make an AppContainer")));
        return;
    }
    labelFolder(place, true);
    if (m_start == Start::InCopy)
        copyFolder(m_folder, place);
    if (QFile file(place + "/input.txt");
        input && m_start == Start::InScratch && file.open(QIODevice::WriteOnly))
        file.write(*input);
    setWorkingDirectory(place);

    QProcessEnvironment environment;
    // Windows starts no process in a container without the second.
    for (const char* name : {"SystemRoot", "LOCALAPPDATA"})
        environment.insert(name, qEnvironmentVariable(name));
    environment.insert("PATH", QDir::toNativeSeparators(QFileInfo(command.front()).path()) + ';'
                                   + qEnvironmentVariable("PATH"));
    for (const char* name : {"TEMP", "TMP", "USERPROFILE"})
        environment.insert(name, QDir::toNativeSeparators(place));
    setProcessEnvironment(environment);

    // The process waits until it is in the job, so that no child of it can start outside.
    const auto started = std::make_shared<const PROCESS_INFORMATION*>();
    setCreateProcessArgumentsModifier([started](CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        *started = arguments->processInformation;
    });
    start(whole.front(), whole.mid(1));
    if (!waitForStarted())
        return;
    if (AssignProcessToJobObject(jobOf(m_group), (*started)->hProcess))
        ResumeThread((*started)->hThread);
    else
        kill();
    if (input) {
        write(*input);
        closeWriteChannel();
    }
}

QByteArray ConfinedProcess::writtenOutput() const
{
    constexpr qint64 mostBytes = 4 << 20;
    QFile file(m_scratch ? m_scratch->filePath("output.txt") : QString());
    return m_scratch && file.open(QIODevice::ReadOnly) ? '\n' + file.read(mostBytes) : QByteArray();
}

ConfinedProcess::Excess ConfinedProcess::excess() const
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION memory{};
    QueryInformationJobObject(jobOf(m_group), JobObjectExtendedLimitInformation, &memory, sizeof memory,
                              nullptr);
    if (processesIn(jobOf(m_group)) > mostProcesses)
        return Excess::Processes;
    return memory.PeakJobMemoryUsed > mostMemory ? Excess::Memory : Excess::None;
}

std::optional<ProcessFault> ConfinedProcess::fault() const
{
    return faultOf(exitCode());
}

std::optional<ProcessFault> ConfinedProcess::faultOf(int code)
{
    constexpr DWORD killedByQt = 0xF291;
    switch (static_cast<DWORD>(code)) {
    case killedByQt:
    case STATUS_DLL_NOT_FOUND:
    case STATUS_DLL_INIT_FAILED: return ProcessFault{Message::tr("killed"), true};
    case STATUS_ACCESS_VIOLATION:
    case STATUS_STACK_OVERFLOW: return ProcessFault{Message::tr("segmentation fault")};
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return ProcessFault{Message::tr("division by zero")};
    case STATUS_STACK_BUFFER_OVERRUN: return ProcessFault{Message::tr("aborted")};
    case STATUS_ILLEGAL_INSTRUCTION: return ProcessFault{Message::tr("illegal instruction")};
    default: return std::nullopt;
    }
}

} // namespace gridwright
