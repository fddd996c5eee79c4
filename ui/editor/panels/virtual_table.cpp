#include "ui/editor/panels/virtual_table.h"

#include "ui/editor/board/accessible_grid.h"
#include "ui/editor/model/preferences.h"
#include "ui/editor/model/shared_highlight.h"
#include "ui/editor/panels/parts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>

namespace gridwright {
namespace {

constexpr int margin = 6;
constexpr int linePadding = 4;

QStaticText plainText(const QString& text)
{
    QStaticText laidOut(text);
    laidOut.setTextFormat(Qt::PlainText);
    return laidOut;
}

} // namespace

VirtualTable::VirtualTable(SharedHighlight& highlight, const Preferences& preferences, QWidget* parent)
    : QAbstractScrollArea(parent),
      m_highlight(highlight),
      m_preferences(preferences),
      m_accessible(
          new AccessibleGrid(*this, {.shape = [this] { return shape(); },
                                     .textOf = [this](Cell item) { return texts(item, 1).value(0); },
                                     .rectOf = [this](Cell item) { return rectOf(item); },
                                     .current = [this] { return m_current.value_or(firstVisible()); },
                                     .goTo = [this](Cell item) { goTo(item); }}))
{
    setFont(fixedFont());
    setRole(*this, WidgetRole::Card);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    connect(&highlight, &SharedHighlight::changed, this, &VirtualTable::followHighlight);
}

const Highlight& VirtualTable::highlight() const
{
    return m_highlight.value();
}

QSize VirtualTable::itemSize() const
{
    return {qRound(itemWidth() * QFontMetricsF(font()).horizontalAdvance('0')),
            fontMetrics().height() + linePadding};
}

int VirtualTable::columnsThatFit() const
{
    // Room for the scroll bar is always left, or its coming would change the columns and so the need for it.
    return std::max(1, (maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - margin)
                           / itemSize().width());
}

Cell VirtualTable::firstVisible() const
{
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

QRect VirtualTable::rectOf(Cell item) const
{
    const QSize size = itemSize();
    return {QPoint(margin + (item.x - firstVisible().x) * size.width(),
                   margin + (item.y - firstVisible().y) * size.height()),
            size};
}

void VirtualTable::refresh()
{
    if (isHidden())
        return;
    const int rows = std::max(1, (viewport()->height() - margin) / itemSize().height());
    horizontalScrollBar()->setRange(0, std::max(0, shape().width - columnsThatFit()));
    horizontalScrollBar()->setPageStep(columnsThatFit());
    verticalScrollBar()->setRange(0, std::max(0, shape().height - rows));
    verticalScrollBar()->setPageStep(rows);
    m_accessible->refresh();
    viewport()->update();
}

Cell VirtualTable::shownAt(Cell place) const
{
    return {hasHeaders() && place.x == firstVisible().x ? 0 : place.x,
            hasHeaders() && place.y == firstVisible().y ? 0 : place.y};
}

void VirtualTable::reveal(Cell item)
{
    const auto scrollTo = [covered = hasHeaders() ? 1 : 0](QScrollBar& bar, int at) {
        bar.setValue(std::max(std::min(bar.value(), at - covered), at - bar.pageStep() + 1));
    };
    scrollTo(*horizontalScrollBar(), item.x);
    scrollTo(*verticalScrollBar(), item.y);
}

void VirtualTable::followHighlight()
{
    if (!isVisible())
        return;
    if (const std::vector<Cell> lit = litItems(); !lit.empty() && !m_isPointing)
        reveal(lit.front());
    viewport()->update();
}

void VirtualTable::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_preferences.theme();
    const std::vector<Cell> lit = litItems();
    const int columns = std::min(columnsThatFit() + 1, shape().width - firstVisible().x);
    const QSize size = itemSize();
    const int padding = std::min(5, size.width() / 6);
    const QHash<QString, QStaticText> earlier = std::exchange(m_laidOut, {});
    QPainter painter(viewport());
    painter.setFont(font());
    painter.setRenderHint(QPainter::Antialiasing);

    for (Cell first = firstVisible(); first.y < shape().height && rectOf(first).top() < viewport()->height();
         ++first.y) {
        Cell item = first;
        QRect rect = rectOf(first).adjusted(padding, 0, 0, 0);
        QStringList row = texts({first.x, shownAt(first).y}, columns);
        if (shownAt(first).x != first.x && !row.isEmpty())
            row.front() = texts(shownAt(first), 1).value(0);
        for (const QString& text : std::as_const(row)) {
            const bool isLit = std::ranges::count(lit, shownAt(item)) > 0;
            if (isLit) {
                painter.setPen(theme.pointerInk);
                painter.setBrush(theme.pointer);
                const QRectF box(rect.topLeft(),
                                 QSizeF(fontMetrics().horizontalAdvance(text), rect.height()));
                painter.drawRoundedRect(box.adjusted(-padding - 0.5, 1.5, padding + 0.5, -0.5), 3, 3);
            }
            painter.setPen(isLit ? theme.pointerInk : theme.ink);
            QStaticText& laidOut = m_laidOut[text];
            if (laidOut.text().isEmpty())
                laidOut = earlier.contains(text) ? earlier[text] : plainText(text);
            painter.drawStaticText(rect.topLeft() + QPoint(0, linePadding / 2), laidOut);
            rect.translate(size.width(), 0);
            ++item.x;
        }
    }
}

void VirtualTable::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

bool VirtualTable::event(QEvent* event)
{
    // Elsewhere these keys turn to another board.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        event->setAccepted(key->matches(QKeySequence::MoveToNextPage)
                           || key->matches(QKeySequence::MoveToPreviousPage));
    }
    return QAbstractScrollArea::event(event);
}

bool VirtualTable::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        m_highlight.set({});
    return QAbstractScrollArea::viewportEvent(event);
}

void VirtualTable::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint at = event->position().toPoint() - QPoint(margin, margin);
    const Cell item = firstVisible() + Cell{at.x() / itemSize().width(), at.y() / itemSize().height()};
    const QScopedValueRollback guard(m_isPointing, true);
    m_highlight.set(shape().contains(item) ? highlightOf(shownAt(item)) : Highlight{});
}

void VirtualTable::keyPressEvent(QKeyEvent* event)
{
    const int page = verticalScrollBar()->pageStep();
    const QHash<int, Cell> moves{{Qt::Key_Left, {-1, 0}},
                                 {Qt::Key_Right, {1, 0}},
                                 {Qt::Key_Up, {0, -1}},
                                 {Qt::Key_Down, {0, 1}},
                                 {Qt::Key_PageUp, {0, -page}},
                                 {Qt::Key_PageDown, {0, page}},
                                 {Qt::Key_Home, {-shape().width, -shape().height}},
                                 {Qt::Key_End, {0, shape().height}}};
    if (!moves.contains(event->key()) || shape().area() == 0) {
        event->ignore();
        return;
    }
    const Cell to = m_current ? *m_current + moves[event->key()] : firstVisible();
    goTo(cellsOf(shape()).nearestTo(to));
}

void VirtualTable::goTo(Cell item)
{
    m_current = item;
    reveal(item);
    const QScopedValueRollback guard(m_isPointing, true);
    m_highlight.set(highlightOf(item));
    m_accessible->refresh();
}

void VirtualTable::focusInEvent(QFocusEvent* event)
{
    QAbstractScrollArea::focusInEvent(event);
    m_accessible->refresh();
}

void VirtualTable::focusOutEvent(QFocusEvent* event)
{
    if (std::exchange(m_current, std::nullopt))
        m_highlight.set({});
    QAbstractScrollArea::focusOutEvent(event);
    m_accessible->refresh();
}

} // namespace gridwright
