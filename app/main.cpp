#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/session.h"
#include "core/support/messages.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

namespace {

using namespace gridwright;

/// A bare word that names no file is a command, if perhaps a mistyped one.
bool isForCommandLine(const QString& argument)
{
    static const QStringList options{"-h", "--help", "-v", "--version"};
    const bool isBareWord =
        !argument.isEmpty() && std::ranges::all_of(argument, [](QChar c) { return c.isLetter(); });
    return findCommand(argument) || options.contains(argument)
           || (isBareWord && !QFileInfo::exists(argument));
}

int runEditor(int& argc, char** argv)
{
    if (!hasDisplay())
        return refuse(QCoreApplication::translate(
            "main",
            "there is no display for the editor; see 'gridwright --help' for the commands that need none"));

    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("org.gridwright.Gridwright");
    installTranslations();
    QCommandLineParser parser;
    if (!parser.parse(QApplication::arguments()))
        return refuse(parser.errorText());

    MainWindow window;
    window.start(parser.positionalArguments());
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    prepareProcess();
    QCoreApplication::setOrganizationName("gridwright");
    QCoreApplication::setApplicationName("gridwright");
    QCoreApplication::setApplicationVersion(GRIDWRIGHT_VERSION);

    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    return isForCommandLine(first) ? runCommandLine(first, argc, argv) : runEditor(argc, argv);
}
