#pragma once

#include "core/homework/report.h"

namespace gridwright {

/// Gathers a program's results on the fields of a task, and gives it the exam's points.
class RobotTally {
public:
    explicit RobotTally(int total) : m_report{.total = total, .points = 2} {}

    /// Returns false once no further field can change the mark.
    bool add(const TestField& field, const FieldResult& result);
    Report report() const;

private:
    /// What has come of the fields that differ from the drawing in one unknown.
    struct Trials {
        int passed = 0;
        int failed = 0;
        /// The smallest of those that failed.
        std::optional<std::pair<Maze, FieldTrial>> first{};
    };

    Report m_report;
    std::map<std::string, Trials> m_unknowns;
    std::optional<Message> m_computersFault;
    bool m_passesDrawn = true;
    bool m_hasCellsToPaint = false;
    bool m_paintsOfTarget = false;
};

} // namespace gridwright
