#pragma once

#include "core/homework/assignment.h"

#include <QCommandLineParser>

namespace gridwright {

/// The assignment that KIND and the options describe. What they leave unsaid is taken from `saved`, if that
/// is of the same kind. On failure it prints a message and returns the exit code.
std::expected<AssignmentSource, int> assignmentSourceOf(const QCommandLineParser& parser,
                                                        AssignmentSource saved = {});

} // namespace gridwright
