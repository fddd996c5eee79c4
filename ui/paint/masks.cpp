#include "ui/paint/masks.h"

#include "core/grid/limits.h"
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

} // namespace

QList<Figure> allFigures()
{
    return {{"heart", Figures::tr("heart")}, {"circle", Figures::tr("circle")}, {"star", Figures::tr("star")},
            {"house", Figures::tr("house")}, {"tree", Figures::tr("fir tree")}, {"fish", Figures::tr("fish")},
            {"cat", Figures::tr("cat")}};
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

Size sizeForMask(const QImage& mask, int height)
{
    return {
        std::clamp(qRound(static_cast<double>(height) * mask.width() / mask.height()), 1, limits::mazeSide),
        height};
}

Result<Maze> shapeOfMask(const QImage& mask, Size size)
{
    const bool isInProportion = sizeForMask(mask, size.height) == size;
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
