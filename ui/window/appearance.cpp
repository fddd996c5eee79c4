#include "ui/window/appearance.h"

#include "ui/editor/style/style.h"

#include <QApplication>

namespace gridwright {

void applyTheme(const Theme& theme, double typeScale)
{
    static const QFont usual = QApplication::font();
    if (const auto* old = dynamic_cast<const Style*>(QApplication::style());
        old && old->isFor(theme, typeScale))
        return;

    QFont font = usual;
    font.setPointSizeF(usual.pointSizeF() * typeScale);
    if (font != QApplication::font())
        QApplication::setFont(font);
    QApplication::setStyle(new Style(theme, typeScale));
    QApplication::setPalette(QApplication::style()->standardPalette());
}

} // namespace gridwright
