#pragma once

#include "core/board.h"
#include "core/robot/marking.h"

namespace gridwright {

struct TestField {
    Maze field;
    Target target;
    /// The key of a stretched field. A drawn one has none.
    std::string key{};
};

/// The fields that a task's programs are marked on, with the smallest first.
struct RobotSuite {
    std::vector<TestField> fields;
    /// The hidden test of a KuMir course, if there is one.
    std::string tests{};
};

/// Leaves out the stretched fields that are struck out, and those on which the teacher's solution fails.
Result<RobotSuite> robotSuiteOf(Entries drawn, const RobotTask& task, bool isSandboxed,
                                const Progress& progress = {});

/// The same, but it fails if nothing says what is right, so that only a program that paints nothing would
/// pass.
Result<RobotSuite> suiteOfTask(Entries drawn, const RobotTask& task, bool isSandboxed,
                               const Progress& progress);

/// Adds a course's test to a program, and makes it the algorithm that runs.
void addCourseTest(const std::string& tests, RobotProgram& program, RunOptions& options);

struct RobotMark {
    RobotProgram program{};
    /// The exam's mark, from 0 to 2.
    int mark = 2;
    int passed = 0;
    int total = 0;
    /// The smallest of the fields with the lowest mark, unless all were passed.
    std::optional<TestField> field{};
    FieldResult result{};
    std::string tests{};
};

RobotMark markRobot(const RobotProgram& program, const RobotSuite& suite, const RunOptions& options,
                    bool isSandboxed);

} // namespace gridwright
