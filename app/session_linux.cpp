#include "app/session.h"

#include <QString>

#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace gridwright {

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
