#pragma once

#include <QProxyStyle>

class QStyleOptionToolButton;

namespace gridwright {

struct Theme;

/// The flat look of the window, for one theme and one size of type. It builds on Fusion, the one style that
/// follows a palette on every platform. A style sheet would be shorter, but it slows the start and each
/// frame.
class Style : public QProxyStyle {
public:
    Style(const Theme& theme, double typeScale);

    bool isFor(const Theme& theme, double typeScale) const;

    // These choose colours and fonts, in style.cpp.
    QPalette standardPalette() const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
    using QProxyStyle::polish;
    void polish(QWidget* widget) override;

    // These measure, in style_sizes.cpp.
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option,
                         const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;

    // These paint, in style_painting.cpp.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;

private:
    static constexpr int menuArrowWidth = 10;
    static constexpr int buttonPadding = 6;

    void drawToolButton(QStyleOptionToolButton button, QPainter& painter, const QWidget* widget) const;

    const Theme& m_theme;
    double m_typeScale;
};

/// Gives the application a theme's colours, and scales the system's font by `typeScale`.
void applyTheme(const Theme& theme, double typeScale);

} // namespace gridwright
