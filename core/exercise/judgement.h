#pragma once

#include "core/exercise/claim.h"
#include "core/grid/annotations.h"

namespace gridwright {

/// A single mistake that explains everything that is wrong with a maze's answer.
struct Misconception {
    std::string_view name;
    Message explanation;
};

struct WrongEdge {
    /// An edge gets the first reason that applies to it.
    enum class Why { SameCell, Outside, NotAdjacent, Wall };

    Edge edge;
    Why why;
};

struct Judgement {
    bool isCorrect = false;
    std::optional<Misconception> cause{};
    // These are filled for a list of edges. `wrong` is in the order given, and the others are sorted.
    std::vector<Edge> right{};
    std::vector<Edge> missing{};
    std::vector<Edge> repeated{};
    std::vector<WrongEdge> wrong{};
};

/// Whether an item that is listed twice makes an answer wrong.
enum class Repeats { AreWrong, AreAllowed };

/// Turns a judgement into notes on the maze, with a style for each edge that shows whether it is right.
Annotations annotate(const Judgement& judgement, Size maze);

/// For an answer of one number or one word: names the right one if the claim differs, and adds the proof.
std::vector<Message> explainValue(const Claim& answer, const Claim& claim, const Message& proof);

} // namespace gridwright
