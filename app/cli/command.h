#pragma once

#include "app/cli/console.h"

#include <QCommandLineOption>
#include <QList>

class QCommandLineParser;

namespace gridwright {

/// An argument that is no option. A name that ends in dots stands for one or more.
struct Operand {
    QString name;
    QString help;
};

inline Operand fileOperand()
{
    return {"FILE", Cli::tr("The boards to read; - is standard input.")};
}

/// One row of the table of commands.
struct Command {
    QString name;
    QString summary;
    QString example;
    QList<Operand> operands{fileOperand()};
    /// Drawing text needs a QGuiApplication, though no display.
    bool draws = false;
    QList<QCommandLineOption> options{};
    /// Returns the exit code.
    int (*run)(const QCommandLineParser&) = nullptr;
};

Command analyzeCommand();
Command answerCommand();
Command checkCommand();
Command convertCommand();
Command formatsCommand();
Command generateCommand();
Command gradeCommand();
Command renderCommand();
Command worksheetCommand();

std::optional<Command> findCommand(const QString& name);
/// Runs the command named by the first argument, or answers `--help` and `--version`.
int runCommandLine(const QString& first, int& argc, char** argv);

} // namespace gridwright
