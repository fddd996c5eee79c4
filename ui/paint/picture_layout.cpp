#include "ui/paint/picture_layout.h"

#include "core/analysis.h"
#include "core/support/messages.h"
#include "ui/paint/board_painter.h"

#include <cmath>

namespace gridwright {
namespace {

constexpr int pictureMargin = 22;
constexpr int titleFlags = int{Qt::AlignHCenter} | Qt::TextWordWrap;

QFont titleFont()
{
    QFont font;
    font.setPixelSize(18);
    font.setBold(true);
    return font;
}

QRect titleBox(const Caption& caption, int width)
{
    constexpr qsizetype longestTitle = 300;
    const QRect room(8, 16, width - 16, 0);
    return caption.title.empty()
               ? QRect()
               : QRect(room.topLeft(),
                       QSize(room.width(),
                             QFontMetrics(titleFont())
                                 .boundingRect(room, titleFlags, printable(caption.title).left(longestTitle))
                                 .height()));
}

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
    const double open = std::max<double>(pictureMargin, overhang + 8);
    const double besideLabels = overlays.labels && hasSquares(entry.board) ? 8 : open;
    QMarginsF around =
        labelMargins(entry.board, overlays) + QMarginsF(besideLabels, open, open, besideLabels);
    // A title over a narrow board would have a word on each line.
    const int wanted = std::min(
        QFontMetrics(titleFont()).horizontalAdvance(printable(entry.caption.title).left(60)) + 18, 360);
    const double spare =
        std::max(std::ceil((wanted - (around.left() + extent.width * cellSize + around.right())) / 2), 0.0);
    around += QMarginsF(spare, 0, spare, 0);
    const int width = qRound(around.left() + extent.width * cellSize + around.right());
    around.setTop(around.top() + titleBox(entry.caption, width).bottom() + 1);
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
                .robot = m_options.robot.get(),
                .comparedWith = m_options.comparedWith.get()});

    if (!m_entry.caption.title.empty()) {
        painter.setPen(theme.ink);
        painter.setFont(titleFont());
        painter.drawText(titleBox(m_entry.caption, m_size.width()), titleFlags,
                         printable(m_entry.caption.title));
    }
}

} // namespace gridwright
