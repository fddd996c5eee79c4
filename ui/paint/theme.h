#pragma once

#include <QColor>

#include <array>

namespace gridwright {

/// The colours, by role. Every meaning also has a shape, so none rests on colour alone.
struct Theme {
    QColor paper;
    /// The background of bars and panels, and of the maze's extra row and column.
    QColor shade;
    QColor grid;
    QColor ink;
    QColor quietInk;
    QColor graph;
    QColor trouble;
    QColor troubleText;
    QColor pointer;
    /// The colour of text drawn on `pointer`.
    QColor pointerInk;
    QColor lightSquare;
    QColor darkSquare;
    /// The colour of the shortest route, the best squares and a hint.
    QColor route;
    /// The scale for distances, from the start outward. Its lightness changes one way, so it works in grey.
    std::array<QColor, 4> heat;
    /// How strong the regions' colours are; 0 leaves them grey.
    float regionSaturation;

    QColor heatAt(float share) const;
    QColor regionColour(int number) const;

    /// A paler colour for the graph when cells are small, so that it does not hide the walls.
    QColor fineGraph() const;
    /// The colour of small digits, with enough contrast to be read on a highlight.
    QColor smallInk() const;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& print();
};

QColor translucent(QColor colour, float opacity);
/// `share` of `colour` over `ground`, as an opaque colour.
QColor mixed(const QColor& ground, const QColor& colour, float share);

} // namespace gridwright
