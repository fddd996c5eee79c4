#include "ui/paint/theme.h"

namespace gridwright {

QColor Theme::fineGraph() const
{
    return mixed(paper, graph, 0.5F);
}

QColor Theme::smallInk() const
{
    return mixed(quietInk, ink, 0.6F);
}

QColor Theme::heatAt(float share) const
{
    const float place = share * static_cast<float>(heat.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), heat.size() - 2);
    return mixed(heat[below], heat[below + 1], place - static_cast<float>(below));
}

QColor Theme::regionColour(int number) const
{
    // The hue steps by five twelfths and the strength cycles, so that consecutive regions look different.
    const QColor hue =
        QColor::fromHsvF(static_cast<float>((7 + 5 * number) % 12) / 12, regionSaturation, 0.85F);
    return mixed(paper, hue, 0.18F + 0.12F * static_cast<float>(number % 3));
}

const Theme& Theme::light()
{
    static const Theme theme{
        .paper = 0xffffff,
        .shade = 0xf3f5f7,
        .grid = 0xdde2e8,
        .ink = 0x1f2733,
        .quietInk = 0x5d6877,
        .graph = 0x0072b2,
        .trouble = 0xd55e00,
        .troubleText = 0xb34700,
        .pointer = 0xf0b429,
        .pointerInk = 0x1f2733,
        .lightSquare = 0xf0f3f7,
        .darkSquare = 0xcbd4e0,
        .route = 0x00875f,
        .heat = {0xfff9d0, 0xfdd08a, 0xf09a8f, 0xa98bd0},
        .regionSaturation = 0.9F,
    };
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{
        .paper = 0x171c24,
        .shade = 0x222933,
        .grid = 0x37414f,
        .ink = 0xe6eaf0,
        .quietInk = 0x9da8b8,
        .graph = 0x56b4e9,
        .trouble = 0xff8f42,
        .troubleText = 0xffa366,
        .pointer = 0xf0b429,
        .pointerInk = 0x171c24,
        .lightSquare = 0x566377,
        .darkSquare = 0x414c5d,
        .route = 0x3ddc9c,
        .heat = {0x75621a, 0x84431f, 0x5e2447, 0x201a52},
        .regionSaturation = 0.8F,
    };
    return theme;
}

const Theme& Theme::print()
{
    static const Theme theme{
        .paper = 0xffffff,
        .shade = 0xf2f2f2,
        .grid = 0xc8c8c8,
        .ink = Qt::black,
        .quietInk = 0x404040,
        .graph = 0x505050,
        .trouble = Qt::black,
        .troubleText = Qt::black,
        .pointer = 0xc8c8c8,
        .pointerInk = Qt::black,
        .lightSquare = 0xffffff,
        .darkSquare = 0xd9d9d9,
        .route = 0x707070,
        .heat = {0xffffff, 0xe0e0e0, 0xc0c0c0, 0xa0a0a0},
        .regionSaturation = 0,
    };
    return theme;
}

QColor translucent(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

QColor mixed(const QColor& ground, const QColor& colour, float share)
{
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(ground.redF(), colour.redF()), mix(ground.greenF(), colour.greenF()),
                            mix(ground.blueF(), colour.blueF()));
}

} // namespace gridwright
