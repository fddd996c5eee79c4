#pragma once

#include "core/check/claim.h"

namespace gridwright {

/// A slip that explains everything that is wrong with a maze's answer.
struct Misconception {
    std::string_view name;
    Message explanation;
};

struct WrongEdge {
    /// The first that fits.
    enum class Why { SameCell, Outside, NotAdjacent, Wall };

    Edge edge;
    Why why;
};

struct Judgement {
    bool isCorrect = false;
    std::optional<Misconception> cause{};
    // Of a maze; `wrong` is in the order given, and the others are sorted.
    std::vector<Edge> right{};
    std::vector<Edge> missing{};
    std::vector<Edge> repeated{};
    std::vector<WrongEdge> wrong{};
};

/// The board must be answerable, and the claim of its kind.
Judgement judge(const Board& board, const Claim& claim, bool allowsRepeats = false);
/// One object, without a line end.
void writeJson(const Judgement& judgement, Kind kind, Output& out);

} // namespace gridwright
