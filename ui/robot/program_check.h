#pragma once

#include "core/maze/robot_task.h"
#include "core/text/diagnostic.h"

#include <QTimer>

namespace gridwright {

/// Finds the faults of a program in KuMir once the typing has paused.
class ProgramCheck : public QObject {
    Q_OBJECT

public:
    struct Findings {
        std::optional<Diagnostic> error{};
        std::vector<Diagnostic> warnings{};
    };

    ProgramCheck();

    /// `hidden` are the lines that a course adds to the program.
    void follow(const RobotProgram& program, const std::string& hidden);
    const Findings& findings() const { return m_findings; }

Q_SIGNALS:
    void changed();

private:
    void check();

    RobotProgram m_program;
    std::string m_hidden;
    Findings m_findings;
    QTimer m_pause;
};

} // namespace gridwright
