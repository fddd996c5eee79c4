#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/generators/generators.h"
#include "core/teach/topics.h"

namespace gridwright {
namespace {

/// Runs a generator at the size of the user's maze, with seed 1.
class GeneratorRun {
public:
    GeneratorRun(const Board& board, Recording& recording, bool hasInnerWalls)
        : m_recording(recording), m_maze(borderedMazeOn(std::get<Maze>(board).grid(), sizeOf(board)).value())
    {
        setInnerWalls(m_maze, hasInnerWalls);
        recording.show(m_maze);
        recording.say(1, hasInnerWalls
                             ? Message::tr("A new maze of the same size begins with all its walls.")
                             : Message::tr("A new maze of the same size begins as one empty room."));
    }

    Status run(decltype(MazeGenerator::carve) carve, const Observer& observer)
    {
        Random random(1);
        const Progress whileThereIsRoom = [this](double /*fraction*/) { return !m_recording.isOverfull(); };
        std::ignore = carve(m_maze, random, whileThereIsRoom, observer);
        m_recording.say(0, Message::tr("The maze is perfect: there is one way between any two cells."));
        return {};
    }

private:
    Recording& m_recording;
    Maze m_maze;
};

constexpr std::string_view backtrackerListing = R"(def backtracker():
  path = [random_cell()]
  while path:
    new = unvisited_neighbours(path[-1])
    if new:
      to = choice(new)
      remove_wall(path[-1], to)
      path.append(to)
    else:
      path.pop())";

Status narrateBacktracker(const Board& board, Recording& recording)
{
    std::deque<Cell> path;
    return GeneratorRun(board, recording, true).run(carveByBacktracking, [&](const Event& event) {
        recording.lookAt(event.other);
        if (event.type == Event::Type::Leave) {
            path.pop_back();
            recording.paint(event.cell, NoteStyle::Seen);
            recording.say(10,
                          Message::tr("Nothing new is next to %1, so the path takes a step back.")
                              .arg(mazeCellName(event.cell)),
                          {variable("path", path)});
            return;
        }
        path.push_back(event.other);
        recording.paint(event.other, NoteStyle::Waiting);
        const bool isFirst = event.type == Event::Type::Enter;
        if (!isFirst)
            recording.setWall(Link::between(event.cell, event.other), false);
        recording.say(isFirst ? 2 : 7,
                      (isFirst ? Message::tr("It starts at a random cell, %1.")
                               : Message::tr("%1 is unvisited, so the wall to it falls."))
                          .arg(mazeCellName(event.other)),
                      {variable("path", path)});
    });
}

constexpr std::string_view primListing = R"(def prim():
  joined, frontier = set(), [random_cell()]
  while frontier:
    cell = pop_random(frontier)
    if joined:
      to = choice(neighbours(cell) & joined)
      remove_wall(cell, to)
    joined.add(cell)
    frontier += unseen_neighbours(cell))";

Status narratePrim(const Board& board, Recording& recording)
{
    int frontier = 1;
    return GeneratorRun(board, recording, true).run(carveByPrim, [&](const Event& event) {
        if (event.type == Event::Type::Enter) {
            ++frontier;
            recording.paint(event.cell, NoteStyle::Waiting);
            return;
        }
        const bool isFirst = event.cell == event.other;
        recording.paint(event.cell, NoteStyle::Seen);
        recording.lookAt(event.cell);
        if (!isFirst)
            recording.setWall(Link::between(event.cell, event.other), false);
        recording.say(isFirst ? 8 : 7,
                      (isFirst ? Message::tr("It starts at a random cell, %1.")
                               : Message::tr("%1 is drawn from the frontier and joins the maze at %2."))
                          .arg(mazeCellName(event.cell))
                          .arg(mazeCellName(event.other)),
                      {variable("len(frontier)", --frontier)});
    });
}

constexpr std::string_view kruskalListing = R"(def kruskal():
  for a, b in shuffled(inner_walls()):
    if region(a) == region(b):
      continue
    remove_wall(a, b)
    merge(region(a), region(b)))";

Status narrateKruskal(const Board& board, Recording& recording)
{
    int regions = std::get<Maze>(board).cellCount();
    return GeneratorRun(board, recording, true).run(carveByKruskal, [&](const Event& event) {
        const Link link = Link::between(event.cell, event.other);
        const bool falls = event.type == Event::Type::Accept;
        recording.lookAt(link);
        if (falls) {
            --regions;
            recording.setWall(link, false);
            recording.paint(link, NoteStyle::Found);
        }
        recording.say(
            falls ? 5 : 4,
            (falls
                 ? Message::tr("%1 and %2 are not connected yet, so the wall between them falls.")
                 : Message::tr(
                       "%1 and %2 are connected already, so their wall stays: without it there would be a loop."))
                .arg(mazeCellName(link.from))
                .arg(mazeCellName(link.to)),
            {variable("regions", regions)});
    });
}

constexpr std::string_view wilsonListing = R"(def wilson():
  joined, exit = {middle_cell()}, {}
  for start in all_cells():
    cell = start
    while cell not in joined:
      exit[cell] = choice(neighbours(cell))
      cell = exit[cell]
    cell = start
    while cell not in joined:
      joined.add(cell)
      remove_wall(cell, exit[cell])
      cell = exit[cell])";

Status narrateWilson(const Board& board, Recording& recording)
{
    std::deque<Cell> walk;
    int joined = 1;
    return GeneratorRun(board, recording, true).run(carveByWilson, [&](const Event& event) {
        if (event.type == Event::Type::Leave) {
            recording.paint(event.cell, NoteStyle::Seen);
            recording.say(
                2,
                Message::tr("At first the maze is only the middle cell, %1.").arg(mazeCellName(event.cell)),
                {variable("len(joined)", joined)});
            return;
        }
        recording.lookAt(event.other);
        if (event.type == Event::Type::Accept) {
            walk.clear();
            recording.paint(event.cell, NoteStyle::Seen);
            recording.paint(Link::between(event.cell, event.other), NoteStyle::None);
            recording.setWall(Link::between(event.cell, event.other), false);
            recording.say(11,
                          Message::tr("The walk has met the maze, so %1 joins by its last exit.")
                              .arg(mazeCellName(event.cell)),
                          {variable("len(joined)", ++joined)});
            return;
        }
        walk.push_back(event.cell);
        const auto loop = std::ranges::find(walk, event.other);
        const bool closesLoop = loop != walk.end();
        for (auto cell = loop; closesLoop && cell + 1 != walk.end(); ++cell)
            recording.paint(Link::between(cell[0], cell[1]), NoteStyle::None);
        walk.erase(loop, walk.end());
        if (!closesLoop)
            recording.paint(Link::between(event.cell, event.other), NoteStyle::Waiting);
        recording.say(7,
                      (closesLoop ? Message::tr("The walk is back at %1, so its loop is forgotten.")
                                  : Message::tr("The walk wanders on to %1."))
                          .arg(mazeCellName(event.other)),
                      {variable("len(joined)", joined)});
    });
}

constexpr std::string_view divisionListing = R"(def division():
  rooms = [whole_maze()]
  while rooms:
    room = rooms.pop()
    if room.width > 1 and room.height > 1:
      wall = random_wall_across(room)
      add_with_one_door(wall)
      rooms += halves(room, wall))";

Status narrateDivision(const Board& board, Recording& recording)
{
    CellRange room;
    int rooms = 1;
    return GeneratorRun(board, recording, false).run(carveByDivision, [&](const Event& event) {
        if (event.type != Event::Type::Accept) {
            room = {event.cell, event.other};
            --rooms;
        }
        if (event.type == Event::Type::Enter)
            return;
        recording.lookAt(room);
        if (event.type == Event::Type::Reject) {
            recording.say(5, Message::tr("This room is a corridor one cell wide, so it is done."),
                          {variable("len(rooms)", rooms)});
            return;
        }
        const Cell across = event.other - event.cell;
        for (const Cell cell : room) {
            if (cell != event.cell && (across.x == 1 ? cell.x == event.cell.x : cell.y == event.cell.y))
                recording.setWall({cell, cell + across}, true);
        }
        recording.lookAt(Link{event.cell, event.other});
        rooms += 2;
        recording.say(7,
                      Message::tr("A wall splits the room, with one door between %1 and %2.")
                          .arg(mazeCellName(event.cell))
                          .arg(mazeCellName(event.other)),
                      {variable("len(rooms)", rooms)});
    });
}

} // namespace

std::vector<Topic> generatorTopics()
{
    return {
        {"backtracker", Kind::Maze, Message::tr("Generator: backtracker"), backtrackerListing,
         narrateBacktracker},
        {"prim", Kind::Maze, Message::tr("Generator: Prim"), primListing, narratePrim},
        {"kruskal", Kind::Maze, Message::tr("Generator: Kruskal"), kruskalListing, narrateKruskal},
        {"wilson", Kind::Maze, Message::tr("Generator: Wilson"), wilsonListing, narrateWilson},
        {"division", Kind::Maze, Message::tr("Generator: division"), divisionListing, narrateDivision, true}};
}

} // namespace gridwright
