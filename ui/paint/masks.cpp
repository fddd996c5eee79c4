#include "ui/paint/masks.h"

#include "core/grid/limits.h"
#include "core/maze/border.h"
#include "core/maze/shape.h"
#include "core/support/messages.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

#include <algorithm>

namespace gridwright {
namespace {

struct Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

constexpr int maskHeight = 512;

QImage blankMask(QSizeF proportions)
{
    QImage mask(
        proportions.scaled(16 * maskHeight, maskHeight, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
        QImage::Format_RGB32);
    mask.fill(Qt::white);
    return mask;
}

int outlineLengthOf(const Maze& shape)
{
    int length = 0;
    for (const Cell cell : shape.cells()) {
        if (shape.isFree(cell))
            length += static_cast<int>(std::ranges::count_if(
                shape.sidesOf(cell), [&shape](const Side& side) { return !shape.isFree(side.to); }));
    }
    return length;
}

/// The mask is tried a little to either side too, and the place with the shortest outline for its area is
/// taken. That lays its straight edges along the lines of the grid.
Maze shapeOnTiling(const QImage& mask, const Maze& ground)
{
    const Tiling& tiling = *ground.tiling();
    const double pixelsPerUnit = std::max(mask.width() / tiling.span().x, mask.height() / tiling.span().y);
    const double pitch = tiling.centreOf({1, 0}).x - tiling.centreOf({}).x;
    std::optional<std::pair<double, Maze>> best;
    for (const double shift : {0.0, -0.5, 0.5, -0.25, 0.25}) {
        Maze shape = shapeOn(ground, [&](Cell cell) {
            const Point offset =
                (tiling.centreOf(cell) - tiling.middle() - Point{shift * pitch, 0}) * pixelsPerUnit;
            const QPoint pixel(static_cast<int>(std::floor(mask.width() / 2.0 + offset.x)),
                               static_cast<int>(std::floor(mask.height() / 2.0 - offset.y)));
            return mask.valid(pixel) && qGray(mask.pixel(pixel)) < 128;
        });
        const double roughness = (outlineLengthOf(shape) + 1) / std::sqrt(shape.freeCount() + 1e-6);
        if (!best || roughness < best->first)
            best.emplace(roughness, std::move(shape));
    }
    return std::move(best->second);
}

} // namespace

QList<Figure> allFigures()
{
    return {{"heart", Figures::tr("heart")},      {"circle", Figures::tr("circle")},
            {"star", Figures::tr("star")},        {"house", Figures::tr("house")},
            {"tree", Figures::tr("fir tree")},    {"fish", Figures::tr("fish")},
            {"cat", Figures::tr("cat")},          {"hexagon", Figures::tr("hexagon")},
            {"triangle", Figures::tr("triangle")}};
}

QImage maskOfFigure(const QString& name)
{
    QSvgRenderer figure(":/shapes/" + name + ".svg");
    QImage mask = blankMask(figure.viewBoxF().size());
    QPainter painter(&mask);
    figure.render(&painter);
    return mask;
}

QImage maskOfWords(const QString& words)
{
    constexpr int letterSize = 100;
    constexpr qsizetype mostLetters = 200;
    QFont font;
    font.setPixelSize(letterSize);
    font.setWeight(QFont::Black);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.05 * letterSize);
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    for (double y = 0; const QString& line : words.left(mostLetters).split('\n'))
        letters.addText(-QFontMetricsF(font).horizontalAdvance(line) / 2, y += 1.05 * letterSize, font,
                        line.trimmed());

    // Even bold letters are too thin for passages side by side, so they get a rim.
    const QPen rim(Qt::black, 0.03 * letterSize, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin);
    const QRectF bounds = letters.boundingRect() + QMarginsF(1, 1, 1, 1) * (rim.widthF() / 2);
    QImage mask = blankMask(bounds.size());
    QPainter painter(&mask);
    painter.scale(mask.width() / bounds.width(), mask.height() / bounds.height());
    painter.translate(-bounds.topLeft());
    painter.setPen(rim);
    painter.setBrush(Qt::black);
    painter.drawPath(letters);
    return mask;
}

Size sizeForProportion(double widthByHeight, const GridKind& grid, int height)
{
    return {std::clamp(qRound(grid.widthFor(height, widthByHeight)), grid.least.width, limits::mazeSide),
            height};
}

Size sizeForMask(const QImage& mask, const GridKind& grid, int height)
{
    return sizeForProportion(1.0 * mask.width() / mask.height(), grid, height);
}

Result<Maze> shapeOfMask(const QImage& mask, const GridKind& grid, Size size)
{
    if (&grid != &squareGrid()) {
        const Result<Maze> ground = borderedMazeOn(grid, size);
        return ground ? joinedShape(shapeOnTiling(mask, *ground)) : ground;
    }
    const bool isInProportion = sizeForMask(mask, grid, size.height) == size;
    const QSize fitted =
        mask.size()
            .scaled(size.width, size.height, isInProportion ? Qt::IgnoreAspectRatio : Qt::KeepAspectRatio)
            .expandedTo({1, 1});
    const QImage cells = mask.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_RGB32);
    if (cells.isNull())
        return outOfMemory();
    const Cell corner{(size.width - fitted.width()) / 2, (size.height - fitted.height()) / 2};
    const Size pixels{cells.width(), cells.height()};
    const auto* colours = reinterpret_cast<const QRgb*>(cells.constBits());
    return joinedShape(shapeOf(size, [=](Cell cell) {
        const Cell pixel = Cell{cell.x, size.height - 1 - cell.y} - corner;
        return pixels.contains(pixel) && qGray(colours[pixels.indexOf(pixel)]) < 128;
    }));
}

} // namespace gridwright
