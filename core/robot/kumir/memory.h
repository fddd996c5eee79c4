#pragma once

#include "core/robot/kumir/value.h"
#include "core/robot/robot.h"

namespace gridwright::kumir {

/// Makes the strings and the tables of a run, and ends the run when they pass its limits.
class Memory {
public:
    explicit Memory(Robot& robot) : m_robot(robot) {}

    /// After a failure these give an empty value of the right kind.
    Value makeString(std::u32string text);
    Value makeTable(std::vector<std::pair<int, int>> bounds);

private:
    Value keep(Compound compound, std::size_t bytes);
    bool hasRoomFor(double bytes);

    Robot& m_robot;
    /// Each value shares the count, because it may outlive this object.
    std::shared_ptr<std::size_t> m_bytes = std::make_shared<std::size_t>();
};

} // namespace gridwright::kumir
