#pragma once

#include <QString>

#include <future>

// These ask about and adjust the environment that the program was started in.
namespace gridwright {

/// Where programs keep this user's data.
QString dataFolder();
bool hasDisplay();
bool isStandardErrorATerminal();
/// Call first of all, so that settings go where they belong and a failed write gives its reason.
void prepareProcess();
/// Call before a command reads or prints. Afterwards the standard streams carry UTF-8, with no line ends
/// changed.
void prepareConsole();

/// Reads the system's list of fonts on another thread, so that Qt can connect to the display meanwhile. Wait
/// for it before any text is measured, or Qt reads the list a second time.
std::future<void> startReadingFonts();
/// Call before a QGuiApplication is made that only draws into files.
void drawWithoutDisplay();

} // namespace gridwright
