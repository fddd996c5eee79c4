#pragma once

#include "core/homework/marks/class_work.h"

class QWidget;

namespace gridwright {

/// Shows which file went to whom, and lets the teacher change that. It returns no value if they cancel.
std::optional<ClassWork> askWhoIsWho(QWidget* parent, ClassWork work);

} // namespace gridwright
