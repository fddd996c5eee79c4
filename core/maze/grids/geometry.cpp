#include "core/maze/grids/geometry.h"

#include <algorithm>

namespace gridwright {

Point Curve::at(double share) const
{
    if (sweep == 0)
        return from + (to - from) * share;
    const Point spoke = from - pivot;
    return pivot + spoke * std::cos(sweep * share) + spoke.turnedLeft() * std::sin(sweep * share);
}

double Curve::distanceTo(Point point) const
{
    double share = (point - from).dot(to - from) / (to - from).dot(to - from);
    if (sweep != 0) {
        const Point spoke = middle() - pivot;
        share = 0.5 + std::atan2(spoke.turnedLeft().dot(point - pivot), spoke.dot(point - pivot)) / sweep;
    }
    return distanceBetween(point, at(std::clamp(share, 0.0, 1.0)));
}

} // namespace gridwright
