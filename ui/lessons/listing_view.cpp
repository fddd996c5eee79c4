#include "ui/lessons/listing_view.h"

#include "ui/editor/model/preferences.h"
#include "ui/editor/panels/parts.h"

#include <QPainter>

namespace gridwright {

ListingView::ListingView(const Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences)
{
    setAccessibleName(tr("Listing"));
    setMinimumHeight(150);
}

void ListingView::showLine(const QString& listing, int line)
{
    m_lines = listing.split('\n');
    m_line = line;
    setAccessibleDescription(litLine());
    update();
}

void ListingView::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int padding = 6;
    const Theme& theme = m_preferences.theme();
    const QString longest = std::ranges::max(m_lines, {}, &QString::size);
    QFont font = fixedFont();
    for (int pixels = fontInfo().pixelSize() * 5 / 4; pixels >= 7; --pixels) {
        font.setPixelSize(pixels);
        const QFontMetrics metrics(font);
        if (metrics.horizontalAdvance(longest) <= width() - 2 * padding
            && metrics.height() * m_lines.size() <= height() - 2 * padding)
            break;
    }

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.grid);
    painter.setBrush(theme.paper);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setFont(font);
    const int spacing = std::min((height() - 2 * padding) / static_cast<int>(m_lines.size()),
                                 painter.fontMetrics().height() * 5 / 4);
    QRect row(1, padding, width() - 2, spacing);
    for (int number = 1; const QString& text : std::as_const(m_lines)) {
        const bool isLit = number++ == m_line;
        if (isLit)
            painter.fillRect(row, theme.pointer);
        painter.setPen(isLit ? theme.pointerInk : theme.ink);
        painter.drawText(row.adjusted(padding, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, text);
        row.translate(0, spacing);
    }
}

} // namespace gridwright
