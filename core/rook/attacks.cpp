#include "core/rook/attacks.h"

#include "core/text/characters.h"

#include <algorithm>

namespace gridwright {
namespace {

Ray castRay(const RookBoard& board, Cell rook, Direction way, const Observer& observer)
{
    const Cell step = stepOnChessboard(way);
    Ray ray{way, rook, Piece::None};
    tell(observer, {Event::Type::Enter, rook, rook, static_cast<int>(way)});
    while (ray.stoppedBy == Piece::None && RookBoard::size().contains(ray.end + step)) {
        ray.end = ray.end + step;
        ray.stoppedBy = board.at(ray.end);
        tell(observer, {Event::Type::Accept, ray.end});
    }
    if (ray.stoppedBy == Piece::None)
        tell(observer, {Event::Type::Leave, ray.end});
    return ray;
}

} // namespace

Cell stepOnChessboard(Direction way)
{
    constexpr std::array<Cell, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<std::size_t>(way)];
}

Result<Cell> findRook(const RookBoard& board)
{
    const std::vector<Cell> rooks = board.squaresOf(Piece::Rook);
    if (rooks.size() == 1)
        return rooks.front();
    if (rooks.empty())
        return failure(Message::tr("the board has no rook; expected exactly one"));

    return failure(Message::tr("the board has %n rook(s), on %1; expected exactly one", nullptr,
                               static_cast<int>(rooks.size()))
                       .arg(commaList(rooks, squareName)));
}

std::array<Ray, 4> castRays(const RookBoard& board, Cell rook, const Observer& observer)
{
    std::array<Ray, 4> rays;
    std::ranges::transform(allDirections, rays.begin(),
                           [&](Direction way) { return castRay(board, rook, way, observer); });
    return rays;
}

std::vector<Cell> pawnsUnderAttack(const RookBoard& board, Cell rook)
{
    std::vector<Cell> pawns;
    for (const Ray& ray : castRays(board, rook)) {
        if (ray.stoppedBy == Piece::Pawn)
            pawns.push_back(ray.end);
    }
    std::ranges::sort(pawns);
    return pawns;
}

} // namespace gridwright
