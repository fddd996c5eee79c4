#include "core/grid/runs.h"
#include "core/maze/shape.h"
#include "ui/paint/curves.h"
#include "ui/paint/painters.h"

#include <QPainterPath>

#include <map>

namespace gridwright {

namespace {

struct WallPiece {
    Curve curve;
    bool isOutline;
};

std::vector<WallPiece> wallPiecesOf(const Maze& maze, const Doors& doors)
{
    const BitPlane body = bodyOf(maze);
    const auto isBody = [&](Cell cell) { return maze.isFree(cell) && body.test(cell); };
    const auto isDoor = [&doors](Wall wall) {
        return (doors.in && doors.in->wall == wall) || (doors.out && doors.out->wall == wall);
    };
    std::vector<WallPiece> pieces;
    for (const Cell cell : maze.cells()) {
        if (!maze.isFree(cell))
            continue;
        for (const auto& [to, wall] : maze.sidesOf(cell)) {
            if (!maze.has(wall) || isDoor(wall) || (wall.corner != cell && maze.isFree(to)))
                continue;
            const auto postOf = [](Cell post) { return Point{1.0 * post.x, 1.0 * post.y}; };
            pieces.push_back({maze.tiling() ? maze.tiling()->curveOf(wall)
                                            : Curve{postOf(wall.corner), postOf(wall.end())},
                              isBody(cell) != isBody(to)});
        }
    }
    return pieces;
}

/// Where just two straight walls meet at an angle, both are shortened and an arc joins them.
void roundCorners(std::vector<WallPiece>& pieces)
{
    constexpr double cut = 0.3;
    std::map<std::pair<long, long>, std::vector<std::pair<std::size_t, Point Curve::*>>> posts;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        for (const auto end : {&Curve::from, &Curve::to}) {
            const Point post = pieces[piece].curve.*end;
            // The odd offset keeps posts at whole and half coordinates from the edge of rounding.
            posts[{std::lround(20 * post.x + 0.13), std::lround(20 * post.y + 0.13)}].emplace_back(piece,
                                                                                                   end);
        }
    }
    for (const auto& [place, ends] : posts) {
        if (ends.size() != 2)
            continue;
        WallPiece& first = pieces[ends[0].first];
        WallPiece& second = pieces[ends[1].first];
        const Point post = first.curve.*ends[0].second;
        const Point in = (post - first.curve.middle()).unit();
        const Point out = (second.curve.middle() - post).unit();
        const double sweep = std::atan2(in.turnedLeft().dot(out), in.dot(out));
        if (first.curve.sweep != 0 || second.curve.sweep != 0 || std::abs(sweep) < 0.1
            || first.isOutline != second.isOutline)
            continue;
        const Point from = first.curve.*ends[0].second = post - in * cut;
        const Point to = second.curve.*ends[1].second = post + out * cut;
        pieces.push_back(
            {{from, to, sweep, from + in.turnedLeft() * (cut / std::tan(sweep / 2))}, first.isOutline});
    }
}

} // namespace

void paintTint(Canvas& canvas, const Maze& maze, const QColor& colour)
{
    const BitPlane body = bodyOf(maze);
    if (maze.tiling()) {
        for (const Cell cell : maze.cells()) {
            if (body.test(cell))
                fillCell(canvas, *maze.tiling(), cell, colour);
        }
        return;
    }
    // The rows are filled as one path, because separate ones would show seams in a PDF.
    QPainterPath area;
    forEachRun(
        maze.cells(), {1, 0}, [&body](Cell cell) { return body.test(cell); },
        [&](Cell from, Cell to) { area.addRect(canvas.view.rectOf({from, to - Cell{1, 0}})); });
    canvas.painter.fillPath(area, colour);
}

void paintDressedWalls(Canvas& canvas, const Maze& maze, const Look& look, const Doors& doors)
{
    std::vector<WallPiece> pieces = wallPiecesOf(maze, doors);
    if (look.isRounded)
        roundCorners(pieces);
    std::array<std::vector<Curve>, 2> curves;
    for (const auto& [curve, isOutline] : pieces)
        curves[isOutline ? 1 : 0].push_back(curve);
    const double width = look.wallWidthAt(canvas.view.cellSize);
    paintCurves(canvas, curves[0], 0.8 * width, canvas.theme.ink);
    paintCurves(canvas, curves[1], (look.tint ? 1.8 : 0.8) * width, canvas.theme.ink);
}

} // namespace gridwright
