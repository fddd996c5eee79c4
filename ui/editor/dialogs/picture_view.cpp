#include "ui/editor/dialogs/picture_view.h"

#include "core/files/images.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace gridwright {

namespace {

constexpr double handleRadius = 8;

bool isConvex(const QPolygonF& corners)
{
    for (int index = 0; index < 4; ++index) {
        const QPointF side = corners[(index + 1) % 4] - corners[index];
        const QPointF next = corners[(index + 2) % 4] - corners[(index + 1) % 4];
        if (side.x() * next.y() - side.y() * next.x() < 4)
            return false;
    }
    return true;
}

} // namespace

PictureView::PictureView(const QImage& image, QPolygonF corners, const Theme& theme)
    : m_image(reduced(image)), m_pixels(image.size()), m_corners(std::move(corners)), m_theme(theme)
{
    setAccessibleName(tr("Picture and grid"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(600, 520);
}

QSize PictureView::sizeHint() const
{
    const int side = screen()->availableSize().height() * 3 / 4;
    return {side, side};
}

bool PictureView::isRectangle() const
{
    return std::ranges::equal(m_corners, QPolygonF(m_corners.boundingRect()).first(4),
                              [](QPointF a, QPointF b) { return (a - b).manhattanLength() < 0.01; });
}

void PictureView::setGrid(Size size, bool staysUpright)
{
    m_size = size;
    m_staysUpright = staysUpright;
    if (staysUpright)
        m_corners = QPolygonF(m_corners.boundingRect()).first(4);
    if (m_seen && m_seen->maze.size() != size)
        m_seen.reset();
    update();
}

void PictureView::setSighting(std::optional<Sighting> seen)
{
    m_seen = std::move(seen);
    update();
}

QTransform PictureView::toView() const
{
    const QSizeF shown = m_pixels.scaled(size().shrunkBy({20, 20, 20, 20}), Qt::KeepAspectRatio);
    const double scale = shown.width() / m_pixels.width();
    return {scale, 0, 0, scale, (width() - shown.width()) / 2, (height() - shown.height()) / 2};
}

void PictureView::paintGrid(QPainter& painter) const
{
    const QPointF far(m_size.width, m_size.height);
    QTransform fromBoard;
    QTransform::quadToQuad(QPolygonF({{0, far.y()}, far, {far.x(), 0}, {0, 0}}), toView().map(m_corners),
                           fromBoard);
    const auto lineOf = [&fromBoard](Cell from, Cell to) {
        return fromBoard.map(QLineF(from.x, from.y, to.x, to.y));
    };
    const auto fill = [&](Cell cell, const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(fromBoard.map(QPolygonF(QRectF(cell.x, cell.y, 1, 1))));
    };

    painter.setPen(translucent(m_theme.graph, 0.45F));
    for (int x = 0; x <= m_size.width; ++x)
        painter.drawLine(lineOf({x, 0}, {x, m_size.height}));
    for (int y = 0; y <= m_size.height; ++y)
        painter.drawLine(lineOf({0, y}, {m_size.width, y}));
    if (!m_seen)
        return;

    const Maze& maze = m_seen->maze;
    QList<QLineF> walls;
    for (const Cell corner : cellsOf(maze.corners())) {
        for (const Line line : bothLines) {
            if (const Wall wall{corner, line}; maze.has(wall))
                walls << lineOf(corner, wall.end());
        }
    }
    painter.setPen(QPen(m_theme.graph, m_size.area() > 2500 ? 1 : 2.5));
    painter.drawLines(walls);
    for (const Cell cell : m_seen->doubtfulCells)
        fill(cell, translucent(m_theme.trouble, 0.5F));
    painter.setPen(QPen(translucent(m_theme.trouble, 0.8F), 6, Qt::SolidLine, Qt::RoundCap));
    for (const Wall wall : m_seen->doubtfulWalls)
        painter.drawLine(lineOf(wall.corner, wall.end()));
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), m_theme.shade);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, toView().m11() < 3);
    const QRectF place = toView().mapRect(QRectF({}, m_pixels));
    painter.drawImage(place, m_image);
    painter.fillRect(place, translucent(m_theme.paper, 0.3F));
    painter.setRenderHint(QPainter::Antialiasing);
    paintGrid(painter);
    painter.setPen(QPen(m_theme.graph, 2));
    for (int corner = 0; corner < 4; ++corner) {
        painter.setBrush(translucent(corner == m_picked && hasFocus() ? m_theme.graph : m_theme.paper, 0.6F));
        painter.drawEllipse(handleOf(corner), handleRadius, handleRadius);
    }
}

void PictureView::moveBy(QPointF pixels)
{
    QPolygonF moved = m_picked ? m_corners : m_corners.translated(pixels);
    if (m_picked)
        moved[*m_picked] += pixels;
    if (m_picked && m_staysUpright) {
        moved[3 - *m_picked].rx() += pixels.x();
        moved[*m_picked ^ 1].ry() += pixels.y();
    }
    const auto isInSight = [this](QPointF corner) { return QRectF(rect()).contains(toView().map(corner)); };
    if (!isConvex(moved)
        || std::ranges::count_if(moved, isInSight) < std::ranges::count_if(m_corners, isInSight))
        return;
    m_corners = moved;
    update();
    Q_EMIT cornersMoved();
}

void PictureView::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    m_picked.reset();
    for (int corner = 0; corner < 4; ++corner) {
        if (QLineF(handleOf(corner), m_pointer).length() < 2.5 * handleRadius)
            m_picked = corner;
    }
    update();
}

void PictureView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_picked)
        moveBy((event->position() - handleOf(*m_picked)) / toView().m11());
    else
        moveBy((event->position() - m_pointer) / toView().m11());
    m_pointer = event->position();
}

void PictureView::keyPressEvent(QKeyEvent* event)
{
    constexpr std::array<QPointF, 4> arrows{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        moveBy(arrows[static_cast<std::size_t>(event->key() - Qt::Key_Left)]
               * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1) / toView().m11());
    } else if (event->key() >= Qt::Key_0 && event->key() <= Qt::Key_4) {
        m_picked = event->key() == Qt::Key_0 ? std::nullopt : std::optional(event->key() - Qt::Key_1);
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace gridwright
