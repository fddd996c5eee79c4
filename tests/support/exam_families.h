#pragma once

#include "core/maze/maze.h"

#include <functional>
#include <set>

namespace gridwright::test {

using Lengths = std::vector<int>;

/// One field of an exam task, drawn with a pen that starts at the corner (0, 0).
struct ExamPlan {
    /// The sides of the pen's way on which the cells are to be painted.
    enum Side { None = 0, Port = 1, Starboard = 2, Both = 3 };

    Cell start{};
    std::set<Cell> target{};
    std::vector<Wall> walls{};
    Cell pen{};

    ExamPlan& wall(Direction way, int length, Side painted = None);
    ExamPlan& gap(Direction way, int length, Side painted = None);
    ExamPlan& jump(Cell corner);
    /// The endless field, and how far its cells are from the plan's.
    std::pair<Maze, Cell> field() const;
};

struct ExamFamily {
    Lengths drawn;
    std::function<ExamPlan(const Lengths&)> plan;
};

/// What the statements of the bank say, in its order, with no use of the product's stretching.
std::vector<ExamFamily> examFamilies();

} // namespace gridwright::test
