#pragma once

#include "core/text/diagnostic.h"

#include <QProcess>
#include <QTemporaryDir>

#include <memory>
#include <optional>

namespace gridwright {

// Running other people's programs where they can do no harm.

/// Says why there is no sandbox, if there is none. The first call takes a moment, because it makes the
/// sandbox prove itself.
Status checkSandbox();

/// Has a confined process try to read a file outside its folder, to write one, and to reach a socket on this
/// computer. It fails unless all three do.
Status probeConfinement(bool isSandboxed);

/// What the user has agreed to. Every run is given one, and no process starts that it does not allow.
struct Sandbox {
    enum class Consent { None, ToGoWithout };

    Consent consent = Consent::None;

    bool confines() const { return consent != Consent::ToGoWithout; }
    /// Fails with what the user has to be asked about before a program may run.
    Status check() const;
};

/// What has ended a process.
struct ProcessFault {
    Message name;
    /// The system has ended it, perhaps for want of memory, and the program may have done nothing wrong.
    bool isFromOutside = false;
};

/// A process with limits on memory and processes, which leaves nothing running when it goes. In the sandbox
/// it can neither see nor change the user's files, and has no network.
class ConfinedProcess : public QProcess {
public:
    static constexpr qint64 mostMemory = qint64{1} << 30;
    static constexpr int mostProcesses = 64;

    /// Where the process starts: in an empty scratch folder, in a scratch copy of its folder, or, as a
    /// compiler needs, in the folder itself with the right to write there.
    enum class Start { InScratch, InCopy, InFolder };

    ConfinedProcess(QString folder, bool isSandboxed, Start start = Start::InScratch);
    ~ConfinedProcess() override;
    Q_DISABLE_COPY_MOVE(ConfinedProcess)

    /// A folder as a confined process is to name it.
    static QString innerPath(const QString& folder, bool isSandboxed);
    /// The same for a folder that `share` lets it read.
    static QString innerSharedPath(const QString& folder, bool isSandboxed);
    void share(const QString& folder) { m_shared = folder; }

    /// Wraps a command so that one sandbox runs it anew for each request, as `BuildPlan::serve` describes. It
    /// is empty where that cannot be done.
    static QStringList repeating(const QStringList& command, bool isSandboxed);

    /// With an input, that is all that it gets, both on its standard input and as `input.txt`.
    void launch(const QStringList& command, const std::optional<QByteArray>& input = {});
    /// What it has written to `output.txt`, unless that has come with its standard output.
    QByteArray writtenOutput() const;

    enum class Excess { None, Memory, Processes };
    /// Which limit the process and its descendants pass together. It takes milliseconds to find out.
    Excess excess() const;
    /// The fault that has ended the process, such as a segmentation fault.
    std::optional<ProcessFault> fault() const;
    /// The same for the number that the system has for a fault.
    static std::optional<ProcessFault> faultOf(int code);

private:
    QString m_folder;
    QString m_shared;
    bool m_isSandboxed;
    Start m_start;
    std::optional<QTemporaryDir> m_scratch;
    /// The process group or the job that holds it and its descendants.
    qintptr m_group = 0;
    /// Whatever else the system needs to be kept until the process has gone.
    std::shared_ptr<void> m_container;
};

} // namespace gridwright
