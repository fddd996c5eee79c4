#pragma once

#include "core/homework/markbook.h"

namespace gridwright {

/// A PDF for each pupil, by its file name, with the mark, the comment and the failing board. It is safe on a
/// worker thread.
Result<ProgramFiles> feedbackFiles(const QList<Report>& reports, const Markbook& book,
                                   const Progress& progress = {});

} // namespace gridwright
