#include "core/exercise/judgement.h"

#include <utility>

namespace gridwright {
namespace {

std::string wordFor(const Claim& claim)
{
    if (const bool* truth = std::get_if<bool>(&claim))
        return *truth ? "True" : "False";
    return std::to_string(std::get<int>(claim));
}

} // namespace

Annotations annotate(const Judgement& judgement, Size maze)
{
    Annotations notes;
    for (const auto& [edges, style] : {std::pair(&judgement.right, NoteStyle::Found),
                                       {&judgement.missing, NoteStyle::Missed},
                                       {&judgement.repeated, NoteStyle::Repeat}}) {
        for (const Edge edge : *edges)
            notes.links[{edge.from, edge.to}] = style;
    }
    // A cell far outside the maze is drawn just outside it, so that it is in sight.
    const CellRange inSight{{-1, -1}, {maze.width, maze.height}};
    constexpr std::array styles{NoteStyle::Fault, NoteStyle::Outside, NoteStyle::Jump, NoteStyle::Fault};
    for (const auto& [edge, why] : judgement.wrong) {
        if (why == WrongEdge::Why::SameCell)
            notes.cells[inSight.nearestTo(edge.from)] = NoteStyle::Fault;
        else
            notes.links[Link::between(inSight.nearestTo(edge.from), inSight.nearestTo(edge.to))] =
                styles[static_cast<std::size_t>(why)];
    }
    return notes;
}

std::vector<Message> explainValue(const Claim& answer, const Claim& claim, const Message& proof)
{
    if (claim == answer)
        return {proof};
    return {Message::tr("The answer is %1, not %2.").arg(wordFor(answer)).arg(wordFor(claim)), proof};
}

} // namespace gridwright
