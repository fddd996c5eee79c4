#include "ui/paint/picture_layout.h"

#include "core/analysis.h"
#include "ui/paint/board_painter.h"
#include "ui/support/messages.h"

#include <cmath>

namespace gridwright {
namespace {

constexpr int margin = 22;
constexpr int titleHeight = 36;

} // namespace

QString printable(const std::string& text)
{
    return toQString(text).removeIf(
        [](QChar c) { return c.category() == QChar::Other_Control || c.isNonCharacter(); });
}

PictureLayout::PictureLayout(const Entry& entry, const PictureOptions& options, int cellSize)
    : m_entry(entry), m_options(options)
{
    const Overlays overlays = options.overlays;
    const Size extent = extentOf(entry.board, overlays);
    const double overhang = std::ceil(overhangOf(entry.board, overlays, options.look) * cellSize);
    const double open = std::max<double>(margin, overhang + 8);
    const double besideLabels = overlays.labels ? 8 : open;
    const QMarginsF around =
        labelMargins(entry.board, overlays)
        + QMarginsF(besideLabels, open + (entry.caption.title.empty() ? 0 : titleHeight), open, besideLabels);
    const QRectF board(around.left(), around.top(), extent.width * cellSize, extent.height * cellSize);
    m_view = fittedViewport(entry.board, overlays, board + labelMargins(entry.board, overlays));
    m_size = (board + around).size().toSize();
}

void PictureLayout::paint(QPainter& painter, const Theme& base) const
{
    const Theme theme = m_options.look.appliedTo(base);
    Canvas canvas(painter, m_view, theme, QRectF({}, m_size));
    canvas.fill(canvas.area, theme.paper);
    const auto analysis = m_options.overlays.needsAnalysis()
                              ? std::optional(analyzeBoard(m_entry.board).value())
                              : std::nullopt;
    paintBoard(canvas, m_entry.board,
               {.overlays = m_options.overlays,
                .analysis = analysis ? &*analysis : nullptr,
                .notes = m_options.notes.get(),
                .look = m_options.look,
                .robot = m_options.robot.get()});

    const QString title = printable(m_entry.caption.title);
    QFont font = painter.font();
    font.setPixelSize(titleHeight / 2);
    font.setBold(true);
    if (!title.isEmpty())
        canvas.text({m_size.width() / 2.0, titleHeight * 0.8},
                    QFontMetrics(font).elidedText(title, Qt::ElideRight, m_size.width() - 16),
                    font.pixelSize(), theme.ink, true);
}

} // namespace gridwright
