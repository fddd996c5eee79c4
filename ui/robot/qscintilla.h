#pragma once

// QScintilla's headers use the keywords that QT_NO_KEYWORDS turns off.
// NOLINTBEGIN(readability-identifier-naming)
#define signals Q_SIGNALS
#define slots Q_SLOTS
// NOLINTEND(readability-identifier-naming)
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexercustom.h>
#include <Qsci/qsciscintilla.h>
#undef signals
#undef slots
