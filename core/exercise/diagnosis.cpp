#include "core/exercise/diagnosis.h"

#include "core/exercise/edge_judge.h"
#include "core/rook/attacks.h"
#include "core/sudoku/conflicts.h"

#include <algorithm>
#include <map>

namespace gridwright {
namespace {

/// A solver with one mistake in it.
struct Mistake {
    Message name;
    std::function<Claim(const Board&)> answer;
};

std::optional<Message> firstThatFits(const std::vector<Mistake>& mistakes, std::span<const Attempt> attempts)
{
    const auto found = std::ranges::find_if(mistakes, [attempts](const Mistake& mistake) {
        return std::ranges::all_of(
            attempts, [&](const Attempt& attempt) { return mistake.answer(attempt.board) == attempt.claim; });
    });
    return found == mistakes.end() ? std::nullopt : std::optional(found->name);
}

/// A part of a board that a loop with a wrong bound leaves out.
struct Margin {
    Message name;
    bool (*holds)(Cell, Size);
};

std::vector<Margin> allMargins()
{
    return {
        {Message::tr("misses the last column"),
         [](Cell cell, Size size) { return cell.x == size.width - 1; }},
        {Message::tr("misses the last row"), [](Cell cell, Size size) { return cell.y == size.height - 1; }},
        {Message::tr("misses the first column"), [](Cell cell, Size) { return cell.x == 0; }},
        {Message::tr("misses the first row"), [](Cell cell, Size) { return cell.y == 0; }},
        {Message::tr("misses the last row and column"),
         [](Cell cell, Size size) { return cell.x == size.width - 1 || cell.y == size.height - 1; }},
        {Message::tr("misses the first row and column"),
         [](Cell cell, Size) { return cell.x == 0 || cell.y == 0; }}};
}

/// How a mistaken rook looks along its rays.
struct Sight {
    std::string_view counted = "p";
    std::string_view blocking = "pB";
    std::optional<Direction> forgotten{};
    bool (*isUnseen)(Cell, Size) = nullptr;
    int reach = RookBoard::side;

    Claim operator()(const Board& board) const
    {
        const auto& pieces = std::get<RookBoard>(board);
        int count = 0;
        for (const Direction way : allDirections) {
            Cell square = findRook(pieces).value();
            for (int step = 0; step < reach && way != forgotten; ++step) {
                square = square + stepOnChessboard(way);
                if (!RookBoard::size().contains(square) || (isUnseen && isUnseen(square, RookBoard::size())))
                    break;
                const auto symbol = static_cast<char>(pieces.at(square));
                count += counted.contains(symbol) ? 1 : 0;
                if (blocking.contains(symbol))
                    break;
            }
        }
        return count;
    }
};

Mistake seeingOnly(Message name, const std::function<bool(const Conflict&)>& isSeen)
{
    return {std::move(name), [isSeen](const Board& board) {
                return Claim(std::ranges::none_of(findConflicts(std::get<Sudoku>(board)), isSeen));
            }};
}

std::optional<Message> patternOfMissing(const std::vector<std::pair<Edge, Size>>& missing)
{
    const auto areAll = [&missing](const auto& isSo) {
        return std::ranges::all_of(missing, [&](const auto& each) { return isSo(each.first, each.second); });
    };
    for (const Margin& margin : allMargins()) {
        if (areAll([&](Edge edge, Size size) {
                return margin.holds(edge.from, size) || margin.holds(edge.to, size);
            }))
            return margin.name;
    }
    if (areAll([](Edge edge, Size) { return edge.from.x == edge.to.x; }))
        return Message::tr("misses edges that lead up");
    if (areAll([](Edge edge, Size) { return edge.from.y == edge.to.y; }))
        return Message::tr("misses edges that lead right");
    return Message::tr("misses edges");
}

} // namespace

std::optional<Message> diagnoseEdges(std::span<const Attempt> attempts)
{
    const std::map<std::string_view, Message> names{
        {"both-ways", Message::tr("lists each edge both ways")},
        {"swapped-xy", Message::tr("swaps x and y")},
        {"one-based", Message::tr("counts cells from 1")},
        {"rows-reversed", Message::tr("reverses the rows")},
        {"swapped-ur", Message::tr("swaps U and R")},
        {"extra-cells", Message::tr("takes the extra row and column for cells")}};
    std::map<std::string_view, int> votes;
    std::vector<std::pair<Edge, Size>> missing;
    std::set<WrongEdge::Why> faults;
    int failures = 0;
    for (const auto& [board, claim] : attempts) {
        const Judgement judgement =
            judgeEdges(std::get<Maze>(board), std::get<std::vector<Edge>>(claim), Repeats::AreWrong);
        failures += judgement.isCorrect ? 0 : 1;
        if (judgement.cause)
            ++votes[judgement.cause->name];
        for (const Edge edge : judgement.missing)
            missing.emplace_back(edge, sizeOf(board));
        for (const WrongEdge& wrong : judgement.wrong)
            faults.insert(wrong.why);
    }
    // On a tiny maze one slip can look like another, so the slip that explains most boards is taken.
    for (const auto& [cause, count] : votes) {
        if (2 * count > failures)
            return names.at(cause);
    }
    if (faults.empty())
        return missing.empty() ? Message::tr("lists an edge twice") : patternOfMissing(missing);
    if (faults == std::set{WrongEdge::Why::Outside})
        return Message::tr("leaves the maze through its border");
    return faults == std::set{WrongEdge::Why::Wall} ? std::optional(Message::tr("goes through walls"))
                                                    : std::nullopt;
}

std::optional<Message> diagnoseAttacks(std::span<const Attempt> attempts)
{
    std::vector<Mistake> mistakes{{Message::tr("always gives the same answer"),
                                   [attempts](const Board&) { return attempts.front().claim; }},
                                  {Message::tr("does not stop at a pawn"), Sight{.blocking = "B"}},
                                  {Message::tr("does not stop at a bishop"), Sight{.blocking = "p"}},
                                  {Message::tr("does not stop at any piece"), Sight{.blocking = ""}},
                                  {Message::tr("counts bishops too"), Sight{.counted = "pB"}},
                                  {Message::tr("looks only one square away"), Sight{.reach = 1}}};
    for (const Direction way : allDirections)
        mistakes.push_back({Message::tr("forgets one direction"), Sight{.forgotten = way}});
    for (const Margin& margin : allMargins())
        mistakes.push_back({margin.name, Sight{.isUnseen = margin.holds}});
    return firstThatFits(mistakes, attempts);
}

std::optional<Message> diagnoseValidity(std::span<const Attempt> attempts)
{
    using enum House::Type;
    std::vector<Mistake> mistakes{
        {Message::tr("always gives the same answer"),
         [attempts](const Board&) { return attempts.front().claim; }},
        {Message::tr("swaps True and False"),
         [](const Board& board) { return Claim(!findConflicts(std::get<Sudoku>(board)).empty()); }},
        seeingOnly(Message::tr("does not check the rows"),
                   [](const Conflict& each) { return each.house.type != Row; }),
        seeingOnly(Message::tr("does not check the columns"),
                   [](const Conflict& each) { return each.house.type != Column; }),
        seeingOnly(Message::tr("does not check the boxes"),
                   [](const Conflict& each) { return each.house.type != Box; }),
        seeingOnly(Message::tr("checks only the rows"),
                   [](const Conflict& each) { return each.house.type == Row; }),
        seeingOnly(Message::tr("misses the last row"),
                   [](const Conflict& each) { return each.house.type != Row || each.house.index != 8; }),
        seeingOnly(Message::tr("misses the last column"),
                   [](const Conflict& each) { return each.house.type != Column || each.house.index != 8; }),
        seeingOnly(Message::tr("misses the digit 9"), [](const Conflict& each) { return each.digit != 9; })};
    // These are the boxes that wrong bounds leave: the first, the diagonal, the top, the left and four in a
    // corner.
    for (const std::string_view boxes : {"0", "048", "012", "036", "0134"})
        mistakes.push_back(seeingOnly(Message::tr("checks only some boxes"), [boxes](const Conflict& each) {
            return each.house.type != Box || boxes.contains(static_cast<char>('0' + each.house.index));
        }));
    for (const Margin& margin : allMargins()) {
        mistakes.push_back(seeingOnly(margin.name, [holds = margin.holds](const Conflict& each) {
            return std::ranges::count_if(each.cells,
                                         [holds](Cell cell) { return !holds(cell, Sudoku::usualSize); })
                   > 1;
        }));
    }
    return firstThatFits(mistakes, attempts);
}

} // namespace gridwright
