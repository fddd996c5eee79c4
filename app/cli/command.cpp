#include "app/cli/command.h"

#include "app/cli/console.h"
#include "app/session.h"
#include "core/support/messages.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#include <memory>

namespace gridwright {
namespace {

QList<Command> commands()
{
    return {answerCommand(),  analyzeCommand(),    convertCommand(), diffCommand(),
            formatsCommand(), generateCommand(),   renderCommand(),  worksheetCommand(),
            checkCommand(),   assignmentCommand(), gradeCommand(),   robotCommand()};
}

QString overview()
{
    QString text = Cli::tr("Usage: gridwright [FILE...]           open the editor\n"
                           "       gridwright COMMAND [OPTIONS]   work without a window\n"
                           "       gridwright --version\n\nCommands:\n");
    for (const Command& command : commands())
        text += "  " + command.name.leftJustified(11) + command.summary + '\n';
    return text + Cli::tr("\n'gridwright COMMAND --help' gives a command's options and an example.\n");
}

std::unique_ptr<QCoreApplication> makeApplication(bool draws, int& argc, char** argv)
{
    if (!draws)
        return std::make_unique<QCoreApplication>(argc, argv);
    drawWithoutDisplay();
    return std::make_unique<QGuiApplication>(argc, argv);
}

int run(const Command& command)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, Cli::tr("Show this help.")});
    QStringList operands;
    for (const Operand& operand : command.operands) {
        parser.addPositionalArgument(operand.name, operand.help);
        operands << operand.name;
    }

    QStringList arguments = QCoreApplication::arguments();
    arguments.removeAt(1);
    const QString seeHelp = Cli::tr("; see 'gridwright %1 --help'").arg(command.name);
    if (!parser.parse(arguments))
        return refuse(parser.errorText().chopped(1) + seeHelp);
    if (parser.isSet("help")) {
        const QString help =
            parser.helpText().replace(arguments.first() + " [", "gridwright " + command.name + " [");
        return print(help + Cli::tr("\nExample:\n  %1\n").arg(command.example));
    }
    const qsizetype spare = parser.positionalArguments().size() - operands.size();
    if (spare < 0 || (spare > 0 && !operands.join(' ').endsWith("...")))
        return refuse((operands.isEmpty()
                           ? Cli::tr("expected no file")
                           : Cli::tr("expected one %1").arg(operands.join(Cli::tr(" and one "))))
                      + seeHelp);

    try {
        return command.run(parser);
    } catch (const std::bad_alloc&) {
        return refuse(toQString(outOfMemory().error().message));
    }
}

} // namespace

std::optional<Command> findCommand(const QString& name)
{
    for (const Command& command : commands()) {
        if (command.name == name)
            return command;
    }
    return std::nullopt;
}

int runCommandLine(const QString& first, int& argc, char** argv)
{
    prepareConsole();
    const auto application = makeApplication(findCommand(first).value_or(Command{}).draws, argc, argv);
    installTranslations();

    // The command is looked up again, because its texts can be translated only now.
    if (const std::optional<Command> command = findCommand(first))
        return run(*command);
    if (first == "-v" || first == "--version")
        return print("gridwright " + QCoreApplication::applicationVersion() + '\n');
    if (first == "-h" || first == "--help" || first == "help")
        return print(overview());
    return refuse(Cli::tr("'%1' is neither a command nor a file; see 'gridwright --help'").arg(first));
}

} // namespace gridwright
