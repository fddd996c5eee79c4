#pragma once

#include "core/text/diagnostic.h"

#include <QMap>
#include <QStringList>

namespace gridwright {

/// The files of a program by their paths from its folder. Source is in UTF-8.
using ProgramFiles = QMap<QString, QByteArray>;

/// Somebody's program, held in memory, or a file that was handed in and is no program.
struct Solution {
    /// The path of the main file, as the user would write it. An archive stands in it as a folder does.
    QString path;
    QString pupil{};
    ProgramFiles files{};
    /// The key in `files` of the one that starts the program.
    QString main{};
    std::optional<Message> whyNotGraded{};

    QString mainSource() const { return QString::fromUtf8(files.value(main)); }
    /// The name of the main file as it was handed in.
    QString fileName() const { return path.section('/', -1); }
};

/// How solutions are run.
struct RunSettings {
    /// If the name is empty, the function is searched for. `__main__` runs the file as a whole program.
    QString function{};
    /// The name of the input form. If it is empty, the form is searched for.
    QString input{};
    /// This is false only if the user has agreed to it.
    bool isSandboxed = true;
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
/// Reads one file, and those beside it that it needs.
Result<Solution> loadSolution(const QString& path);
/// Reads its files again. They stay as they are if that fails.
void reload(Solution& solution);

} // namespace gridwright
