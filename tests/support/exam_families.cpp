#include "tests/support/exam_families.h"

namespace gridwright::test {

ExamPlan& ExamPlan::gap(Direction way, int length, Side painted)
{
    for (int step = 0; step < length; ++step, pen = neighbour(pen, way)) {
        const Wall passed = wallFrom(pen, way);
        const bool isCornerOnPort = way == Direction::Right || way == Direction::Down;
        if ((painted & Port) != 0)
            target.insert(isCornerOnPort ? passed.corner : passed.before());
        if ((painted & Starboard) != 0)
            target.insert(isCornerOnPort ? passed.before() : passed.corner);
    }
    return *this;
}

ExamPlan& ExamPlan::wall(Direction way, int length, Side painted)
{
    for (int step = 0; step < length; ++step) {
        walls.push_back(wallFrom(pen, way));
        gap(way, 1, painted);
    }
    return *this;
}

ExamPlan& ExamPlan::jump(Cell corner)
{
    pen = corner;
    return *this;
}

std::pair<Maze, Cell> ExamPlan::field() const
{
    CellRange box{start, start};
    for (const Wall each : walls)
        box = box | CellRange{each.corner, each.end()};
    Maze maze(box.size());
    for (const Wall each : walls)
        maze.set({each.corner - box.first, each.line}, true);
    maze.marks() = {.start = start - box.first, .isEndless = true};
    return {maze, -box.first};
}

// Where the start's place is unknown, it is a length to one end, and the next length runs from the start to
// the other.
std::vector<ExamFamily> examFamilies()
{
    using enum Direction;
    using enum ExamPlan::Side;
    using Plan = ExamPlan;
    using N = const Lengths&;
    const auto frame = [](Cell start, N n, std::array<ExamPlan::Side, 4> walls,
                          std::array<ExamPlan::Side, 4> gaps) {
        Plan plan{start};
        plan.wall(Right, n[0], walls[0]).gap(Right, n[1], gaps[0]).wall(Right, n[2], walls[0]);
        plan.wall(Up, n[3], walls[1]).gap(Up, n[4], gaps[1]).wall(Up, n[5], walls[1]);
        plan.wall(Left, n[2], walls[2]).gap(Left, n[1], gaps[2]).wall(Left, n[0], walls[2]);
        return plan.wall(Down, n[5], walls[3]).gap(Down, n[4], gaps[3]).wall(Down, n[3], walls[3]);
    };
    const auto flight = [](Plan plan, int steps, Direction rise, Direction tread, int width,
                           ExamPlan::Side painted) {
        for (int step = 0; step < steps; ++step)
            plan.wall(rise, 1).wall(tread, width, painted);
        return plan;
    };

    return {
        {{7}, [](N n) { return Plan().wall(Right, n[0], Port).jump({0, 1}).wall(Right, n[0]); }},
        {{4, 5},
         [](N n) {
             return Plan{{n[0] - 1, 0}}
                 .wall(Right, n[0] + n[1] - 1, Port)
                 .jump({0, 1})
                 .wall(Right, n[0] + n[1] - 1);
         }},
        {{3, 4},
         [](N n) {
             return Plan{{0, n[0] - 1}, {{0, 0}, {0, n[0] + n[1] - 2}}}
                 .wall(Up, n[0] + n[1] - 1)
                 .jump({1, 0})
                 .wall(Up, n[0] + n[1] - 1);
         }},
        {{6}, [](N n) { return Plan{{-1, 0}}.wall(Right, n[0], Port).wall(Up, 1).wall(Left, n[0]); }},
        {{6}, [](N n) { return Plan().wall(Right, n[0], Port); }},
        {{3, 4}, [](N n) { return Plan{{-1, n[0] - 1}}.wall(Up, n[0] + n[1] - 1, Starboard); }},
        {{4, 4, 3}, [](N n) { return Plan{{n[0] - 1, -n[2]}}.wall(Right, n[0] + n[1] - 1, Starboard); }},
        {{3, 2, 4},
         [](N n) { return Plan().wall(Right, n[0], Port).gap(Right, n[1]).wall(Right, n[2], Port); }},
        {{2, 2, 3},
         [](N n) { return Plan{{-1, 0}}.wall(Up, n[0], Both).gap(Up, n[1]).wall(Up, n[2], Both); }},
        {{4, 3, 2},
         [](N n) {
             return Plan{{n[0] + n[1] + n[2] - 1, -1}}
                 .wall(Right, n[0])
                 .gap(Right, n[1], Starboard)
                 .wall(Right, n[2]);
         }},
        {{6, 4}, [](N n) { return Plan{{0, -1}}.wall(Right, n[0], Starboard).wall(Down, n[1], Starboard); }},
        {{5, 4}, [](N n) { return Plan().wall(Right, n[0], Port).wall(Down, n[1], Port); }},
        {{2, 2, 3, 3, 2, 3},
         [](N n) {
             return Plan{{0, -1}}
                 .wall(Down, n[0], Port)
                 .gap(Down, n[1])
                 .wall(Down, n[2], Port)
                 .wall(Right, n[3], Port)
                 .gap(Right, n[4])
                 .wall(Right, n[5], Port);
         }},
        {{3, 2, 2, 2, 1, 3},
         [](N n) {
             return Plan()
                 .wall(Right, n[0], Port)
                 .gap(Right, n[1])
                 .wall(Right, n[2], Port)
                 .wall(Down, n[3], Port)
                 .gap(Down, n[4])
                 .wall(Down, n[5], Port);
         }},
        {{2, 2, 4, 3, 2, 2},
         [](N n) {
             return Plan()
                 .wall(Right, n[0])
                 .gap(Right, n[1])
                 .wall(Right, n[2], Port)
                 .wall(Up, n[3], Port)
                 .gap(Up, n[4])
                 .wall(Up, n[5]);
         }},
        {{3, 4, 3},
         [](N n) {
             return Plan{{n[0] - 1, 0}}
                 .wall(Right, n[0] + n[1] - 1, Port)
                 .jump({0, n[2]})
                 .wall(Right, n[0] + n[1] - 1, Starboard);
         }},
        {{5, 4}, [](N n) { return Plan().wall(Up, n[0], Port).jump({n[1], 0}).wall(Up, n[0], Starboard); }},
        {{6, 4},
         [](N n) {
             return Plan().wall(Right, n[0]).gap(Up, n[1], Port).wall(Left, n[0]).gap(Down, n[1], Port);
         }},
        {{3, 5, 2},
         [](N n) {
             return Plan()
                 .wall(Up, n[0], Starboard)
                 .wall(Right, n[1], Starboard)
                 .wall(Down, n[0] + n[2], Starboard);
         }},
        {{4, 3, 3},
         [](N n) { return Plan().wall(Right, n[0], Port).wall(Down, n[1]).wall(Right, n[2], Port); }},
        {{3, 3, 5},
         [](N n) {
             return Plan{{0, -1}}
                 .wall(Right, n[0], Starboard)
                 .wall(Down, n[1], Starboard)
                 .wall(Right, n[2], Starboard);
         }},
        {{3, 2, 4, 3},
         [](N n) {
             return Plan()
                 .wall(Right, n[0])
                 .wall(Down, n[1] + n[3])
                 .wall(Right, n[2], Port)
                 .wall(Up, n[3], Port);
         }},
        {{3, 3, 4, 2},
         [](N n) {
             return Plan()
                 .wall(Right, n[0], Port)
                 .wall(Down, n[1])
                 .wall(Right, n[2], Port)
                 .wall(Up, n[1])
                 .wall(Right, n[3], Port);
         }},
        {{3, 2, 3, 2, 2, 2},
         [frame](N n) { return frame({0, n[3] + n[4] + n[5] - 1}, n, {None, Port, Port, None}, {}); }},
        {{3, 2, 3, 2, 2, 2}, [frame](N n) { return frame({}, n, {}, {Port, Port, None, None}); }},
        {{3, 5, 3, 3},
         [](N n) {
             const Cell last{n[0] + n[1] - 2, n[2] + n[3] - 2};
             return Plan{{n[0] - 1, n[2] - 1}, {{0, 0}, {last.x, 0}, {0, last.y}, last}}
                 .wall(Right, last.x + 1)
                 .wall(Up, last.y + 1)
                 .wall(Left, last.x + 1)
                 .wall(Down, last.y + 1);
         }},
        {{4}, [flight](N n) { return flight(Plan().wall(Right, 2, Port), n[0], Down, Right, 2, Port); }},
        {{3, 2},
         [flight](N n) {
             return flight(flight(Plan().wall(Right, 2, Port), n[0], Down, Right, 2, Port), n[1], Up, Right,
                           2, Port);
         }},
        {{4, 3},
         [flight](N n) {
             return flight(flight({{-1, 0}}, n[0], Up, Right, 1, None), n[1], Down, Right, 1, Port);
         }},
        {{3, 3},
         [flight](N n) {
             return flight(flight({{0, -1}}, n[0], Down, Left, 2, None), n[1], Down, Right, 2, Port);
         }},
    };
}

} // namespace gridwright::test
