#include "core/maze/graph.h"
#include "core/rook/attacks.h"
#include "core/sudoku/conflicts.h"
#include "core/teach/topics.h"
#include "core/text/characters.h"

#include <map>
#include <utility>

namespace gridwright {
namespace {

constexpr std::string_view edgeScanListing = R"(def maze_edges(rows):
  h, w = len(rows) - 1, len(rows[0]) - 1
  edges = []
  for y in range(h):
    for x in range(w):
      if y+1 < h and rows[y+1][x] in "02":
        edges.append(((x, y), (x, y+1)))
      if x+1 < w and rows[y][x+1] in "01":
        edges.append(((x, y), (x+1, y)))
  return edges)";

Message whyAtWall(const Maze& maze, const Event& event)
{
    const bool isUp = event.other.y > event.cell.y;
    if (!maze.size().contains(event.other)) {
        return (isUp ? Message::tr("%1 is in the top row, so there is no cell above it.")
                     : Message::tr("%1 is in the last column, so there is no cell to its right."))
            .arg(mazeCellName(event.cell));
    }
    const Message open = isUp
                             ? Message::tr("Corner %1 has code %2, without R, so the way up is open: %3.")
                             : Message::tr("Corner %1 has code %2, without U, so the way right is open: %3.");
    const Message shut = isUp ? Message::tr("Corner %1 has code %2, with R, so a wall closes the way up.")
                              : Message::tr("Corner %1 has code %2, with U, so a wall closes the way right.");
    return Message(event.type == Event::Type::Accept ? open : shut)
        .arg(mazeCellName(event.other))
        .arg(maze.code(event.other))
        .arg(edgeName({event.cell, event.other}));
}

Status narrateEdgeScan(const Board& board, Recording& recording)
{
    const auto& maze = std::get<Maze>(board);
    int edges = 0;
    recording.say(
        3, Message::tr("Each cell looks only up and right, so every passage is found once."),
        {variable("w", maze.size().width), variable("h", maze.size().height), variable("len(edges)", 0)});
    for (int y = 0; y < maze.size().height; ++y) {
        edgesOfRow(maze, y, [&](const Event& event) {
            const bool isOpen = event.type == Event::Type::Accept;
            const Link link = Link::between(event.cell, event.other);
            recording.paint(event.cell, NoteStyle::Seen);
            recording.lookAt(event.cell);
            if (maze.size().contains(event.other))
                recording.lookAt(link);
            if (isOpen)
                recording.paint(link, NoteStyle::Found);
            edges += isOpen ? 1 : 0;
            recording.say((event.other.y > y ? 6 : 8) + (isOpen ? 1 : 0), whyAtWall(maze, event),
                          {variable("x", event.cell.x), variable("y", y), variable("len(edges)", edges)});
        });
    }
    recording.say(10, Message::tr("Every cell has been scanned: the maze has %n edge(s).", nullptr, edges),
                  {variable("len(edges)", edges)});
    return {};
}

constexpr std::string_view rookRaysListing = R"(def attacked_pawns(board):
  i = "".join(map("".join, board)).index("R")
  count = 0
  for dr, dc in (-1,0), (0,1), (1,0), (0,-1):
    r, c = i // 8 + dr, i % 8 + dc
    while 0 <= r < 8 and 0 <= c < 8:
      if board[r][c] == "p":
        count += 1
      if board[r][c] != ".":
        break
      r, c = r + dr, c + dc
  return count)";

Status narrateRays(const Board& board, Recording& recording)
{
    const auto& pieces = std::get<RookBoard>(board);
    const Result<Cell> rook = findRook(pieces);
    if (!rook)
        return failure(rook);
    int count = 0;
    const auto say = [&](int line, Cell square, Message why) {
        recording.lookAt(square);
        recording.say(line, std::move(why).arg(squareName(square)),
                      {variable("r", square.y), variable("c", square.x), variable("count", count)});
    };
    say(2, *rook, Message::tr("The rook stands on %1, and looks along four rays."));
    castRays(pieces, *rook, [&](const Event& event) {
        const std::array starts{
            Message::tr("The first ray goes up from %1."), Message::tr("The second ray goes right from %1."),
            Message::tr("The third ray goes down from %1."), Message::tr("The last ray goes left from %1.")};
        if (event.type == Event::Type::Enter) {
            say(4, event.cell, starts[static_cast<std::size_t>(event.value)]);
        } else if (event.type == Event::Type::Leave) {
            say(6, event.cell, Message::tr("The board ends after %1, and so does the ray."));
        } else if (pieces.at(event.cell) == Piece::None) {
            recording.paint(event.cell, NoteStyle::Seen);
            say(11, event.cell, Message::tr("%1 is empty, so the ray goes on."));
        } else if (pieces.at(event.cell) == Piece::Pawn) {
            ++count;
            recording.paint(event.cell, NoteStyle::Found);
            say(8, event.cell,
                Message::tr("The first piece on this ray is the pawn on %1, so it is attacked."));
        } else {
            say(10, event.cell, Message::tr("The bishop on %1 stops the ray and shields all behind it."));
        }
    });
    recording.say(12, Message::tr("All four rays are done: the rook attacks %n pawn(s).", nullptr, count),
                  {variable("count", count)});
    return {};
}

constexpr std::string_view sudokuSetsListing = R"(def is_valid(board):
  N, T = range(9), range(3)
  rows = [[(r, c) for c in N] for r in N]
  cols = [[(r, c) for r in N] for c in N]
  boxes = [[(b//3*3 + r, b%3*3 + c)
    for r in T for c in T] for b in N]
  valid = True
  for house in rows + cols + boxes:
    seen = set()
    for r, c in house:
      if board[r][c] in seen:
        valid = False
      elif board[r][c] != ".":
        seen.add(board[r][c])
  return valid)";

Status narrateSets(const Board& board, Recording& recording)
{
    const auto& sudoku = std::get<Sudoku>(board);
    House house;
    std::map<int, Cell> seen;
    std::set<Cell> conflictCells;
    const auto say = [&](int line, Message why) {
        const std::string digits =
            commaList(seen, [](const auto& item) { return std::to_string(item.first); });
        recording.say(line, std::move(why),
                      {"seen = {" + digits + '}', conflictCells.empty() ? "valid = True" : "valid = False"});
    };
    say(7, Message::tr("Nine rows, nine columns and nine boxes are checked, each with a set of its own."));
    findConflicts(sudoku, [&](const Event& event) {
        if (event.type == Event::Type::Leave) {
            for (const auto& [digit, cell] : std::exchange(seen, {}))
                recording.paint(cell, conflictCells.contains(cell) ? NoteStyle::Fault : NoteStyle::None);
            return;
        }
        house = Houses::of(9).all[static_cast<std::size_t>(event.value)];
        recording.lookAt(house.cells);
        if (event.type == Event::Type::Enter) {
            say(9, Message::tr("Now %1, with an empty set.").arg(house.name()));
            return;
        }
        const int digit = sudoku.digit(event.cell);
        recording.lookAt(event.cell);
        if (event.type == Event::Type::Accept) {
            seen[digit] = event.cell;
            recording.paint(event.cell,
                            conflictCells.contains(event.cell) ? NoteStyle::Fault : NoteStyle::Found);
            say(14, Message::tr("%1 is new to this set, so it goes in.").arg(digit));
            return;
        }
        for (const Cell cell : {seen.at(digit), event.cell}) {
            conflictCells.insert(cell);
            recording.paint(cell, NoteStyle::Fault);
        }
        say(12, Message::tr("%1 is in the set already, from %2: a conflict.")
                    .arg(digit)
                    .arg(sudokuCellName(seen.at(digit))));
    });
    say(15, conflictCells.empty() ? Message::tr("No set met a digit twice, so the answer is True.")
                                  : Message::tr("A set met a digit twice, so the answer is False."));
    return {};
}

} // namespace

Topic edgeScanTopic()
{
    return {"edges", Kind::Maze, Message::tr("Edge scan"), edgeScanListing, narrateEdgeScan, true};
}

Topic rookRaysTopic()
{
    return {"rays", Kind::Rook, Message::tr("Four rays"), rookRaysListing, narrateRays};
}

Topic sudokuSetsTopic()
{
    return {"sets",      Kind::Sudoku, Message::tr("Row, column and box sets"), sudokuSetsListing,
            narrateSets, true};
}

} // namespace gridwright
