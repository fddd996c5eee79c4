#pragma once

#include "core/sudoku/techniques/deduction.h"
#include "core/text/difficulty.h"

namespace gridwright {

struct Technique {
    /// The name in JSON.
    std::string_view name;
    Difficulty difficulty;
    std::optional<Deduction> (*find)(const Candidates&);
    bool needsUniqueSolution = false;
};

Digits digitsWithOnePlace(const Candidates& candidates, House house);
std::optional<Deduction> findHiddenSingle(const Candidates& candidates);
std::optional<Deduction> findNakedSingle(const Candidates& candidates);
std::optional<Deduction> findLockedCandidates(const Candidates& candidates);
std::optional<Deduction> findNakedSet(const Candidates& candidates, int size);
std::optional<Deduction> findHiddenSet(const Candidates& candidates, int size);
std::optional<Deduction> findFish(const Candidates& candidates, int size);
/// Finds two conjugate pairs whose `from` cells see each other in the way that `areLinked` asks. The reason
/// gets their houses, the digit, the `from` cells and each `to` cell.
std::optional<Deduction>
findLinkedPairs(const Candidates& candidates,
                const std::function<bool(const ConjugatePair&, const ConjugatePair&)>& areLinked,
                Message reason);
std::optional<Deduction> findSkyscraper(const Candidates& candidates);
std::optional<Deduction> findKite(const Candidates& candidates);
std::optional<Deduction> findWing(const Candidates& candidates, int pivotSize);
std::optional<Deduction> findWWing(const Candidates& candidates);
std::optional<Deduction> findColouring(const Candidates& candidates);
std::optional<Deduction> findUniqueRectangle(const Candidates& candidates);
std::optional<Deduction> findChain(const Candidates& candidates);
std::optional<Deduction> findChainThroughSets(const Candidates& candidates);

/// All techniques, the easiest first.
std::span<const Technique> techniques();
void apply(const Deduction& deduction, Candidates& candidates);

/// The most digits that a generated puzzle of this grade has.
int mostGivens(int side, Difficulty difficulty);
/// A puzzle's difficulty is that of the hardest technique it needs. Singles solve nearly all puzzles of 4×4
/// and 6×6, so there its number of digits counts too. The puzzle must have exactly one solution. Any grade
/// above `most` may come out as Expert.
Difficulty grade(const Sudoku& puzzle, Difficulty most = Difficulty::Hard);

} // namespace gridwright
