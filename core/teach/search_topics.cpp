#include "core/maze/analysis.h"
#include "core/maze/searches.h"
#include "core/teach/topics.h"

namespace gridwright {
namespace {

constexpr std::string_view breadthFirstListing = R"(def distances(start):
  dist = {start: 0}
  queue = deque([start])
  while queue:
    cell = queue.popleft()
    for to in open_neighbours(cell):
      if to not in dist:
        dist[to] = dist[cell] + 1
        queue.append(to)
  return dist)";

void paintRoute(const Maze& maze, const BitPlane& route, Recording& recording)
{
    for (const Cell cell : maze.cells()) {
        if (!route.test(cell))
            continue;
        for (const Side& side : maze.sidesOf(cell)) {
            if (cell < side.to && maze.isOpen(side) && route.test(side.to))
                recording.paint(Link{cell, side.to}, NoteStyle::Found);
        }
    }
}

Status narrateBreadthFirst(const Board& board, Recording& recording)
{
    const auto& maze = std::get<Maze>(board);
    recording.showEnds();
    std::deque<Cell> queue{startOf(maze)};
    recording.paint(queue.front(), NoteStyle::Waiting);
    recording.number(queue.front(), 0);
    recording.say(3,
                  Message::tr("The start, %1, is at distance 0 and waits in the queue.")
                      .arg(mazeCellName(queue.front())),
                  {variable("queue", queue)});
    const MazeAnalysis analysis =
        analyze(maze, {}, [&](const Event& event) {
            recording.lookAt(event.cell);
            if (event.type == Event::Type::Enter) {
                queue.pop_front();
                recording.paint(event.cell, NoteStyle::Seen);
                recording.say(
                    5, Message::tr("%1 has waited longest, so it is next.").arg(mazeCellName(event.cell)),
                    {variable("dist[cell]", event.value), variable("queue", queue)});
                return;
            }
            queue.push_back(event.other);
            recording.paint(event.other, NoteStyle::Waiting);
            recording.number(event.other, event.value + 1);
            recording.paint(Link::between(event.cell, event.other), NoteStyle::Seen);
            recording.lookAt(Link::between(event.cell, event.other));
            recording.say(9,
                          Message::tr("%1 is new, so it gets distance %2 and joins the back of the queue.")
                              .arg(mazeCellName(event.other))
                              .arg(event.value + 1),
                          {variable("dist[cell]", event.value), variable("queue", queue)});
        }).value();
    paintRoute(maze, analysis.route, recording);
    recording.say(10,
                  analysis.routeSteps
                      ? Message::tr("The queue is empty, and the nearest goal is %n step(s) away.", nullptr,
                                    *analysis.routeSteps)
                      : Message::tr("The queue is empty, and no goal was reached."),
                  {variable("queue", queue)});
    return {};
}

constexpr std::string_view depthFirstListing = R"(def find_path(start, goals):
  path, seen = [start], set()
  while path and path[-1] not in goals:
    seen.add(path[-1])
    new = [to for to in
      open_neighbours(path[-1])
      if to not in seen]
    if new:
      path.append(new[0])
    else:
      path.pop()
  return path)";

Status narrateDepthFirst(const Board& board, Recording& recording)
{
    const auto& maze = std::get<Maze>(board);
    recording.showEnds();
    std::deque<Cell> path{startOf(maze)};
    const auto say = [&](int line, Message why) {
        if (!path.empty())
            recording.lookAt(path.back());
        recording.say(line, std::move(why), {variable("path", path)});
    };
    say(2, Message::tr("The path begins at the start, %1.").arg(mazeCellName(path.back())));
    const std::vector<Cell> found = searchDepthFirst(maze, [&](const Event& event) {
        const bool shouldContinue = event.type == Event::Type::Accept;
        shouldContinue ? path.push_back(event.other) : path.pop_back();
        if (event.cell != event.other)
            recording.paint(Link::between(event.cell, event.other),
                            shouldContinue ? NoteStyle::Found : NoteStyle::Seen);
        if (shouldContinue) {
            say(9, Message::tr("%1 has not been seen, so the path goes on there.")
                       .arg(mazeCellName(event.other)));
        } else {
            recording.paint(event.cell, NoteStyle::Seen);
            say(11, Message::tr("Nothing new is next to %1, so the path takes a step back.")
                        .arg(mazeCellName(event.cell)));
        }
    });
    say(12,
        found.empty()
            ? Message::tr("The path has shrunk to nothing, so no goal can be reached.")
            : Message::tr("The path reaches a goal in %n step(s); with loops, it need not be the shortest.",
                          nullptr, static_cast<int>(found.size()) - 1));
    return {};
}

constexpr std::string_view rightHandListing = R"(def follow_wall(cell, goals):
  way, steps, been = UP, 0, set()
  while cell not in goals:
    if shut_in(cell) or (cell, way) in been:
      return None
    been.add((cell, way))
    way = right_of(way)
    while not is_open(cell, way):
      way = left_of(way)
    cell = neighbour(cell, way)
    steps += 1
  return steps)";

Status narrateRightHand(const Board& board, Recording& recording)
{
    const auto& maze = std::get<Maze>(board);
    recording.showEnds();
    Event last{Event::Type::Enter, {}, startOf(maze)};
    int steps = 0;
    const auto say = [&](int line, Message why) {
        constexpr std::array ways{"UP", "RIGHT", "DOWN", "LEFT"};
        recording.lookAt(last.other, static_cast<Direction>(last.value));
        recording.say(line, std::move(why),
                      {"cell = " + mazeCellName(last.other),
                       std::string("way = ") + ways[static_cast<std::size_t>(last.value)],
                       variable("steps", steps)});
    };
    say(2, Message::tr("The robot sees only the wall before it, and keeps its right hand on the wall."));
    const std::optional<int> result = followRightWall(maze, [&](const Event& event) {
        last = event;
        if (event.type == Event::Type::Enter) {
            say(7, Message::tr("It turns right, to try that side first."));
        } else if (event.type == Event::Type::Reject) {
            say(9, Message::tr("That way was shut, so it turns left."));
        } else {
            ++steps;
            recording.paint(Link::between(event.cell, event.other), NoteStyle::Found);
            say(10, Message::tr("The way is open, so it steps to %1.").arg(mazeCellName(event.other)));
        }
    });
    say(result ? 12 : 5,
        result ? Message::tr("The robot has reached a goal in %n step(s).", nullptr, *result)
               : Message::tr("From here it would only repeat itself: this wall leads to no goal."));
    return {};
}

} // namespace

Topic breadthFirstTopic()
{
    return {"bfs", Kind::Maze, Message::tr("Breadth-first search"), breadthFirstListing, narrateBreadthFirst};
}

Topic depthFirstTopic()
{
    return {"dfs", Kind::Maze, Message::tr("Depth-first search"), depthFirstListing, narrateDepthFirst};
}

Topic rightHandTopic()
{
    return {"robot", Kind::Maze, Message::tr("Right-hand robot"), rightHandListing, narrateRightHand, true};
}

} // namespace gridwright
