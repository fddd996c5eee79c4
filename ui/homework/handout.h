#pragma once

#include "core/homework/assignment.h"

namespace gridwright {

struct HandoutOptions {
    /// It is empty for a homework that pupils get.
    QString judge{};
    /// It opens the statement.
    QString wording{};
    /// With more than one, each turned form of a robot's tasks gets a folder.
    int variants = 1;
};

/// The files of a homework or of a judge's package, by their paths in its folder. It is safe on a worker
/// thread.
Result<ProgramFiles> handoutOf(const AssignmentSource& source, const HandoutOptions& options, Sandbox sandbox,
                               const Progress& progress = {});

} // namespace gridwright
