#pragma once

#include "core/text/diagnostic.h"

#include <QProcess>
#include <QTemporaryDir>

// Running other people's programs where they can do no harm.
namespace gridwright {

/// Says why there is no sandbox, if there is none. The first call takes a moment.
Status checkSandbox();
/// Finds the system's Python for the sandbox, which shows no home folder, or else any on the path.
Result<QString> findPython(bool isSandboxed);

/// A process with limits on memory and files, which leaves nothing running when it goes. In the sandbox it
/// sees only the system, read-only, its one file and a scratch folder, and has no network.
class ConfinedProcess : public QProcess {
public:
    ConfinedProcess(const QString& file, bool isSandboxed);
    ~ConfinedProcess() override;
    Q_DISABLE_COPY_MOVE(ConfinedProcess)

    /// The file, as the process is to name it.
    QString innerPath() const;
    void launch(const QStringList& command);

private:
    QStringList sandboxArguments() const;

    QString m_file;
    bool m_isSandboxed;
    std::optional<QTemporaryDir> m_scratch;
    qint64 m_group = 0;
};

} // namespace gridwright
