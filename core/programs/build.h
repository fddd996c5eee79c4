#pragma once

#include "core/grid/progress.h"
#include "core/programs/languages/language.h"
#include "core/programs/run_result.h"
#include "core/programs/sandbox.h"

#include <QTemporaryDir>

namespace gridwright {

/// A private copy of a program, compiled in the sandbox if its language needs that. It blocks while it is
/// made.
class Build {
public:
    /// With a call, the command calls the program's function. Without one, it runs the whole program.
    Build(const Program& program, std::optional<Call> call, Sandbox sandbox, const Progress& progress);

    QString folder() const { return m_folder.path(); }
    /// The command that starts it in a confined process, or why there is none.
    const std::expected<QStringList, RunResult>& command() const { return m_command; }

    /// The command that runs it for one input after another, as `BuildPlan::serve` describes. It may be
    /// empty.
    const QStringList& serverCommand() const { return m_serve; }

    /// Puts a tool's message in the pupil's terms, with the failing line, and names a dialect that is to
    /// blame.
    RunResult explained(RunResult failure) const;

private:
    std::expected<QStringList, RunResult> make(std::optional<Call> call, const Progress& progress);
    Status write(const ProgramFiles& files) const;
    std::optional<RunResult> compile(const QStringList& command, const QString& sharedFolder,
                                     const Progress& progress) const;

    const Program& m_program;
    Sandbox m_sandbox;
    QTemporaryDir m_folder;
    /// The name of the main file in the copy.
    QString m_main;
    QString m_addedCode;
    QStringList m_serve;
    std::expected<QStringList, RunResult> m_command;
};

} // namespace gridwright
