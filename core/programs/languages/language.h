#pragma once

#include "core/board.h"
#include "core/programs/program.h"
#include "core/programs/tools.h"

#include <QSet>

namespace gridwright {

/// A call of a program's function with a board.
struct Call {
    Kind kind;
    /// If the name is empty, the function is searched for.
    QString function;
};

/// What a language needs in order to say how a program is built and started.
struct BuildRequest {
    const Program& program;
    /// Without one, it runs as a whole program.
    std::optional<Call> call;
    /// The program's folder as its process sees it.
    QString folder;
    /// The paths of the language's tools, in the table's order.
    QStringList tools;
    bool isSandboxed = false;
};

struct BuildPlan {
    /// All that is written into the program's folder.
    ProgramFiles files;
    /// The name that the main file has there, and so in the messages of the tools.
    QString main;
    /// It runs in the program's folder. An interpreted language has none.
    QStringList compile{};
    QStringList run{};
    /// Code that was added to the source, and is not to be quoted as the pupil's.
    QString addedCode{};
    /// It is tried if `compile` finds fault with the program, and leaves out what we have added for other
    /// programs' sake.
    QStringList compileAsItIs{};
    /// A folder that the compiler may read too.
    QString sharedFolder{};
    /// It does the work of `run` for many inputs, if the language has a way of its own. After a line that
    /// says it is ready, it takes each input as one line, with \n for a line's end. It answers with the
    /// program's output, `endMark`, the exit code, " clean" if nothing of the run is left, and a line's end.
    QStringList serve{};

    static constexpr const char* endMark = "\x1Fgridwright ";
};

/// What the source says about how a solution gets its board.
struct InputMethods {
    bool hasFunction = false;
    bool readsInput = false;
};

/// A row in the table of languages.
struct ProgramLanguage {
    /// A called function's answer follows this character, after anything that the function prints.
    static constexpr char answerMark = '\x1E';

    /// The first is that of the starters.
    QStringList suffixes;
    QList<SystemTool> tools;
    /// The names, in lower case, of the files and packages that a source may ask for.
    QSet<QString> (*modulesNamedIn)(const QString& source);
    InputMethods (*inputMethodsOf)(const Program&);
    /// It fails with a sentence for the pupil.
    Result<BuildPlan> (*plan)(const BuildRequest&);
    /// Given a source that has failed and the tool's message, names the dialect that is to blame, if one is.
    std::optional<Message> (*otherDialectOf)(const QString& source, const QString& failure) = nullptr;
    /// Starting the runtime is not the solution's time.
    int secondsToStart = 0;
};

/// The name that the starters give the function for this kind of board.
QString functionNameOf(Kind kind);

const ProgramLanguage& pythonLanguage();
const ProgramLanguage& cppLanguage();
const ProgramLanguage& pascalLanguage();
const ProgramLanguage& javaLanguage();

QList<const ProgramLanguage*> allProgramLanguages();
/// Returns null for a name that is no source file's.
const ProgramLanguage* languageOfFile(const QString& name);
/// Finds the tools that a solution needs, or says which one to install.
Result<QStringList> toolsFor(const Program& program, bool isSandboxed);

} // namespace gridwright
