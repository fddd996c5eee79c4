#include "ui/editor/board/zoomable_area.h"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace gridwright {
namespace {

constexpr double largestCell = 400;
/// This many pixels of the board stay in the view however far it is panned.
constexpr double keptInView = 60;

} // namespace

ZoomableArea::ZoomableArea(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    horizontalScrollBar()->setSingleStep(40);
    verticalScrollBar()->setSingleStep(40);
}

Viewport ZoomableArea::fittedToWindow() const
{
    return fitted(QRectF({}, maximumViewportSize()));
}

int ZoomableArea::zoomPercent() const
{
    return qRound(100 * m_camera.cellSize / fittedToWindow().cellSize);
}

void ZoomableArea::fit()
{
    m_isFitted = true;
    m_followed.reset();
    m_framing.reset();
    refresh();
}

void ZoomableArea::frame(int percent, QPointF centre)
{
    m_isFitted = false;
    m_framing.emplace(percent, centre);
    refresh();
}

void ZoomableArea::refresh()
{
    Viewport camera = m_isFitted || m_framing ? fittedToWindow() : m_camera;
    if (m_framing) {
        camera.cellSize =
            std::clamp(camera.cellSize * m_framing->first / 100, camera.cellSize / 4, largestCell);
        camera.origin += QRectF(viewport()->rect()).center() - camera.toView(m_framing->second);
    }
    show(camera);
}

void ZoomableArea::zoomAt(QPointF position, double factor)
{
    Viewport camera = m_camera;
    camera.cellSize = std::clamp(camera.cellSize * factor, fittedToWindow().cellSize / 4, largestCell);
    camera.origin = position + (camera.origin - position) * (camera.cellSize / m_camera.cellSize);
    m_isFitted = false;
    m_framing.reset();
    show(camera);
}

void ZoomableArea::zoomBy(double factor)
{
    zoomAt(QRectF(viewport()->rect()).center(), factor);
}

void ZoomableArea::panBy(QPointF pixels)
{
    Viewport camera = m_camera;
    camera.origin += pixels;
    m_isFitted = false;
    m_framing.reset();
    show(camera);
}

void ZoomableArea::reveal(QPointF centre)
{
    const QRectF wanted = m_camera.rectAround(centre);
    const QRectF seen = QRectF(viewport()->rect()).adjusted(keptInView, 10, -10, -keptInView);
    if (!m_isFitted) {
        panBy({std::max(seen.left() - wanted.left(), std::min(seen.right() - wanted.right(), 0.0)),
               std::max(seen.top() - wanted.top(), std::min(seen.bottom() - wanted.bottom(), 0.0))});
    }
}

void ZoomableArea::follow(QPointF point)
{
    constexpr double leastCell = 14;
    constexpr double followingCell = 26;
    // The user may look elsewhere for as long as the point stands still.
    if (std::exchange(m_followed, point) == point)
        return;

    Viewport camera = m_camera;
    const QRectF room = viewport()->rect();
    const bool isTooSmall = m_isFitted && camera.cellSize < leastCell;
    if (isTooSmall) {
        camera.cellSize = followingCell;
        camera.origin += room.center() - camera.toView(point);
    }
    const double margin = m_isFitted && !isTooSmall ? 0 : std::min(3 * camera.cellSize, room.height() / 4);
    const QRectF inner = room.adjusted(margin, margin, -margin, -margin);
    const QPointF at = camera.toView(point);
    if (!isTooSmall && inner.contains(at))
        return;
    camera.origin += QPointF(std::clamp(at.x(), inner.left(), inner.right()),
                             std::clamp(at.y(), inner.top(), inner.bottom()))
                     - at;
    m_isFitted = false;
    m_framing.reset();
    show(camera);
}

void ZoomableArea::show(Viewport camera)
{
    const QScopedValueRollback guard(m_isSettingBars, true);
    const Cell followed = cellAt(m_followed.value_or(QPointF()));
    const QRectF board = camera.rectOf(cellsOf(extent()) | CellRange{followed, followed});
    // Returns how far the board has to move back to stay in sight.
    const auto setBar = [this](QScrollBar& bar, double start, double length, int room) {
        const double kept = std::min(keptInView, length);
        const double range = std::max(room + length - 2 * kept, 0.0);
        const double value = room - kept - start;
        bar.setRange(0, m_isFitted ? 0 : qRound(range));
        bar.setPageStep(room);
        bar.setValue(qRound(value));
        return m_isFitted ? 0 : value - std::clamp(value, 0.0, range);
    };
    camera.origin += QPointF(setBar(*horizontalScrollBar(), board.left(), board.width(), viewport()->width()),
                             setBar(*verticalScrollBar(), board.top(), board.height(), viewport()->height()));
    m_camera = camera;
    viewport()->update();
    Q_EMIT cameraChanged();
}

void ZoomableArea::scrollContentsBy(int dx, int dy)
{
    if (!m_isSettingBars)
        panBy(QPointF(dx, dy));
}

void ZoomableArea::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

bool ZoomableArea::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAt(gesture->position(), 1 + gesture->value());
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void ZoomableArea::wheelEvent(QWheelEvent* event)
{
    const QPointF turn = event->angleDelta();
    const bool isTouchpad = event->phase() != Qt::NoScrollPhase;
    if (event->modifiers() & Qt::ShiftModifier)
        panBy({(turn.x() + turn.y()) / 2, 0});
    else if (turn.y() != 0 && (!isTouchpad || event->modifiers() & Qt::ControlModifier))
        zoomAt(event->position(), std::pow(1.25, turn.y() / int{QWheelEvent::DefaultDeltasPerStep}));
    else
        panBy(event->pixelDelta().isNull() ? turn / 2 : event->pixelDelta());
}

bool ZoomableArea::startsPan(const QMouseEvent& event)
{
    if (event.button() != Qt::MiddleButton && !m_isSpaceHeld)
        return false;
    m_panFrom = event.position();
    viewport()->setCursor(Qt::ClosedHandCursor);
    return true;
}

bool ZoomableArea::continuesPan(const QMouseEvent& event)
{
    if (m_panFrom)
        panBy(event.position() - *std::exchange(m_panFrom, event.position()));
    return m_panFrom.has_value();
}

bool ZoomableArea::endsPan()
{
    holdSpace(m_isSpaceHeld);
    return std::exchange(m_panFrom, std::nullopt).has_value();
}

void ZoomableArea::holdSpace(bool isHeld)
{
    m_isSpaceHeld = isHeld;
    viewport()->setCursor(isHeld ? Qt::OpenHandCursor : m_restingCursor);
}

void ZoomableArea::setRestingCursor(Qt::CursorShape shape)
{
    if (std::exchange(m_restingCursor, shape) != shape && !m_panFrom)
        holdSpace(m_isSpaceHeld);
}

void ZoomableArea::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space)
        holdSpace(true);
    else
        event->ignore();
}

void ZoomableArea::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        holdSpace(false);
}

void ZoomableArea::focusOutEvent(QFocusEvent* event)
{
    holdSpace(false);
    QAbstractScrollArea::focusOutEvent(event);
}

} // namespace gridwright
