#pragma once

#include <QToolButton>

namespace gridwright {

/// Shows a colour, and lets the user pick another.
class ColourButton : public QToolButton {
    Q_OBJECT
    Q_PROPERTY(QString colour READ name WRITE setName NOTIFY changed USER true)

public:
    ColourButton(const QString& text, QRgb colour, QWidget* parent = nullptr);

    QRgb rgb() const { return m_colour.rgb(); }
    QString name() const { return m_colour.name(); }
    void setName(const QString& name);

Q_SIGNALS:
    void changed();

private:
    QColor m_colour;
};

} // namespace gridwright
