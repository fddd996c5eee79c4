#pragma once

#include "core/homework/marks/class_work.h"

namespace gridwright {

/// A PDF for each pupil who has handed in, by its file name, with the mark, the comment and the failing
/// board. Work from Moodle gets the name that Moodle takes back. It is safe on a worker thread.
Result<ProgramFiles> feedbackFiles(const ClassWork& work, const Progress& progress = {});

} // namespace gridwright
