#pragma once

#include "core/maze/robot_task.h"
#include "core/text/diagnostic.h"

#include <QTemporaryDir>

namespace gridwright {

/// The file that starts the solver in a folder.
Result<QString> mainFileIn(const QString& folder);

/// A private copy of a program and of the files that it needs in `program`, with our Python modules in
/// `robot`.
class StagedProgram {
public:
    explicit StagedProgram(const RobotProgram& program);

    QString folder() const { return m_folder.path(); }
    /// The path of the file that starts it, from the folder `program`.
    const Result<QString>& mainFile() const { return m_mainFile; }

private:
    Result<QString> stage(const RobotProgram& program);
    Status copyFolder(const QString& from);
    Status copyNamedFiles(const QFileInfo& main, QString text);
    Status copy(const QString& from, const QString& to);

    QTemporaryDir m_folder;
    qint64 m_bytes = 0;
    Result<QString> m_mainFile;
};

} // namespace gridwright
