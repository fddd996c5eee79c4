#pragma once

#include "core/maze/robot_task.h"
#include "core/text/diagnostic.h"

#include <QMap>
#include <QStringList>

namespace gridwright {

/// The files of a program by their paths from its folder. Source is in UTF-8.
using ProgramFiles = QMap<QString, QByteArray>;

/// Somebody's program, held in memory. It can see these files, and no others.
struct Program {
    /// The path of the main file, as the user would write it. An archive stands in it as a folder does.
    QString path{};
    ProgramFiles files{};
    /// The key in `files` of the one that starts the program.
    QString main{};
    /// How it talks to a robot, where that has been stated.
    std::optional<RobotLanguage> protocol{};

    QString mainSource() const { return QString::fromUtf8(files.value(main)); }
    /// The name of the main file as it was handed in.
    QString fileName() const { return path.section('/', -1); }
};

/// The name that a file has in a program: both `a.py.txt` and `a.ipynb` become `a.py`.
QString sourceNameOf(const QString& name);
/// Whether a file of this name holds the text of a program, for the robot or in one of the languages.
bool isSourceName(const QString& name);
/// The most bytes that are read of a file with this name.
qint64 sizeLimitOf(const QString& name);
/// Decodes a source file, and takes the code out of a notebook.
Result<QByteArray> sourceOf(const QString& name, const QByteArray& bytes);
/// Adds the files of `pool` that the program's files need, directly or through one another.
void addNeededFiles(ProgramFiles& program, const ProgramFiles& pool);

/// The sources in the same language that lie beside a file, or in a package there.
ProgramFiles neighboursOf(const QString& path);
/// Reads one file, and those beside it that it needs.
Result<Program> loadProgram(const QString& path);
/// Reads the files that it has again, and takes no others. One that cannot be read stays as it is.
void reload(Program& program);

} // namespace gridwright
