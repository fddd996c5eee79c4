#include "tests/support/lettering.h"

#include <QApplication>
#include <QPaintEngine>
#include <QWidget>

#include <cmath>

namespace gridwright::test {
namespace {

struct DrawnText {
    QString text;
    QRect box;
    QColor colour;
    bool isLarge;
};

/// Draws nothing, and notes where text would go.
class TextRecorder : public QPaintEngine, public QPaintDevice {
public:
    explicit TextRecorder(const QImage& like) : QPaintEngine(AllFeatures), m_like(like) {}

    QList<DrawnText> texts;

    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }
    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& at, const QTextItem& item) override
    {
        QRectF box(at.x(), at.y() - item.ascent(), item.width(), item.ascent() + item.descent());
        // A selection is the whole line drawn again, and clipped.
        if (painter()->hasClipping())
            box &= painter()->clipBoundingRect();
        const QRect placed = painter()->deviceTransform().mapRect(box).toRect();
        QColor colour = painter()->pen().color();
        colour.setAlphaF(colour.alphaF() * static_cast<float>(painter()->opacity()));
        const QFontInfo font(item.font());
        if (systemClip().isEmpty() || systemClip().contains(placed.center()))
            texts.append({item.text(), placed, colour, font.pixelSize() >= (font.bold() ? 19 : 24)});
    }

protected:
    int metric(PaintDeviceMetric metric) const override { return qt_paint_device_metric(&m_like, metric); }

private:
    const QImage& m_like;
};

QRgb commonestColour(const QImage& image, const QRect& box, QRgb except)
{
    QHash<QRgb, int> counts;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x)
            ++counts[image.pixel(x, y)];
    }
    // Heavy type covers much of its box, but text that vanishes into its ground covers all of it.
    if (counts.value(except) < box.width() * box.height() * 2 / 3)
        counts.remove(except);
    return std::ranges::max(counts.keys(), {}, [&counts](QRgb colour) { return counts.value(colour); });
}

} // namespace

double luminanceOf(unsigned rgb)
{
    const auto linear = [](int channel) {
        const double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(qRed(rgb)) + 0.7152 * linear(qGreen(rgb)) + 0.0722 * linear(qBlue(rgb));
}

double contrastOf(unsigned rgb, unsigned other)
{
    const double ratio = (luminanceOf(rgb) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QList<Lettering> letteringOf(QWidget& widget)
{
    const QImage picture = widget.grab().toImage();
    TextRecorder recorder(picture);
    widget.render(&recorder);

    const QColor greyedOut = QApplication::palette().color(QPalette::Disabled, QPalette::Text);
    QList<Lettering> all;
    for (const auto& [text, box, colour, isLarge] : std::as_const(recorder.texts)) {
        if (text.trimmed().isEmpty() || box.isEmpty() || !picture.rect().contains(box)
            || colour.rgb() == greyedOut.rgb())
            continue;
        const QColor ground = commonestColour(picture, box, colour.rgb());
        const auto over = [alpha = colour.alphaF()](float ink, float under) {
            return under + (ink - under) * alpha;
        };
        const QColor ink =
            QColor::fromRgbF(over(colour.redF(), ground.redF()), over(colour.greenF(), ground.greenF()),
                             over(colour.blueF(), ground.blueF()));
        all.append({text, ink.name() + " on " + ground.name(), contrastOf(ink.rgb(), ground.rgb()),
                    isLarge ? 3 : 4.5});
    }
    return all;
}

} // namespace gridwright::test
