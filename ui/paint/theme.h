#pragma once

#include <QColor>

#include <array>

namespace gridwright {

/// The colours, by role. Every meaning also has a shape, so none rests on colour alone.
struct Theme {
    QColor paper;
    /// Bars and panels, and the maze's extra row and column.
    QColor shade;
    QColor grid;
    QColor ink;
    QColor quietInk;
    QColor graph;
    QColor trouble;
    QColor troubleText;
    QColor pointer;
    /// Text on the pointer's colour.
    QColor pointerInk;
    QColor lightSquare;
    QColor darkSquare;
    /// The shortest route, the best squares and a hint.
    QColor route;
    /// From the start to the furthest cell. The lightness runs one way, so it reads in grey.
    std::array<QColor, 4> heat;
    /// How strong the regions' colours are; 0 leaves them grey.
    float regionSaturation;

    QColor heatAt(float share) const;
    QColor regionColour(int number) const;

    /// The graph where it is a fine mesh, which must not drown the walls.
    QColor fineGraph() const;
    /// For small digits, which may come to lie on a highlight.
    QColor smallInk() const;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& print();
};

QColor translucent(QColor colour, float opacity);
/// `share` of `colour` over `ground`, as an opaque colour.
QColor mixed(const QColor& ground, const QColor& colour, float share);

} // namespace gridwright
