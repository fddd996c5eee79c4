#pragma once

#include "core/programs/sandbox.h"

class QWidget;

namespace gridwright {

/// Asks the user whatever has to be agreed before programs run, and returns whether they now may.
bool obtainConsent(QWidget* parent, Sandbox& sandbox);

} // namespace gridwright
