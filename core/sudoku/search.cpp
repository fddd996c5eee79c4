#include "core/sudoku/search.h"

#include "core/sudoku/solver.h"

#include <algorithm>

namespace gridwright {

namespace {

/// Backtracks over candidates, and fills in all singles after each guess. A sparse grid can hide a
/// contradiction that a plain search meets over and over, so the search restarts now and then, and prefers
/// the houses where it has failed.
class HouseSearch {
public:
    HouseSearch(const Sudoku& sudoku, const Progress& progress)
        : m_sudoku(sudoku),
          m_progress(progress),
          m_cellsOfHouse(sudoku.houses().all.size()),
          m_housesOfCell(sudoku.size().area()),
          m_failures(sudoku.houses().all.size(), 1)
    {
        for (std::size_t number = 0; const House& house : sudoku.houses().all) {
            for (const Cell cell : house.cells) {
                m_cellsOfHouse[number].push_back(sudoku.size().indexOf(cell));
                m_housesOfCell[sudoku.size().indexOf(cell)][static_cast<std::size_t>(house.type)] = number;
            }
            ++number;
        }
    }

    Result<std::vector<Sudoku>> run(int guesses)
    {
        State start{};
        for (const Cell cell : m_sudoku.cells())
            start[m_sudoku.size().indexOf(cell)] =
                m_sudoku.digit(cell) != 0 ? onlyDigit(m_sudoku.digit(cell)) : m_sudoku.allDigits();
        if (!settle(start, ~Changed{0} >> (64 - m_cellsOfHouse.size())))
            return std::vector<Sudoku>();

        for (int budget = 200; guesses > 0; budget += budget / 4) {
            m_guessesLeft = std::min(budget, guesses);
            guesses -= budget;
            descend(start);
            if (m_guessesLeft > 0 || m_solutions.size() == 2)
                return std::move(m_solutions);
            if (m_progress && !m_progress(0))
                return cancelled();
        }
        return failure(Message::tr("the search gave up, because this grid is too hard to decide"),
                       Diagnostic::Topic::Limit);
    }

private:
    using State = std::array<Digits, Size{largestSudokuSide, largestSudokuSide}.area()>;
    /// It has a bit for each house that must be looked at again.
    using Changed = std::uint64_t;

    Changed housesAt(std::size_t cell) const
    {
        const auto [row, column, box] = m_housesOfCell[cell];
        return Changed{1} << row | Changed{1} << column | Changed{1} << box;
    }

    bool settleHouse(State& state, std::size_t house, Changed& changed) const
    {
        Digits placed = 0;
        Digits once = 0;
        Digits twice = 0;
        for (const std::size_t cell : m_cellsOfHouse[house]) {
            const Digits digits = state[cell];
            const Digits single = (digits & (digits - 1)) == 0 ? digits : Digits{0};
            if ((placed & single) != 0)
                return false;
            placed |= single;
            twice |= static_cast<Digits>(once & digits);
            once |= digits;
        }
        for (const std::size_t cell : m_cellsOfHouse[house]) {
            if ((state[cell] & (state[cell] - 1)) == 0)
                continue;
            const Digits left = without(state[cell], placed);
            const Digits hidden = without(left, twice);
            if (left == 0 || (hidden & (hidden - 1)) != 0)
                return false;
            if (const Digits next = hidden != 0 ? hidden : left; next != state[cell]) {
                state[cell] = next;
                changed |= housesAt(cell);
            }
        }
        return once == m_sudoku.allDigits();
    }

    bool settle(State& state, Changed changed)
    {
        while (changed != 0) {
            const auto house = static_cast<std::size_t>(std::countr_zero(changed));
            changed &= changed - 1;
            if (!settleHouse(state, house, changed)) {
                ++m_failures[house];
                return false;
            }
        }
        return true;
    }

    std::optional<std::size_t> chooseCell(const State& state) const
    {
        std::optional<std::size_t> best;
        double bestScore = 0;
        for (std::size_t cell = 0; cell < m_housesOfCell.size(); ++cell) {
            if ((state[cell] & (state[cell] - 1)) == 0)
                continue;
            const auto [row, column, box] = m_housesOfCell[cell];
            const int choices = std::popcount(state[cell]);
            if (const double score =
                    (m_failures[row] + m_failures[column] + m_failures[box]) / (choices * choices);
                score > bestScore) {
                best = cell;
                bestScore = score;
            }
        }
        return best;
    }

    void descend(State state)
    {
        while (m_solutions.size() < 2 && m_guessesLeft > 0) {
            const std::optional<std::size_t> cell = chooseCell(state);
            if (!cell) {
                keep(state);
                return;
            }
            --m_guessesLeft;
            State guess = state;
            guess[*cell] = onlyDigit(lowestDigit(state[*cell]));
            state[*cell] = without(state[*cell], guess[*cell]);
            if (settle(guess, housesAt(*cell)))
                descend(guess);
            if (!settle(state, housesAt(*cell)))
                return;
        }
    }

    /// A restart may find the same solution again.
    void keep(const State& state)
    {
        Sudoku solution(m_sudoku.side());
        for (const Cell cell : solution.cells())
            solution.setDigit(cell, lowestDigit(state[solution.size().indexOf(cell)]));
        if (std::ranges::count(m_solutions, solution) == 0)
            m_solutions.push_back(std::move(solution));
    }

    const Sudoku& m_sudoku;
    const Progress& m_progress;
    std::vector<std::vector<std::size_t>> m_cellsOfHouse;
    std::vector<std::array<std::size_t, 3>> m_housesOfCell;
    std::vector<double> m_failures;
    std::vector<Sudoku> m_solutions;
    int m_guessesLeft = 0;
};

} // namespace

Result<std::vector<Sudoku>> solutionsOf(const Sudoku& sudoku, const Progress& progress, int guesses)
{
    if (sudoku.side() == Sudoku::usualSide)
        return solve(sudoku);
    return HouseSearch(sudoku, progress).run(guesses);
}

} // namespace gridwright
