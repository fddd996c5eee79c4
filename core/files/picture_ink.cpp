#include "core/files/picture_ink.h"

#include <algorithm>
#include <span>

namespace gridwright {

namespace {

std::span<const QRgb> pixelsOfRow(const QImage& image, int y)
{
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

/// JPEG keeps this sharp, and blurs the tint.
int lightOf(QRgb colour)
{
    return (77 * qRed(colour) + 150 * qGreen(colour) + 29 * qBlue(colour)) >> 8;
}

QVector2D tintOf(QRgb colour)
{
    return {0.56F * static_cast<float>(qBlue(colour) - lightOf(colour)),
            0.71F * static_cast<float>(qRed(colour) - lightOf(colour))};
}

struct ColourClass {
    QRgb colour = 0;
    double count = 0;
};

std::vector<ColourClass> colourClassesOf(const QImage& image)
{
    std::vector<ColourClass> classes(4096);
    for (int y = 0; y < image.height(); ++y) {
        for (const QRgb pixel : pixelsOfRow(image, y)) {
            ColourClass& each = classes[(pixel >> 12 & 0xF00) | (pixel >> 8 & 0xF0) | (pixel >> 4 & 0xF)];
            each = {pixel, each.count + 1};
        }
    }
    std::erase_if(classes, [](const ColourClass& each) { return each.count == 0; });
    return classes;
}

/// The paper is the commonest colour of the lighter half, or of the darker one.
QRgb paperAmong(const std::vector<ColourClass>& classes, bool isDark)
{
    double pixels = 0;
    double light = 0;
    for (const auto& [colour, count] : classes) {
        pixels += count;
        light += count * lightOf(colour);
    }
    return std::ranges::max(classes, {},
                            [&](const ColourClass& each) {
                                return (lightOf(each.colour) < light / pixels) == isDark ? each.count : 0;
                            })
        .colour;
}

void addColourings(const std::vector<ColourClass>& classes, bool hasLightWalls, std::vector<Colouring>& found)
{
    constexpr std::size_t mostTints = 3;
    const QRgb paper = paperAmong(classes, hasLightWalls);
    const auto depthOf = [&](QRgb colour) {
        return (lightOf(paper) - lightOf(colour)) * (hasLightWalls ? -1 : 1);
    };

    // Soft lines have many shades of one hue, so the colours are gathered by their tint for a given depth.
    struct Hue {
        double weight = 0;
        QVector2D slope{};
    };
    std::vector<Hue> hues;
    std::vector<ColourClass> deepestFirst = classes;
    std::ranges::sort(deepestFirst, std::greater(), [&](const ColourClass& each) {
        return each.count * depthOf(each.colour) * std::abs(depthOf(each.colour));
    });
    for (const auto& [colour, count] : deepestFirst) {
        if (depthOf(colour) < 24)
            continue;
        const QVector2D slope = (tintOf(colour) - tintOf(paper)) / static_cast<float>(depthOf(colour));
        const auto known = std::ranges::find_if(hues, [slope](const Hue& hue) {
            return hue.slope.distanceToPoint(slope) < 0.15F + 0.4F * hue.slope.length();
        });
        Hue& hue = known == hues.end() ? hues.emplace_back(0, slope) : *known;
        hue.weight += count * depthOf(colour);
    }
    std::ranges::sort(hues, std::greater(), &Hue::weight);
    for (const Hue& hue : std::span(hues).first(std::min(hues.size(), mostTints))) {
        if (20 * hue.weight > hues.front().weight)
            found.push_back({lightOf(paper), hasLightWalls, tintOf(paper), hue.slope * 255});
    }
}

Stain stainOf(QRgb colour)
{
    const int red = qRed(colour);
    const int green = qGreen(colour);
    const int blue = qBlue(colour);
    if (green > std::max(red, blue) + 40)
        return Stain::Green;
    if (red > std::max(green, blue) + 40 && 2 * std::abs(green - blue) < red - std::min(green, blue))
        return Stain::Red;
    return blue > std::max(red, green) + 40 ? Stain::Blue : Stain::Other;
}

std::pair<std::uint8_t, Stain> inkOfPixel(QRgb pixel, const Colouring& colouring)
{
    const auto depth =
        static_cast<float>((colouring.paperLight - lightOf(pixel)) * (colouring.hasLightWalls ? -1 : 1));
    const QVector2D tint = tintOf(pixel) - colouring.paperTint;
    // A thin coloured line may have lost its tint to its neighbours, so any weaker tint is the walls' too.
    const QVector2D hue = colouring.wallTint.normalized();
    const float strongest = colouring.wallTint.length() * std::clamp(depth / 160 + 0.3F, 0.3F, 1.2F);
    const float foreign =
        tint.distanceToPoint(hue * std::clamp(QVector2D::dotProduct(tint, hue), 0.0F, strongest));
    const float own = depth - 3.5F * std::max(foreign - 10, 0.0F);
    return {static_cast<std::uint8_t>(std::clamp(own, 0.0F, 255.0F)),
            foreign > 30 && own < depth / 2 + 1 ? stainOf(pixel) : Stain::None};
}

} // namespace

std::vector<Colouring> likelyColourings(const QImage& image)
{
    const std::vector<ColourClass> classes = colourClassesOf(image);
    std::vector<Colouring> found;
    for (const bool hasLightWalls : {false, true})
        addColourings(classes, hasLightWalls, found);
    return found;
}

Ink inkOf(const QImage& image, const Colouring& colouring)
{
    Ink ink({image.width(), image.height()});
    QRgb last = 0;
    std::pair<std::uint8_t, Stain> found;
    std::size_t index = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (const QRgb pixel : pixelsOfRow(image, y)) {
            if (pixel != last)
                found = inkOfPixel(last = pixel, colouring);
            std::tie(ink.depths[index], ink.stains[index]) = found;
            ++index;
        }
    }
    return ink;
}

QImage evenlyLit(QImage image, int reach)
{
    QImage paper(image.width() / reach + 1, image.height() / reach + 1, QImage::Format_RGB32);
    paper.fill(qRgb(80, 80, 80));
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; const QRgb pixel : pixelsOfRow(image, y)) {
            const QPoint block(x++ * paper.width() / image.width(), y * paper.height() / image.height());
            if (lightOf(pixel) > lightOf(paper.pixel(block)))
                paper.setPixel(block, pixel);
        }
    }
    paper = paper.scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    for (int y = 0; y < image.height(); ++y) {
        const auto lit = [](int value, int ground) {
            return std::min(255, value * 255 / std::max(ground, 1));
        };
        auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (const QRgb ground : pixelsOfRow(paper, y)) {
            *pixel = qRgb(lit(qRed(*pixel), qRed(ground)), lit(qGreen(*pixel), qGreen(ground)),
                          lit(qBlue(*pixel), qBlue(ground)));
            ++pixel;
        }
    }
    return image;
}

} // namespace gridwright
