#include "ui/editor/board/grid_view.h"

#include "ui/editor/board/accessible_grid.h"
#include "ui/editor/board/cell_description.h"
#include "ui/editor/board/minimap.h"
#include "ui/editor/model/shared_highlight.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/parts.h"
#include "ui/paint/board_painter.h"

#include <QMouseEvent>

#include <algorithm>

namespace gridwright {

GridView::GridView(TabModel& tab, SharedHighlight& highlight, QWidget* parent)
    : ZoomableArea(parent),
      m_tab(tab),
      m_highlight(highlight),
      m_accessible(makeAccessibleGrid()),
      m_kind(tab.kind()),
      m_size(sizeOf(shownBoard()))
{
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 200);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    new Minimap(*this, tab);

    connect(&tab, &TabModel::changed, this, &GridView::followBoard);
    connect(&tab, &TabModel::cursorUsed, this, &GridView::showCursor);
    connect(&tab.preferences(), &Preferences::changed, this, &GridView::refresh);
    connect(&highlight, &SharedHighlight::changed, this, &GridView::repaintChanges);
    connect(this, &ZoomableArea::cameraChanged, this, &GridView::updateHover);
    followSlide();
}

AccessibleGrid* GridView::makeAccessibleGrid()
{
    // A table counts its rows from the top, and a maze from the bottom.
    const auto flipped = [this](Cell cell) {
        const Cell last = cellsOf(textSizeOf(shownBoard())).last;
        const bool isTurned = camera().xLeft;
        return Cell{isTurned ? last.x - cell.x : cell.x,
                    hasYUp(shownBoard()) || isTurned ? last.y - cell.y : cell.y};
    };
    return new AccessibleGrid(
        *this,
        {.shape = [this] { return textSizeOf(shownBoard()); },
         .textOf = [=, this](Cell cell) { return describeCell(shownBoard(), flipped(cell), scene()); },
         .rectOf = [=,
                    this](Cell cell) { return camera().rectAround(centreOf(shownBoard(), flipped(cell))); },
         .current = [=, this] { return flipped(editor().state().cursor); },
         .goTo = [=, this](Cell cell) { editor().moveCursor(flipped(cell), false); }});
}

BoardEditor& GridView::editor() const
{
    return m_tab.editor();
}

const Board& GridView::shownBoard() const
{
    return m_tab.activity().shownBoard();
}

Viewport GridView::fitted(const QRectF& area) const
{
    const Scene shown = m_tab.scene();
    const double largestFittedCell = shown.overlays.hasLargeType ? 240 : 150;
    const QRectF room =
        shown.overlays.labels ? area.adjusted(14, 24, -26, -10) : area.adjusted(12, 12, -12, -12);
    return fittedWithOverhang(shownBoard(), shown.overlays, shown.look, room, largestFittedCell);
}

Size GridView::extent() const
{
    return extentOf(shownBoard(), m_tab.scene().overlays);
}

Cell GridView::cellInFocus() const
{
    const QRectF room = viewport()->rect();
    const QPointF cursor = camera().centreOf(editor().state().cursor);
    return cellsOf(m_size).nearestTo(
        cellAt(camera().toBoard(m_position.value_or(room.contains(cursor) ? cursor : room.center()))));
}

Pointer GridView::pointer() const
{
    const Viewport view = m_resizingCamera.value_or(camera());
    return {view.toBoard(m_position.value_or(QPointF())), view.cellSize, m_button == Qt::RightButton,
            m_modifiers.testFlag(Qt::ShiftModifier), m_modifiers.testFlag(Qt::ControlModifier)};
}

Scene GridView::scene() const
{
    Scene scene = m_tab.scene();
    scene.highlight = m_highlight.value();
    scene.preview = m_hover.preview;
    scene.eraserArea = m_hover.eraserArea;
    // Beside walls and route the cursor shows only to somebody who uses the keyboard.
    scene.hasFocus = hasFocus() && (!m_tab.isInWallsView() || m_followsCursor || m_hasFocusRing);
    return scene;
}

QString GridView::hint() const
{
    if (m_hover.hint.isEmpty())
        return editor().tool().help;
    return m_hover.place.isEmpty() || m_tab.isInWallsView() ? m_hover.hint
                                                            : m_hover.place + ' ' + m_hover.hint;
}

void GridView::applyToolAt(QPointF globalPosition)
{
    const Pointer at{camera().toBoard(viewport()->mapFromGlobal(globalPosition)), camera().cellSize};
    if (const std::optional<ClickPreview> preview = editor().hover(at).preview;
        !preview || preview->symbol == ClickPreview().symbol)
        return;
    editor().press(at);
    editor().release(at);
}

void GridView::followBoard()
{
    if (!editor().isInGesture())
        m_resizingCamera.reset();
    if (m_tab.kind() != m_kind || sizeOf(shownBoard()) != m_size) {
        if (editor().isInGesture() && !m_resizingCamera)
            m_resizingCamera = camera();
        m_kind = m_tab.kind();
        m_size = sizeOf(shownBoard());
        m_highlight.set({});
        fit();
    }
    followSlide();
    if (const std::pair wanted(extent(), m_tab.scene().look.style);
        std::exchange(m_fittedFor, wanted) != wanted)
        refresh();
    followPoint();
    updateHover();
}

void GridView::followPoint()
{
    if (const std::optional<QPointF> point = m_tab.activity().pointToFollow()) {
        m_wasFitted = m_wasFitted.value_or(isFitted());
        follow(*point);
    } else if (std::exchange(m_wasFitted, std::nullopt).value_or(false)) {
        fit();
    }
}

void GridView::followSlide()
{
    const Document& document = m_tab.document();
    if (std::exchange(m_boardIndex, document.currentIndex()) == document.currentIndex())
        return;
    const std::optional<Slide>& slide = document.entry().slide;
    const bool hadSlide = std::exchange(m_hasSlide, slide.has_value());
    if (slide && slide->zoom > 0)
        frame(slide->zoom, {slide->centreX, slide->centreY});
    else if (slide || hadSlide)
        fit();
}

void GridView::updateHover()
{
    const bool wasPointing = !m_hover.highlight.cells.empty();
    const bool describesCursor = !m_position && m_followsCursor && m_tab.permissions().usesTools;
    const QString cursorHint = describesCursor ? editor().toolset().cursorHint(editor()) : QString();
    if (m_position)
        m_hover = editor().hover(pointer());
    else if (!cursorHint.isEmpty())
        m_hover = {{{editor().state().cursor}}, {}, cursorHint};
    else
        m_hover = {};
    setRestingCursor(m_hover.shape);

    // The highlight is left alone unless it is or was this view's, because another view may have set it.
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
            viewport()->update(m_repaints.advanceTo(shownBoard(), scene(), camera(), viewport()->rect()));
            // The board is faded while the text is unfinished, because the two then differ.
            if (const bool isFaded = editor().document().entry().draft && !editor().isInGesture();
                std::exchange(m_isFaded, isFaded) != isFaded)
                viewport()->update();
        },
        Qt::QueuedConnection);
}

void GridView::showCursor()
{
    m_position.reset();
    m_followsCursor = true;
    reveal(centreOf(shownBoard(), editor().state().cursor));
    updateHover();
}

void GridView::step(Direction way, Qt::KeyboardModifiers modifiers)
{
    const bool extends = modifiers.testFlag(Qt::ShiftModifier);
    const int stride = modifiers & Qt::ControlModifier ? 10 : 1;
    const auto toolStep = extends && hasSquares(shownBoard()) ? nullptr : editor().tool().step;
    const Cell unit = neighbour({}, way);
    if (toolStep && toolStep(editor(), {way, stride, extends}))
        showCursor();
    else
        editor().moveCursor(editor().state().cursor
                                + Cell{unit.x * (camera().xLeft ? -stride : stride),
                                       unit.y * (camera().yUp ? stride : -stride)},
                            extends);
}

void GridView::paintEvent(QPaintEvent* event)
{

    QPainter painter(viewport());
    Canvas canvas(painter, camera(), m_tab.preferences().theme(), viewport()->rect());
    for (const QRect& part : mergedRects(event->region())) {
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
    if (event->type() == QEvent::Leave && !editor().isInGesture()) {
        m_position.reset();
        updateHover();
    }
    return ZoomableArea::viewportEvent(event);
}

void GridView::mousePressEvent(QMouseEvent* event)
{
    if (editor().isInGesture() || startsPan(*event)
        || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton))
        return;
    m_button = event->button();
    m_modifiers = event->modifiers();
    m_position = event->position();
    m_followsCursor = false;
    editor().press(pointer());
    updateHover();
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
    if (editor().isInGesture())
        editor().drag(pointer());
    else
        updateHover();
}

void GridView::mouseReleaseEvent(QMouseEvent* event)
{
    if (endsPan() || !editor().isInGesture() || event->button() != m_button)
        return;
    m_position = event->position();
    if (editor().release(pointer()) && !editor().tool().commandId.isEmpty())
        triggerAction(*this, editor().tool().commandId);
}

void GridView::keyPressEvent(QKeyEvent* event)
{
    if (editor().isInGesture()) {
        if (event->key() == Qt::Key_Escape)
            editor().cancelGesture();
        return;
    }
    const Qt::KeyboardModifiers modifiers = event->modifiers();
    switch (event->key()) {
    case Qt::Key_Left: step(Direction::Left, modifiers); break;
    case Qt::Key_Right: step(Direction::Right, modifiers); break;
    case Qt::Key_Up: step(Direction::Up, modifiers); break;
    case Qt::Key_Down: step(Direction::Down, modifiers); break;
    case Qt::Key_Home:
        editor().moveCursor({0, editor().state().cursor.y}, modifiers.testFlag(Qt::ShiftModifier));
        break;
    case Qt::Key_End:
        editor().moveCursor({static_cast<int>(rowText(shownBoard(), editor().state().cursor.y).size()) - 1,
                             editor().state().cursor.y},
                            modifiers.testFlag(Qt::ShiftModifier));
        break;
    case Qt::Key_Escape: event->setAccepted(editor().dismiss()); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const auto activate = editor().tool().activate)
            activate(editor());
        else
            editor().dismiss();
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
    editor().cancelGesture();
    updateHover();
    ZoomableArea::focusOutEvent(event);
}

} // namespace gridwright
