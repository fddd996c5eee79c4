#include "ui/book/figures.h"

#include "core/files/images.h"

#include <QCoreApplication>
#include <QFile>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace gridwright {

namespace {

struct FigurePairs {
    Q_DECLARE_TR_FUNCTIONS(FigurePairs)
};

} // namespace

QList<FigurePair> allFigurePairs()
{

    return {
        {"mouse", "cheese", FigurePairs::tr("mouse and cheese"),
         FigurePairs::tr("Help the mouse find the cheese."), 0xFFA85A00, 0xFFFFF5D6},
        {"rocket", "planet", FigurePairs::tr("rocket and planet"),
         FigurePairs::tr("Fly the rocket to the planet."), 0xFF34409A, 0xFFE9ECFF},
        {"rabbit", "carrot", FigurePairs::tr("rabbit and carrot"),
         FigurePairs::tr("Help the rabbit hop to the carrot."), 0xFF2E7D32, 0xFFE9F7E1},
        {"bee", "flower", FigurePairs::tr("bee and flower"),
         FigurePairs::tr("Show the bee the way to the flower."), 0xFFB4275F, 0xFFFFE9F0},
        {"boat", "island", FigurePairs::tr("boat and island"),
         FigurePairs::tr("Sail the boat to the island."), 0xFF0B6BA8, 0xFFE0F3FD},
        {"dog", "bone", FigurePairs::tr("dog and bone"), FigurePairs::tr("Help the dog find the bone."),
         0xFF7A4A28, 0xFFFAEEDF},
        {"cat", "yarn", FigurePairs::tr("cat and yarn"),
         FigurePairs::tr("Help the cat catch the ball of yarn."), 0xFF70349E, 0xFFF4EAFC},
        {"monkey", "banana", FigurePairs::tr("monkey and banana"),
         FigurePairs::tr("Help the monkey reach the banana."), 0xFF00796B, 0xFFDFF6F0},
        {"car", "house", FigurePairs::tr("car and house"), FigurePairs::tr("Drive the car home."), 0xFFBB3229,
         0xFFFFECE6},
        {"bear", "honey", FigurePairs::tr("bear and honey"), FigurePairs::tr("Lead the bear to the honey."),
         0xFFA85A00, 0xFFFFF5D6},
        {"bird", "nest", FigurePairs::tr("bird and nest"),
         FigurePairs::tr("Help the bird fly back to the nest."), 0xFF0B6BA8, 0xFFE0F3FD},
        {"hedgehog", "apple", FigurePairs::tr("hedgehog and apple"),
         FigurePairs::tr("Help the hedgehog find the apple."), 0xFF2E7D32, 0xFFE9F7E1},
    };
}

FigurePair figurePairOf(const BookPage& page, int index)
{
    const QList<FigurePair> pairs = allFigurePairs();
    const auto named = std::ranges::find(pairs, QString::fromStdString(page.figures), &FigurePair::start);
    return named == pairs.end() ? pairs[index % pairs.size()] : *named;
}

void paintFigure(QPainter& painter, const QString& name, const QRectF& box, bool isInColour)
{
    QFile file(":/figures/" + name + ".svg");
    QString drawing = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // Without its colours a figure is an outline, which a child may colour in.
    if (!isInColour)
        drawing.replace("#2b2b2b", "black").replace(QRegularExpression("#[0-9a-f]{6}"), "white");
    QSvgRenderer(drawing.toUtf8()).render(&painter, box);
}

void paintOwnFigure(QPainter& painter, const std::string& picture, const QRectF& box, bool isInColour)
{
    QImage image = decodeImage(picture).value_or(QImage());
    if (!isInColour)
        image = onWhite(image).convertToFormat(QImage::Format_Grayscale8);
    QRectF fitted({}, QSizeF(image.size()).scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    painter.drawImage(fitted, image);
}

} // namespace gridwright
