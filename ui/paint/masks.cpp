#include "ui/paint/masks.h"

#include "core/grid/limits.h"
#include "core/maze/border.h"
#include "core/maze/shape.h"
#include "core/support/messages.h"
#include "ui/paint/lettering.h"

#include <QCoreApplication>
#include <QPainter>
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

QImage pictureOf(const Mask& mask, const GridKind& grid, Size size)
{
    if (mask.words.isEmpty())
        return mask.picture;
    return &grid == &squareGrid() ? letteringWithin(mask.words, {size.width, size.height})
                                  : letteringOf(mask.words, 4 * usualLetterSize);
}

/// Scaling would close holes and lose dots, unless it enlarges the letters a good deal.
bool isFittedLettering(const Mask& mask, const GridKind& grid, const QImage& picture, Size size)
{
    return !mask.words.isEmpty() && &grid == &squareGrid()
           && (4 * picture.height() > 3 * size.height || 4 * picture.width() > 3 * size.width);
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

Mask maskOfFigure(const QString& name)
{
    QSvgRenderer figure(":/shapes/" + name + ".svg");
    QImage mask = blankMask(figure.viewBoxF().size());
    QPainter painter(&mask);
    figure.render(&painter);
    painter.end();
    return {mask};
}

int heightForWords(const QString& words, const GridKind& grid)
{
    // Other grids cannot follow the strokes, and so need more cells to show them.
    return std::max(
        1, letteringOf(words, &grid == &squareGrid() ? usualLetterSize : 3 * usualLetterSize / 2).height());
}

Size sizeForProportion(double widthByHeight, const GridKind& grid, int height)
{
    return {std::clamp(qRound(grid.widthFor(height, widthByHeight)), grid.least.width, limits::mazeSide),
            height};
}

Size sizeForMask(const Mask& mask, const GridKind& grid, int height)
{
    const QImage picture = pictureOf(mask, grid, {limits::mazeSide, height});
    if (picture.isNull())
        return sizeForProportion(1, grid, height);
    if (isFittedLettering(mask, grid, picture, {limits::mazeSide, height}))
        return {std::min(picture.width(), limits::mazeSide), height};
    return sizeForProportion(1.0 * picture.width() / picture.height(), grid, height);
}

Result<Maze> shapeOfMask(const Mask& mask, const GridKind& grid, Size size)
{
    const QImage picture = pictureOf(mask, grid, size);
    if (picture.isNull())
        return failure(Message::tr("the fonts of this computer cannot draw these words"));
    if (&grid != &squareGrid()) {
        const Result<Maze> ground = borderedMazeOn(grid, size);
        return ground ? joinedShape(shapeOnTiling(picture, *ground)) : ground;
    }
    QImage cells = picture;
    if (!isFittedLettering(mask, grid, picture, size)) {
        const bool isInProportion =
            sizeForProportion(1.0 * picture.width() / picture.height(), grid, size.height) == size;
        const QSize fitted =
            picture.size()
                .scaled(size.width, size.height, isInProportion ? Qt::IgnoreAspectRatio : Qt::KeepAspectRatio)
                .expandedTo({1, 1});
        cells = picture.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                    .convertToFormat(QImage::Format_RGB32);
    }
    if (cells.isNull())
        return outOfMemory();
    const Size pixels{cells.width(), cells.height()};
    if (pixels.width > size.width || pixels.height > size.height)
        return failure(Message::tr("these words need at least %1×%2 cells to be read")
                           .arg(pixels.width)
                           .arg(pixels.height));
    const Cell corner{(size.width - pixels.width) / 2, (size.height - pixels.height) / 2};
    const auto* colours = reinterpret_cast<const QRgb*>(cells.constBits());
    return joinedShape(shapeOf(size, [=](Cell cell) {
        const Cell pixel = Cell{cell.x, size.height - 1 - cell.y} - corner;
        return pixels.contains(pixel) && qGray(colours[pixels.indexOf(pixel)]) < 128;
    }));
}

} // namespace gridwright
