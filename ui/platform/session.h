#pragma once

// What the program has to know of the place that it was started from.
namespace gridwright {

bool hasDisplay();
bool isStandardErrorATerminal();
/// Call before a QGuiApplication is made that only draws into files.
void drawWithoutDisplay();

} // namespace gridwright
