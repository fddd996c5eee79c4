#pragma once

// What the program has to know of the place that it was started from.
namespace gridwright {

bool hasDisplay();
bool isStandardErrorATerminal();
/// Makes a write past the file size limit fail with a reason. By default the system ends the program instead.
void surviveFileSizeLimit();

/// Call before a QGuiApplication is made that only draws into files.
void drawWithoutDisplay();

} // namespace gridwright
