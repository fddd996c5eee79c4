#include "core/check/explanation.h"

#include "core/rook/attacks.h"
#include "core/sudoku/conflicts.h"
#include "core/text/characters.h"

namespace gridwright {
namespace {

std::string namesOf(const std::vector<Edge>& edges, Size maze)
{
    constexpr std::size_t mostNamed = 8;
    std::string names;
    for (const Edge edge : std::span(edges).first(std::min(edges.size(), mostNamed)))
        names += (names.empty() ? "" : "; ")
                 + (maze.contains(edge.from) && maze.contains(edge.to) ? edgeName(edge) : edgeTuple(edge));
    return edges.size() > mostNamed ? names + " (+" + std::to_string(edges.size() - mostNamed) + ')' : names;
}

std::vector<Message> faultsIn(const Judgement& judgement, Size maze)
{
    std::array<std::vector<Edge>, 4> byWhy;
    for (const auto& [edge, why] : judgement.wrong)
        byWhy[static_cast<std::size_t>(why)].push_back(edge);
    std::vector<Message> lines;
    if (judgement.cause)
        lines.push_back(judgement.cause->explanation);
    const auto add = [&](Message line, const std::vector<Edge>& edges) {
        if (!edges.empty())
            lines.push_back(std::move(line).arg(edges.size()).arg(namesOf(edges, maze)));
    };
    add(Message::tr("Missing (%1, dashed): %2."), judgement.missing);
    add(Message::tr("Through a wall (%1, crossed): %2."), byWhy[3]);
    add(Message::tr("Not side by side (%1, with a diamond): %2."), byWhy[2]);
    add(Message::tr("Outside the maze (%1, with a square): %2."), byWhy[1]);
    add(Message::tr("From a cell to itself (%1, ringed): %2."), byWhy[0]);
    add(Message::tr("Listed more than once (%1, doubled): %2."), judgement.repeated);
    return lines;
}

Message proofOf(const RookBoard& board)
{
    const std::vector<Cell> pawns = pawnsUnderAttack(board, findRook(board).value());
    const std::string names = commaList(pawns, squareName);
    return pawns.empty() ? Message::tr("No ray of the rook ends on a pawn.")
                         : Message::tr("The rook's rays end on %n pawn(s): %1.", nullptr,
                                       static_cast<int>(pawns.size()))
                               .arg(names);
}

Message proofOf(const Sudoku& sudoku)
{
    const std::vector<Conflict> conflicts = findConflicts(sudoku);
    if (conflicts.empty())
        return Message::tr("No digit stands twice in a row, a column or a box.");
    const Conflict& first = conflicts.front();
    return Message::tr("%1 stands twice in %2: in %3 and %4.")
        .arg(first.digit)
        .arg(first.unit.name())
        .arg(sudokuCellName(first.cells[0]))
        .arg(sudokuCellName(first.cells[1]));
}

std::string wordFor(const Claim& claim)
{
    if (const bool* truth = std::get_if<bool>(&claim))
        return *truth ? "True" : "False";
    return std::to_string(std::get<int>(claim));
}

} // namespace

std::vector<Message> explain(const Board& board, const Claim& claim, const Judgement& judgement)
{
    if (kindOf(board) == Kind::Maze)
        return judgement.isCorrect ? std::vector{Message::tr("Every edge is there, and nothing else.")}
                                   : faultsIn(judgement, sizeOf(board));
    const auto* pieces = std::get_if<RookBoard>(&board);
    const Message proof = pieces ? proofOf(*pieces) : proofOf(std::get<Sudoku>(board));
    if (judgement.isCorrect)
        return {proof};
    return {Message::tr("The answer is %1, not %2.").arg(wordFor(answerOf(board))).arg(wordFor(claim)),
            proof};
}

Annotations annotate(const Judgement& judgement, Size maze)
{
    Annotations notes;
    for (const auto& [edges, brush] : {std::pair(&judgement.right, NoteStyle::Found),
                                       {&judgement.missing, NoteStyle::Missed},
                                       {&judgement.repeated, NoteStyle::Repeat}}) {
        for (const Edge edge : *edges)
            notes.links[{edge.from, edge.to}] = brush;
    }
    // What is far outside is drawn just outside.
    const CellRange inSight{{-1, -1}, {maze.width, maze.height}};
    constexpr std::array brushes{NoteStyle::Fault, NoteStyle::Outside, NoteStyle::Jump, NoteStyle::Fault};
    for (const auto& [edge, why] : judgement.wrong) {
        if (why == WrongEdge::Why::SameCell)
            notes.cells[inSight.nearestTo(edge.from)] = NoteStyle::Fault;
        else
            notes.links[Link::between(inSight.nearestTo(edge.from), inSight.nearestTo(edge.to))] =
                brushes[static_cast<std::size_t>(why)];
    }
    return notes;
}

} // namespace gridwright
