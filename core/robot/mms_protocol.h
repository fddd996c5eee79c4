#pragma once

#include "core/robot/runtime.h"

namespace gridwright {

/// Answers a micromouse solver as the simulator mms does.
class MmsProtocol {
public:
    explicit MmsProtocol(Runtime& runtime);

    /// Takes one line of the solver's, and returns the reply if it gets one.
    std::optional<std::string> answer(std::string_view line);

private:
    /// Distances are in half steps, as in the code of mms.
    struct Effort {
        double distance = 0;
        double turns = 0;
        double effectiveDistance = 0;

        double cost() const { return turns + effectiveDistance; }
    };

    std::optional<std::string> answerQuestion(std::string_view command, int halves) const;
    std::optional<std::string> answerAction(std::string_view command, int count);
    bool draw(std::string_view command, std::string_view rest);
    void drawWall(Cell cell, Direction side, bool isThere);
    bool isBlocked(Cell from, int eighths) const;
    /// The number of half steps, up to `most`, that are free in a direction.
    int freeSteps(int eighths, int most) const;
    bool moveForward(int halves);
    void charge(Effort effort);
    std::optional<double> statistic(std::string_view name) const;

    Runtime& m_runtime;
    Robot& m_robot;
    RunLog& m_log;
    Pose m_start;
    Effort m_total;
    Effort m_current;
    std::optional<Effort> m_best;
    bool m_isInRun = false;
    bool m_wasReset = false;
    double m_penalty = 0;
    int m_halfSteps = 0;
};

} // namespace gridwright
