#include "ui/editor/minimap.h"

#include "ui/editor/camera_area.h"
#include "ui/editor/preferences.h"
#include "ui/editor/workbench.h"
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

Minimap::Minimap(CameraArea& view, const Workbench& bench)
    : QWidget(view.viewport()), m_view(view), m_bench(bench)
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
    connect(&bench.document(), &Document::boardChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&bench.preferences(), &Preferences::changed, this, &Minimap::redraw);
    connect(&view, &CameraArea::cameraChanged, this, &Minimap::followCamera);
}

void Minimap::followCamera()
{
    const Size cells = sizeOf(m_bench.board());
    const QSizeF board = m_view.camera().rectOf(cellsOf(cells)).size();
    const QRect room = parentWidget()->rect();
    setVisible(kindOf(m_bench.board()) == Kind::Maze && m_bench.preferences().values().overlays.minimap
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
    m_worker.start([this, board = std::make_shared<const Board>(m_bench.board()),
                    &theme = m_bench.preferences().theme(), room = size(),
                    ratio = devicePixelRatioF()](const Progress& /*progress*/) {
        return [this, picture = boardThumbnail(*board, theme, room, ratio)] {
            m_picture = picture;
            update();
        };
    });
}

void Minimap::showEvent(QShowEvent* /*event*/)
{
    if (m_isStale)
        redraw();
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_bench.preferences().theme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    painter.drawImage(0, 0, m_picture);
    Canvas canvas(painter, thumbnailViewport(m_bench.board(), size()), theme, rect());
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
        const QPointF wanted = thumbnailViewport(m_bench.board(), size()).toBoard(event->position());
        m_view.panBy(QRectF(parentWidget()->rect()).center() - m_view.camera().toView(wanted));
    }
}

} // namespace gridwright
