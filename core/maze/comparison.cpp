#include "core/maze/comparison.h"

#include <bit>

namespace gridwright {

Status checkComparable(const Maze& before, const Maze& after)
{
    if (before.tiling() || after.tiling())
        return checkSquares(before.tiling() ? before : after);
    if (before.size() == after.size())
        return {};
    return failure(Message::tr("the mazes differ in size, %1×%2 against %3×%4")
                       .arg(before.size().width)
                       .arg(before.size().height)
                       .arg(after.size().width)
                       .arg(after.size().height));
}

void forEachDifferingWall(const Maze& one, const Maze& other, CellRange corners,
                          const std::function<void(Wall)>& visit)
{
    for (const Line line : bothLines) {
        for (int y = corners.first.y; y <= corners.last.y; ++y) {
            for (int x = BitPlane::wordStart(corners.first.x); x <= corners.last.x; x += BitPlane::wordBits) {
                for (auto bits = one.plane(line).wordAt({x, y}) ^ other.plane(line).wordAt({x, y}); bits != 0;
                     bits &= bits - 1) {
                    if (const Wall wall{{x + std::countr_zero(bits), y}, line};
                        corners.contains(wall.corner) && !one.pointsOutside(wall))
                        visit(wall);
                }
            }
        }
    }
}

} // namespace gridwright
