#include "ui/editor/dialogs/colour_button.h"

#include <QColorDialog>
#include <QPainter>

namespace gridwright {

ColourButton::ColourButton(const QString& text, QRgb colour, QWidget* parent) : QToolButton(parent)
{
    setText(text);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setName(QColor(colour).name());
    connect(this, &QToolButton::clicked, this, [this] {
        if (const QColor picked = QColorDialog::getColor(m_colour, this, this->text()); picked.isValid())
            setName(picked.name());
    });
}

void ColourButton::setName(const QString& name)
{
    m_colour = QColor::fromString(name);
    QPixmap swatch(16, 16);
    swatch.fill(Qt::gray);
    QPainter(&swatch).fillRect(1, 1, 14, 14, m_colour);
    setIcon(swatch);
    Q_EMIT changed();
}

} // namespace gridwright
