#include "ui/editor/grid_view.h"

#include "ui/editor/accessible_grid.h"
#include "ui/editor/board_editor.h"
#include "ui/editor/cell_description.h"
#include "ui/editor/minimap.h"
#include "ui/model/preferences.h"
#include "ui/model/shared_highlight.h"
#include "ui/paint/board_painter.h"

#include <QMouseEvent>

#include <algorithm>

namespace gridwright {

GridView::GridView(BoardEditor& editor, SharedHighlight& highlight, QWidget* parent)
    : ZoomableArea(parent),
      m_editor(editor),
      m_document(editor.document()),
      m_highlight(highlight),
      m_preferences(editor.preferences()),
      m_accessible(makeAccessibleGrid()),
      m_kind(kindOf(editor.board())),
      m_size(sizeOf(editor.board()))
{
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 200);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    new Minimap(*this, editor);

    connect(&m_document, &Document::boardChanged, this, &GridView::followBoard);
    connect(&editor, &BoardEditor::changed, this, [this, last = extent()]() mutable {
        std::exchange(last, extent()) == extent() ? updateHover() : refresh();
    });
    connect(&editor, &BoardEditor::cursorUsed, this, &GridView::showCursor);
    connect(&m_preferences, &Preferences::changed, this, &GridView::refresh);
    connect(&highlight, &SharedHighlight::changed, this, &GridView::repaintChanges);
    connect(this, &ZoomableArea::cameraChanged, this, &GridView::updateHover);
}

AccessibleGrid* GridView::makeAccessibleGrid()
{
    // A table counts its rows from the top, and a maze from the bottom.
    const auto flipped = [this](Cell cell) {
        return hasYUp(shownBoard()) ? Cell{cell.x, textSizeOf(shownBoard()).height - 1 - cell.y} : cell;
    };
    return new AccessibleGrid(
        *this, {.shape = [this] { return textSizeOf(shownBoard()); },
                .textOf = [=, this](Cell cell) { return describeCell(shownBoard(), flipped(cell), scene()); },
                .rectOf = [=, this](Cell cell) { return camera().rectOf(flipped(cell)); },
                .current = [=, this] { return flipped(cursorCell()); },
                .goTo = [=, this](Cell cell) { moveCursor(flipped(cell), {}); }});
}

const Board& GridView::shownBoard() const
{
    const std::optional<Frame>& frame = m_editor.frame();
    return frame && frame->replacement ? *frame->replacement : m_document.board();
}

Viewport GridView::fitted(const QRectF& area) const
{
    const double largestFittedCell = m_editor.overlays().hasLargeType ? 240 : 150;
    return fittedViewport(m_document.board(), m_editor.overlays(), area.adjusted(14, 24, -26, -10),
                          largestFittedCell);
}

Size GridView::extent() const
{
    return extentOf(m_document.board(), m_editor.overlays());
}

Cell GridView::cursorCell() const
{
    return m_editor.state().cursor;
}

Cell GridView::cellInFocus() const
{
    const QRectF room = viewport()->rect();
    const QPointF cursor = camera().centreOf(cursorCell());
    return cellsOf(m_size).nearestTo(
        cellAt(camera().toBoard(m_position.value_or(room.contains(cursor) ? cursor : room.center()))));
}

Pointer GridView::pointer() const
{
    return {camera().toBoard(m_position.value_or(QPointF())), camera().cellSize, m_button == Qt::RightButton,
            m_isShiftHeld};
}

Scene GridView::scene() const
{
    const EditState& state = m_editor.state();
    const std::optional<Frame>& frame = m_editor.frame();
    return {.overlays = m_editor.overlays(),
            .highlight = m_highlight.value(),
            .preview = frame && frame->replacement ? std::nullopt : m_hover.preview,
            .cursor = state.cursor,
            .hasFocus = hasFocus(),
            .analysis = m_editor.analysis().result(),
            .revision = m_document.revision(),
            .hint = state.hint ? &*state.hint : nullptr,
            .selection = state.selection ? std::optional(state.selection->cells) : std::nullopt,
            .walker = state.walk ? std::optional(state.walk->at) : std::nullopt,
            .brush = m_hover.brush,
            .notes = frame ? &frame->notes : nullptr,
            .isCursorOnCell = m_editor.tool().step != nullptr || !m_editor.usesToolsetOf(m_kind)};
}

QString GridView::hint() const
{
    return m_hover.hint.isEmpty() ? m_editor.tool().help : m_hover.hint;
}

void GridView::followBoard()
{
    const Board& board = m_document.board();
    if (!m_document.isInGesture()) {
        m_gesture.reset();
        m_button = Qt::NoButton;
        if (m_stateBefore)
            m_editor.state() = *std::exchange(m_stateBefore, std::nullopt);
    }
    if (kindOf(board) != m_kind || sizeOf(board) != m_size) {
        m_kind = kindOf(board);
        m_size = sizeOf(board);
        m_highlight.set({});
        fit();
    }
    updateHover();
}

void GridView::updateHover()
{
    const Board& board = m_document.board();
    const bool wasPointing = !m_hover.highlight.cells.empty();
    const QString cursorHint =
        !m_position && m_followsCursor ? m_editor.toolset().cursorHint(m_editor) : QString();
    if (m_position)
        m_hover = m_gesture ? m_gesture->hover(board, pointer())
                            : m_editor.tool().make(m_editor, pointer())->hover(board, pointer());
    else if (!cursorHint.isEmpty())
        m_hover = {{{cursorCell()}}, {}, cursorHint};
    else
        m_hover = {};
    setRestingCursor(m_hover.shape);

    // Otherwise another view may be pointing.
    if (wasPointing || !m_hover.highlight.cells.empty())
        m_highlight.set(m_hover.highlight);
    repaintChanges();
    Q_EMIT hintChanged();
}

void GridView::repaintChanges()
{
    // A change comes with several signals, and comparing the walls in sight once is enough.
    if (std::exchange(m_isRepaintDue, true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_isRepaintDue = false;
            m_accessible->refresh();
            viewport()->update(
                m_repaints.advanceTo(m_document.board(), scene(), camera(), viewport()->rect()));
            // Faded, because it is not what the text says.
            if (const bool isFaded = m_document.entry().draft && !m_gesture;
                std::exchange(m_isFaded, isFaded) != isFaded)
                viewport()->update();
        },
        Qt::QueuedConnection);
}

void GridView::selectHovered()
{
    if (!m_hover.highlight.cells.empty())
        m_editor.state().cursor = m_hover.highlight.cells.front();
}

void GridView::showCursor()
{
    m_position.reset();
    m_followsCursor = true;
    reveal(cursorCell());
    updateHover();
}

void GridView::moveCursor(Cell to, Qt::KeyboardModifiers modifiers)
{
    const Cell from = std::exchange(
        m_editor.state().cursor,
        cellsOf(scene().isCursorOnCell ? m_size : textSizeOf(m_document.board())).nearestTo(to));
    if (modifiers & Qt::ShiftModifier && m_editor.toolset().extendSelection)
        m_editor.toolset().extendSelection(m_editor, from);
    showCursor();
}

void GridView::step(Direction way, Qt::KeyboardModifiers modifiers)
{
    const int stride = modifiers & Qt::ControlModifier ? 10 : 1;
    const auto toolStep = modifiers & Qt::ShiftModifier ? nullptr : m_editor.tool().step;
    const Cell unit = neighbour({}, way);
    if (toolStep && toolStep(m_editor, way, stride))
        showCursor();
    else
        moveCursor(cursorCell() + Cell{unit.x * stride, unit.y * (camera().yUp ? stride : -stride)},
                   modifiers);
}

void GridView::run(const EditCommand& command)
{
    setFocus();
    m_editor.run(command);
}

void GridView::paintEvent(QPaintEvent* event)
{

    QPainter painter(viewport());
    Canvas canvas(painter, camera(), m_preferences.theme(), viewport()->rect());
    for (const QRect& part : patchesOf(event->region())) {
        // At a fractional scale, the part's edges lie within pixels, which must be painted whole.
        painter.setClipRect(part.adjusted(-1, -1, 1, 1));
        canvas.dirty = part.adjusted(-2, -2, 2, 2);
        canvas.fill(canvas.dirty, canvas.theme.paper);
        paintBoard(canvas, shownBoard(), scene());
        if (m_hasFocusRing)
            canvas.frame(canvas.area.adjusted(2, 2, -2, -2), 2, canvas.theme.graph);
        if (m_isFaded)
            canvas.fill(canvas.dirty, translucent(canvas.theme.paper, 0.45F));
    }
}

bool GridView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave && !m_gesture) {
        m_position.reset();
        updateHover();
    }
    return ZoomableArea::viewportEvent(event);
}

void GridView::mousePressEvent(QMouseEvent* event)
{
    if (m_gesture || startsPan(*event)
        || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton) || !m_editor.mayEdit())
        return;
    m_document.beginGesture();
    m_button = event->button();
    m_isShiftHeld = event->modifiers().testFlag(Qt::ShiftModifier);
    m_stateBefore = m_editor.state();
    m_position = event->position();
    m_followsCursor = false;
    m_gesture = m_editor.tool().make(m_editor, pointer());
    m_gesture->press(m_document.board(), pointer());
    updateHover();
    selectHovered();
}

void GridView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void GridView::mouseMoveEvent(QMouseEvent* event)
{
    m_position = event->position();
    m_followsCursor = false;
    if (continuesPan(*event))
        return;
    if (m_gesture)
        m_document.amendGesture([this](Board& board) { m_gesture->drag(board, pointer()); });
    else
        updateHover();
}

void GridView::mouseReleaseEvent(QMouseEvent* event)
{
    if (endsPan() || !m_gesture || event->button() != m_button)
        return;
    m_position = event->position();
    QString name;
    m_document.amendGesture([&](Board& board) { name = m_gesture->release(board, pointer()); });
    selectHovered();
    const bool hasPicked =
        std::exchange(m_button, Qt::NoButton) == Qt::LeftButton && !m_hover.highlight.cells.empty();
    m_stateBefore.reset();
    m_document.endGesture(name);
    if (hasPicked && !m_editor.tool().commandId.isEmpty())
        run(m_editor.toolset().command(m_editor.tool().commandId));
}

void GridView::keyPressEvent(QKeyEvent* event)
{
    if (m_gesture) {
        if (event->key() == Qt::Key_Escape)
            m_document.cancelGesture();
        return;
    }
    const Qt::KeyboardModifiers modifiers = event->modifiers();
    switch (event->key()) {
    case Qt::Key_Left: step(Direction::Left, modifiers); break;
    case Qt::Key_Right: step(Direction::Right, modifiers); break;
    case Qt::Key_Up: step(Direction::Up, modifiers); break;
    case Qt::Key_Down: step(Direction::Down, modifiers); break;
    case Qt::Key_Home: moveCursor({0, cursorCell().y}, modifiers); break;
    case Qt::Key_End: moveCursor({m_size.width, cursorCell().y}, modifiers); break;
    case Qt::Key_Escape: event->setAccepted(m_editor.dismiss()); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_editor.toolset().activate)
            m_editor.toolset().activate(m_editor);
        else
            m_editor.dismiss();
        break;
    default: ZoomableArea::keyPressEvent(event);
    }
}

void GridView::focusInEvent(QFocusEvent* event)
{
    m_hasFocusRing = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    viewport()->update();
    repaintChanges();
    ZoomableArea::focusInEvent(event);
}

void GridView::focusOutEvent(QFocusEvent* event)
{
    if (std::exchange(m_hasFocusRing, false))
        viewport()->update();
    m_followsCursor = false;
    m_document.cancelGesture();
    updateHover();
    ZoomableArea::focusOutEvent(event);
}

} // namespace gridwright
