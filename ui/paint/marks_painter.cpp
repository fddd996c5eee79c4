#include "core/support/messages.h"
#include "core/text/characters.h"
#include "ui/paint/painters.h"

#include <QLocale>
#include <QPainterPath>

namespace gridwright {
namespace {

// The smallest cell sizes at which dots, letters and numbers are drawn.
constexpr double dotsFrom = 6;
constexpr double lettersFrom = 18;
constexpr double numbersFrom = 40;

/// The cells are sorted by row, so each visible row is one stretch of them.
template <class Visit>
void forEachVisible(const std::set<Cell>& cells, CellRange visible, Visit visit)
{
    for (int y = visible.first.y; y <= visible.last.y && !cells.empty() && !visible.isEmpty(); ++y)
        std::for_each(cells.lower_bound({visible.first.x, y}), cells.upper_bound({visible.last.x, y}), visit);
}

template <class Visit>
void forEachVisible(const Floors& floors, CellRange visible, Visit visit)
{
    for (int y = visible.first.y; y <= visible.last.y && !floors.empty(); ++y) {
        for (const auto& [x, floor] : floors.detailsIn(y, visible.first.x, visible.last.x))
            visit(Cell{x, y}, floor);
    }
}

void paintFloor(Canvas& canvas, Cell cell, const Floor& floor)
{
    const auto at = [&](double x, double y) { return canvas.view.toView({cell.x + x, cell.y + y}); };
    const Theme& theme = canvas.theme;
    if (floor.beepers > 0) {
        canvas.painter.setPen(QPen(theme.ink, canvas.scaled(0.02)));
        canvas.painter.setBrush(theme.grid);
        canvas.painter.drawPolygon(QPolygonF({at(0.5, 0.17), at(0.83, 0.5), at(0.5, 0.83), at(0.17, 0.5)}));
    }
    if (canvas.view.cellSize < lettersFrom)
        return;
    if (floor.beepers > 1)
        canvas.text(at(0.5, 0.5), floor.beepers > 999 ? "999+" : QString::number(floor.beepers),
                    canvas.scaled(0.22, 7), theme.ink, true);
    // The lower left of the cell is kept free for the corner's code.
    for (const auto& [letter, place] :
         {std::pair(floor.upperLetter, at(0.23, 0.77)), {floor.lowerLetter, at(0.77, 0.23)}}) {
        if (letter > ' ')
            canvas.text(place, QString::fromStdString(toUtf8(letter)), canvas.scaled(0.26, 8), theme.ink,
                        true);
    }
    if (canvas.view.cellSize < numbersFrom)
        return;
    const auto number = [](double value) { return QLocale().toString(value, 'g', 3); };
    if (floor.radiation != 0)
        canvas.text(at(0.24, 0.585), "☢" + number(floor.radiation), canvas.scaled(0.13, 7),
                    theme.troubleText);
    if (floor.temperature != 0)
        canvas.text(at(0.78, 0.585), number(floor.temperature) + "°", canvas.scaled(0.13, 7),
                    theme.troubleText);
}

} // namespace

void paintBadge(Canvas& canvas, QPointF centre, bool isStart, bool isDefault)
{
    const Theme& theme = canvas.theme;
    const auto inkOf = [&](const QColor& own) { return isDefault ? theme.smallInk() : own; };
    // A badge stays visible however far one zooms out.
    const double radius = canvas.scaled(canvas.view.cellSize < numbersFrom ? 0.3 : 0.17, 4);
    canvas.circle(centre, radius, isStart ? inkOf(theme.graph) : theme.paper,
                  isStart ? theme.paper : inkOf(theme.trouble), std::max(1.5, radius / 6));
    if (canvas.view.cellSize >= lettersFrom)
        canvas.text(centre, toQString(isStart ? Message::tr("S") : Message::tr("G")), radius * 1.3,
                    isStart ? theme.paper : inkOf(theme.troubleText), true);
}

void paintPaintedCells(Canvas& canvas, const Marks& marks, CellRange visible)
{
    const Floors& floors = marks.floors;
    if (floors.counts().colours > 0) {
        forEachVisible(floors, visible, [&canvas](Cell cell, const Floor& floor) {
            if (floor.colour != Colour::None)
                canvas.fill(canvas.view.rectOf(cell), translucent(QColor(infoOf(floor.colour).rgb), 0.6F));
        });
    }
    if (floors.counts().painted > 0)
        canvas.fillCells(visible, translucent(canvas.theme.quietInk, 0.28F), canvas.hasCellsUnder(dotsFrom),
                         [&floors](Cell cell) { return floors.isPainted(cell); });
}

void paintFloors(Canvas& canvas, const Marks& marks, CellRange visible)
{
    if (canvas.view.cellSize < dotsFrom)
        return;
    QList<QPointF> dots;
    forEachVisible(marks.floors, visible, [&](Cell cell, const Floor& floor) {
        if (floor.dot)
            dots << canvas.snapped(canvas.view.toView({cell.x + 0.79, cell.y + 0.79}), 1);
        paintFloor(canvas, cell, floor);
    });
    const double radius = canvas.scaled(0.07);
    canvas.stamp(dots, radius, [radius](Canvas& sprite, QPointF centre) {
        sprite.circle(centre, radius, sprite.theme.ink);
    });
}

void paintGoalArea(Canvas& canvas, const std::set<Cell>& goals, CellRange visible)
{
    if (goals.size() < 2)
        return;
    // The cells are filled as one path, because separate ones would show seams in a PDF.
    QPainterPath area;
    forEachVisible(goals, visible, [&](Cell goal) { area.addRect(canvas.view.rectOf(goal)); });
    canvas.painter.fillPath(area, translucent(canvas.theme.trouble, 0.2F));
}

void paintEnds(Canvas& canvas, const Marks& marks, const Doors& arrows, CellRange visible, bool areDefaults)
{
    const QPointF aside(canvas.scaled(0.15), 0);
    const CellRange span =
        marks.goals.empty() ? CellRange() : CellRange{*marks.goals.begin(), *marks.goals.rbegin()};
    if (marks.goals.size() > 1 && !span.isEmpty() && span.size().area() == marks.goals.size()
        && std::ranges::all_of(marks.goals, [span](Cell goal) { return span.contains(goal); })) {
        paintBadge(canvas, canvas.view.rectOf(span).center(), false, areDefaults);
    } else if (!arrows.out) {
        forEachVisible(marks.goals, visible, [&](Cell goal) {
            if (!marks.goals.contains(goal - Cell{1, 0}) && !marks.goals.contains(goal - Cell{0, 1}))
                paintBadge(canvas, canvas.view.centreOf(goal) + (marks.start == goal ? aside : QPointF()),
                           false, areDefaults);
        });
    }
    if (marks.start && marks.heading) {
        const Cell step = neighbour({}, *marks.heading);
        const QPointF centre(marks.start->x + 0.5, marks.start->y + 0.5);
        const QPointF ahead(step.x, step.y);
        const QPointF base = centre + ahead * 0.22;
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(canvas.theme.graph);
        canvas.painter.drawPolygon(QPolygonF({canvas.view.toView(centre + ahead * 0.43),
                                              canvas.view.toView(base + ahead.transposed() * 0.15),
                                              canvas.view.toView(base - ahead.transposed() * 0.15)}));
    }
    if (marks.start && !arrows.in)
        paintBadge(canvas,
                   canvas.view.centreOf(*marks.start)
                       - (marks.goals.contains(*marks.start) ? aside : QPointF()),
                   true, areDefaults);
}

double arrowLength(Size maze)
{
    return std::max(0.8, std::max(maze.width, maze.height) / 40.0);
}

void paintArrows(Canvas& canvas, const Doors& doors, const Maze& maze, double wallWidth, bool areOutside)
{
    const double cell = canvas.view.cellSize;
    const double length = areOutside ? arrowLength(maze.extent()) * cell : 0.6 * cell;
    for (const auto& [door, leadsIn] : {std::pair(doors.in, true), {doors.out, false}}) {
        if (!door)
            continue;
        const Curve wall = curveOf(*door, maze);
        const QPointF gap = canvas.view.placeOf(wall.middle());
        const QPointF outward = (canvas.view.placeOf(wall.middle() + wall.leftward()) - gap) / cell;
        const QPointF middle =
            gap + outward * (areOutside ? 0.12 * cell + (wallWidth + length) / 2 : -0.35 * cell);
        const QPointF ahead = outward * (leadsIn ? -length : length);
        const QPointF aside(-ahead.y(), ahead.x());
        QPolygonF arrow;
        for (const auto& [along, across] : {std::pair(0.5, 0.0),
                                            {0.0, 0.36},
                                            {0.0, 0.13},
                                            {-0.5, 0.13},
                                            {-0.5, -0.13},
                                            {0.0, -0.13},
                                            {0.0, -0.36}})
            arrow << middle + ahead * along + aside * across;
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(canvas.theme.route);
        canvas.painter.drawPolygon(arrow);
    }
}

} // namespace gridwright
