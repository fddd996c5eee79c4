#include "ui/editor/board/minimap.h"

#include "ui/editor/board/zoomable_area.h"
#include "ui/editor/model/tab_model.h"
#include "ui/paint/board_painter.h"

#include <QMouseEvent>

namespace gridwright {
namespace {

constexpr QSize largestMinimap(150, 150);
constexpr QSize smallestMinimap(24, 24);
constexpr int minimapMargin = 10;
/// Drawing it reads every wall, so it waits for a pause in the edits.
constexpr int redrawAfterMs = 200;

} // namespace

Minimap::Minimap(ZoomableArea& view, const TabModel& tab) : QWidget(view.viewport()), m_view(view), m_tab(tab)
{
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::PointingHandCursor);
    hide();

    m_pause.setSingleShot(true);
    m_pause.setInterval(redrawAfterMs);
    connect(&m_pause, &QTimer::timeout, this, &Minimap::redraw);
    connect(&tab, &TabModel::changed, &m_pause, qOverload<>(&QTimer::start));
    // The old picture must go at once, or it would give away a maze that is to be drawn.
    connect(&tab, &TabModel::activityChanged, this, [this] {
        m_picture = {};
        redraw();
        update();
    });
    connect(&tab.preferences(), &Preferences::changed, this, &Minimap::redraw);
    connect(&view, &ZoomableArea::cameraChanged, this, &Minimap::followCamera);
}

void Minimap::followCamera()
{
    const Size cells = extentOf(m_tab.activity().shownBoard(), {});
    const QSizeF board = m_view.camera().rectOf(cellsOf(cells)).size();
    const QRect room = parentWidget()->rect();
    setVisible(kindOf(m_tab.activity().shownBoard()) == Kind::Maze
               && m_tab.preferences().values().overlays.minimap
               && (board.width() > room.width() || board.height() > room.height()));

    const QSize wanted = QSize(cells.width, cells.height)
                             .scaled(largestMinimap, Qt::KeepAspectRatio)
                             .expandedTo(smallestMinimap);
    const bool isResized = wanted != size();
    setGeometry(QRect({room.right() - wanted.width() - minimapMargin, minimapMargin}, wanted));
    if (isResized)
        redraw();
    update();
}

void Minimap::redraw()
{
    m_isStale = !isVisible();
    if (m_isStale) {
        m_picture = {};
        return;
    }
    m_task.start([board = std::make_shared<const Board>(m_tab.activity().shownBoard()),
                  &theme = m_tab.preferences().theme(), room = size(), ratio = devicePixelRatioF()](
                     const Progress& /*progress*/) { return boardThumbnail(*board, theme, room, ratio); },
                 [this](QImage picture) {
                     m_picture = std::move(picture);
                     update();
                 });
}

void Minimap::showEvent(QShowEvent* /*event*/)
{
    if (m_isStale)
        redraw();
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_tab.preferences().theme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    painter.drawImage(0, 0, m_picture);
    Canvas canvas(painter, thumbnailViewport(m_tab.activity().shownBoard(), size()), theme, rect());
    canvas.fill(rect(), translucent(theme.paper, 0.35F));
    canvas.frame(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 1, theme.quietInk);

    const auto onMap = [&](QPointF position) {
        return canvas.view.toView(m_view.camera().toBoard(position));
    };
    const QRectF room = parentWidget()->rect();
    const QRectF seen = QRectF(onMap(room.topLeft()), onMap(room.bottomRight())).adjusted(-2, -2, 2, 2)
                        & canvas.area.adjusted(2, 2, -2, -2);
    canvas.frame(seen, 4, theme.pointerInk);
    canvas.frame(seen, 2, theme.pointer);
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton) {
        const QPointF wanted =
            thumbnailViewport(m_tab.activity().shownBoard(), size()).toBoard(event->position());
        m_view.panBy(QRectF(parentWidget()->rect()).center() - m_view.camera().toView(wanted));
    }
}

} // namespace gridwright
