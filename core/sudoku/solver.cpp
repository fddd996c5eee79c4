#include "core/sudoku/solver.h"

#include "core/grid/processor.h"
#include "core/sudoku/bands.h"
#include "core/sudoku/houses.h"
#include "core/sudoku/vector_bands.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr int cellCount = 81;

/// Gives each cell of a house a different digit (bipartite matching), reassigning earlier cells where needed.
class DigitMatching {
public:
    bool assign(Digits candidates)
    {
        m_tried = 0;
        return tryToAssign(candidates);
    }

private:
    bool tryToAssign(Digits candidates)
    {
        while (const Digits untried = without(candidates, m_tried)) {
            m_tried |= onlyDigit(lowestDigit(untried));
            Digits& holder = m_holders[static_cast<std::size_t>(lowestDigit(untried) - 1)];
            if (holder == 0 || tryToAssign(holder)) {
                holder = candidates;
                return true;
            }
        }
        return false;
    }

    /// For each digit, the candidates of the cell that it is assigned to, or 0 if it is free.
    std::array<Digits, 9> m_holders{};
    Digits m_tried = 0;
};

template <class Grid>
bool hasRoomInEveryHouse(const Grid& bands)
{
    for (const House house : Houses::of(9).all) {
        DigitMatching matching;
        for (const Cell cell : house.cells) {
            if (!matching.assign(bands.candidates(9 * cell.y + cell.x)))
                return false;
        }
    }
    return true;
}

/// Tries each candidate of a cell in turn. A sparse grid can hide a contradiction, such as four digits that
/// fit only three cells, which a simple search meets millions of times. So a long search restarts in a
/// careful mode, which checks that every house can be filled and prefers cells where guesses have failed.
template <class Grid>
class Backtracking {
public:
    std::vector<Sudoku> run(const Sudoku& sudoku)
    {
        Grid start;
        for (const Cell cell : sudoku.cells()) {
            if (const int digit = sudoku.digit(cell))
                start.place(9 * cell.y + cell.x, digit);
        }
        constexpr std::int64_t firstBudget = 4000;
        for (std::int64_t budget = firstBudget; true; budget += budget / 2) {
            m_guessesLeft = budget;
            m_solutions.clear();
            if (Grid bands = start; settle(bands))
                descend(bands);
            if (m_guessesLeft > 0 || m_solutions.size() == 2)
                return std::move(m_solutions);
            m_isCareful = true;
        }
    }

private:
    bool settle(Grid& bands) const { return bands.settle() && (!m_isCareful || hasRoomInEveryHouse(bands)); }

    void descend(const Grid& bands)
    {
        if (bands.isSolved()) {
            Sudoku& solution = m_solutions.emplace_back();
            for (int cell = 0; cell < cellCount; ++cell)
                solution.setDigit({cell % 9, cell / 9}, lowestDigit(bands.candidates(cell)));
            return;
        }
        const int cell = chooseCell(bands);
        for (const int digit : digitsIn(bands.candidates(cell))) {
            if (m_solutions.size() == 2 || --m_guessesLeft <= 0)
                return;
            Grid guess = bands;
            guess.place(cell, digit);
            if (settle(guess))
                descend(guess);
            else
                ++m_failures[static_cast<std::size_t>(cell)];
        }
    }

    int chooseCell(const Grid& bands) const
    {
        if (const int pair = bands.pairCell(); pair >= 0 && !m_isCareful)
            return pair;
        int best = 0;
        double bestScore = 0;
        for (int cell = 0; cell < cellCount; ++cell) {
            const int choices = std::popcount(bands.candidates(cell));
            const double score = (1.0 + m_failures[static_cast<std::size_t>(cell)]) / choices;
            if (choices > 1 && score > bestScore) {
                best = cell;
                bestScore = score;
            }
        }
        return best;
    }

    std::vector<Sudoku> m_solutions;
    std::array<int, cellCount> m_failures{};
    std::int64_t m_guessesLeft = 0;
    bool m_isCareful = false;
};

} // namespace

std::vector<Sudoku> solve(const Sudoku& sudoku)
{
    return hasVectorInstructions() ? Backtracking<VectorBands>().run(sudoku) : solveWithoutVectors(sudoku);
}

std::vector<Sudoku> solveWithoutVectors(const Sudoku& sudoku)
{
    return Backtracking<Bands>().run(sudoku);
}

} // namespace gridwright
