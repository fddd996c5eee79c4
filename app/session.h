#pragma once

// These ask about and adjust the environment that the program was started in.
namespace gridwright {

bool hasDisplay();
bool isStandardErrorATerminal();
/// Call first of all, so that settings go where they belong and a failed write gives its reason.
void prepareProcess();
/// Call before a command reads or prints. Afterwards the standard streams carry UTF-8, with no line ends
/// changed.
void prepareConsole();

/// Call before a QGuiApplication is made that only draws into files.
void drawWithoutDisplay();

} // namespace gridwright
