#pragma once

#include <cmath>

namespace gridwright {

/// A place on a board, with y upward. The unit is about the width of a passage.
struct Point {
    double x = 0;
    double y = 0;

    double length() const { return std::sqrt(x * x + y * y); }
    double dot(Point other) const { return x * other.x + y * other.y; }
    Point unit() const { return *this * (1 / length()); }
    Point turnedLeft() const { return {-y, x}; }

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point point, double factor) { return {point.x * factor, point.y * factor}; }
};

inline double distanceBetween(Point a, Point b)
{
    return (a - b).length();
}

/// A straight line, or an arc of at most a quarter turn.
struct Curve {
    Point from;
    Point to;
    /// The angle of an arc in radians, anticlockwise. It is 0 for a straight line.
    double sweep = 0;
    Point pivot{};

    Point at(double share) const;
    Point middle() const { return at(0.5); }
    /// The unit vector across the middle, to the left of somebody who goes along the curve.
    Point leftward() const { return (to - from).turnedLeft().unit(); }
    Curve reversed() const { return {to, from, -sweep, pivot}; }
    double distanceTo(Point point) const;
};

} // namespace gridwright
