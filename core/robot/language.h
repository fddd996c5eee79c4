#pragma once

#include "core/maze/robot_task.h"

#include <string_view>

namespace gridwright {

/// A program that imports something is in Python, unless it speaks to the simulator mms. Any other is
/// KuMir's.
RobotLanguage languageOf(std::string_view program);

/// A program of a KuMir course, in the part that a pupil sees and the part that holds the teacher's test.
struct CourseProgram {
    std::string visible;
    std::string hidden;
};

CourseProgram splitCourseProgram(std::string_view text);

} // namespace gridwright
