#pragma once

#include <string>
#include <string_view>

namespace gridwright::kumir {

/// A program of a course, in the part that a pupil sees and the part that holds the teacher's test.
struct CourseProgram {
    std::string visible;
    std::string hidden;
};

CourseProgram splitCourseProgram(std::string_view text);

/// Puts the hidden lines after the pupil's, which keep their numbers. Where the last `кон` is hidden, the
/// pupil may have written it or not.
std::string withHiddenLines(std::string_view visible, std::string_view hidden);

} // namespace gridwright::kumir
