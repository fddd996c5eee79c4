#include "ui/robot/unknowns_view.h"

#include "core/maze/ends.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/robot_view.h"

#include <QMouseEvent>

namespace gridwright {

UnknownsView::UnknownsView(const Theme& theme) : m_theme(theme)
{
    setMinimumSize(500, 420);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    setAccessibleName(tr("The field with its unknowns"));
}

void UnknownsView::showPicture(Picture picture)
{
    m_picture = std::move(picture);
    update();
}

void UnknownsView::showPaint(const std::set<Cell>& painted)
{
    Floors& floors = m_picture.field.marks().floors;
    for (const Cell cell : painted) {
        if (!m_picture.field.size().contains(cell))
            continue;
        Floor floor = floors.at(cell);
        floor.painted = true;
        floors.set(cell, floor);
    }
    update();
}

void UnknownsView::setCurrent(int unknown)
{
    m_current = unknown;
    update();
}

Viewport UnknownsView::camera() const
{
    return Viewport::fitting(m_picture.field.size(), true, QRectF(rect()).adjusted(14, 14, -22, -14), 56);
}

double UnknownsView::cellSize() const
{
    return camera().cellSize;
}

QPointF UnknownsView::labelOf(int unknown) const
{
    return labelBoxOf(m_picture.dimensions[static_cast<std::size_t>(unknown)], camera(), rect()).center();
}

// It stands a little aside, because the next bracket starts where this one ends.
QPointF UnknownsView::handleOf(int unknown) const
{
    const auto& [from, to, label, isFixed] = m_picture.dimensions[static_cast<std::size_t>(unknown)];
    return camera().toView({to.x, to.y}) + (from.y == to.y ? QPointF(0, 13) : QPointF(-13, 0));
}

int UnknownsView::handleAt(QPointF position) const
{
    for (int unknown = 0; std::cmp_less(unknown, m_picture.dimensions.size()); ++unknown) {
        if (QLineF(position, handleOf(unknown)).length() <= 9)
            return unknown;
    }
    return -1;
}

int UnknownsView::labelAt(QPointF position) const
{
    const auto found = std::ranges::find_if(m_picture.dimensions, [&](const Dimension& each) {
        return labelBoxOf(each, camera(), rect()).contains(position);
    });
    return found == m_picture.dimensions.end() ? -1 : static_cast<int>(found - m_picture.dimensions.begin());
}

void UnknownsView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    Canvas canvas(painter, camera(), m_theme, rect());
    canvas.fill(rect(), m_theme.paper);
    const Cell start = startOf(m_picture.field);
    const RobotView robot{.state = restingRun(m_picture.field).state,
                          .place = QPointF(start.x + 0.5, start.y + 0.5)};
    paintBoard(
        canvas, m_picture.field,
        {.overlays = {.answer = false, .labels = false}, .look = {Look::Style::Design}, .robot = &robot});
    for (int unknown = 0; const Dimension& each : m_picture.dimensions) {
        paintDimension(canvas, each, unknown == m_current);
        canvas.circle(handleOf(unknown), 5, unknown == m_current ? m_theme.pointer : m_theme.paper,
                      m_theme.graph, 1.5);
        ++unknown;
    }
}

void UnknownsView::mousePressEvent(QMouseEvent* event)
{
    if (const int unknown = handleAt(event->position()); unknown >= 0) {
        const auto index = static_cast<std::size_t>(unknown);
        m_drag = {unknown, m_picture.values[index], event->position(),
                  std::max(cellSize() * m_picture.cellsPerUnit[index], 6.0)};
        Q_EMIT dragged(unknown, m_drag->value);
    } else if (const int labelled = labelAt(event->position()); labelled >= 0) {
        Q_EMIT clicked(labelled);
    }
}

void UnknownsView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        const bool isOnPart = handleAt(event->position()) >= 0 || labelAt(event->position()) >= 0;
        setCursor(isOnPart ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    const Dimension& dimension = m_picture.dimensions[static_cast<std::size_t>(m_drag->unknown)];
    const QPointF moved = event->position() - m_drag->from;
    const double pixels = dimension.from.y == dimension.to.y ? moved.x() : -moved.y();
    Q_EMIT dragged(m_drag->unknown, std::max(m_drag->value + qRound(pixels / m_drag->pixelsPerUnit), 1));
}

void UnknownsView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_drag.reset();
}

} // namespace gridwright
