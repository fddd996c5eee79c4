#include "core/support/session.h"

#include <QStandardPaths>
#include <QString>

#include <fontconfig/fontconfig.h>
#include <unistd.h>

#include <clocale>
#include <csignal>
#include <cstdio>

namespace gridwright {

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
}

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

bool isStandardErrorATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void prepareProcess()
{
    // By default the system ends a program that writes past the file size limit.
    std::signal(SIGXFSZ, SIG_IGN);
}

// The streams are already as they should be.
void prepareConsole() {}

std::future<void> startReadingFonts()
{
    // Qt sets this too, and the decimal point must not change while Fontconfig reads its numbers.
    std::setlocale(LC_ALL, "");
    return std::async([] { FcInit(); });
}

void drawWithoutDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
    // Outside a desktop session Qt warns of a folder that no command uses.
    qInstallMessageHandler(
        [](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& text) {
            if (!text.contains("XDG_RUNTIME_DIR"))
                std::fputs(qPrintable("gridwright: " + text + '\n'), stderr);
        });
}

} // namespace gridwright
