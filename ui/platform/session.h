#pragma once

// These ask about and adjust the environment that the program was started in.
namespace gridwright {

bool hasDisplay();
bool isStandardErrorATerminal();
/// Makes a write past the file size limit fail with a reason. By default the system ends the program instead.
void surviveFileSizeLimit();

/// Call before a QGuiApplication is made that only draws into files.
void drawWithoutDisplay();

} // namespace gridwright
