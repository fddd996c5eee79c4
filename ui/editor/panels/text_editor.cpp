#include "ui/editor/panels/text_editor.h"

#include "ui/editor/model/preferences.h"
#include "ui/editor/model/shared_highlight.h"
#include "ui/editor/panels/parts.h"

#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace gridwright {
namespace {

constexpr int gutterWidth = 30;

bool isUndoOrRedo(const QEvent* event)
{
    const auto* key = static_cast<const QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

} // namespace

TextEditor::TextEditor(SharedHighlight& highlight, const Preferences& preferences, QWidget* parent)
    : QPlainTextEdit(parent), m_highlight(highlight), m_preferences(preferences), m_gutter(new QWidget(this))
{
    setRole(*this, WidgetRole::Card);
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false); // the document has the one history
    setAcceptDrops(false);     // a dropped file is the window's to open
    setViewportMargins(gutterWidth, 2, 0, 0);
    viewport()->setMouseTracking(true);
    m_gutter->installEventFilter(this);

    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(&highlight, &SharedHighlight::changed, this, &TextEditor::decorate);
    // A presentation has larger type.
    connect(&preferences, &Preferences::changed, this, &TextEditor::fitFont);
    connect(&preferences, &Preferences::changed, this, &TextEditor::decorate);
    connect(document(), &QTextDocument::contentsChanged, this, [this] {
        m_isAtFault = m_isAtFault && m_isShowing;
        if (!m_isShowing)
            Q_EMIT typed();
    });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] { m_isAtFault = false; });
}

void TextEditor::showText(const QString& text)
{
    const QString old = toPlainText();
    const auto front = std::ranges::mismatch(old, text).in1 - old.begin();
    const auto back =
        std::mismatch(old.rbegin(), old.rend() - front, text.rbegin(), text.rend() - front).first
        - old.rbegin();
    const QScopedValueRollback guard(m_isShowing, true);
    if (old.size() - front - back > old.size() / 2 || old.isEmpty()) {
        setPlainText(text);
    } else if (old != text) {
        QTextCursor differing(document());
        differing.setPosition(static_cast<int>(front));
        differing.setPosition(static_cast<int>(old.size() - back), QTextCursor::KeepAnchor);
        differing.insertText(text.mid(front, text.size() - front - back));
    }
    fitFont();
}

void TextEditor::fitFont()
{
    // Each font that is tried has to be loaded, so none is tried before the editor has its size.
    if (!testAttribute(Qt::WA_Resized))
        return;
    // A small board gets large, airy digits; a wider one gets whatever shows a whole row.
    const auto length = static_cast<double>(document()->findBlockByNumber(blockCount() / 2).length());
    QFont fitted;
    for (const double scale : {1.4, 1.2, 1.0, 0.9}) {
        fitted = fixedFont(scale);
        fitted.setLetterSpacing(QFont::PercentageSpacing, scale > 1 ? 120 : 100);
        const QFontMetricsF metrics(fitted);
        const bool isTall = scale > 1 && metrics.lineSpacing() * blockCount() > height() - 16;
        if (!isTall && (metrics.horizontalAdvance('0') * length < width() - gutterWidth - 10 || length > 60))
            break;
    }
    if (fitted != document()->defaultFont()) {
        const QScopedValueRollback guard(m_isShowing, true);
        setFont(fitted);
        document()->setDefaultFont(fitted);
    }
}

void TextEditor::setCellPlaces(std::vector<std::vector<Place>> places, QStringList rowLabels)
{
    m_rowLabels = std::move(rowLabels);
    m_cellPlaces = std::move(places);
    m_gutter->update();
    decorate();
}

void TextEditor::setFault(std::optional<Place> fault)
{
    m_fault = fault;
    decorate();
}

void TextEditor::goToFault()
{
    QTextCursor caret = m_fault ? cursorOver(*m_fault) : textCursor();
    caret.setPosition(caret.selectionStart());
    setTextCursor(caret);
    setFocus();
    m_isAtFault = true;
}

QTextCursor TextEditor::cursorOver(Place place) const
{
    const QTextBlock line = document()->findBlockByNumber(std::clamp(place.line, 1, blockCount()) - 1);
    const int end = line.length() - 1;
    const int start = std::clamp(place.column - 1, 0, std::max(end - 1, 0));
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + start);
    cursor.setPosition(line.position() + std::min(start + std::max(place.length, 1), end),
                       QTextCursor::KeepAnchor);
    return cursor;
}

void TextEditor::decorate()
{
    const Theme& theme = m_preferences.theme();
    QList<QTextEdit::ExtraSelection> marks;
    for (const Cell cell : m_highlight.value().cells) {
        const auto x = static_cast<std::size_t>(cell.x);
        const auto y = static_cast<std::size_t>(cell.y);
        if (y >= m_cellPlaces.size() || x >= m_cellPlaces[y].size())
            continue;
        QTextEdit::ExtraSelection lit{cursorOver(m_cellPlaces[y][x]), {}};
        lit.format.setBackground(theme.pointer);
        lit.format.setForeground(theme.pointerInk);
        marks << lit;
    }
    if (!marks.isEmpty() && !underMouse() && !hasFocus()) {
        QTextCursor caret = marks.front().cursor;
        caret.clearSelection();
        setTextCursor(caret);
    }
    if (m_fault) {
        QTextEdit::ExtraSelection fault{cursorOver(*m_fault), {}};
        fault.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        fault.format.setUnderlineColor(theme.trouble);
        fault.format.setForeground(theme.troubleText);
        fault.format.setBackground(translucent(theme.trouble, 0.15F));
        marks << fault;
    }
    setExtraSelections(marks);
}

void TextEditor::pointAt(const QTextCursor& beforeCharacter)
{
    const int line = beforeCharacter.blockNumber() + 1;
    const int column = beforeCharacter.positionInBlock() + 1;
    for (Cell cell; const std::vector<Place>& row : m_cellPlaces) {
        const auto found = std::ranges::find_if(
            row, [&](Place place) { return place.line == line && place.column == column; });
        if (found != row.end()) {
            cell.x = static_cast<int>(found - row.begin());
            m_highlight.set({{cell}});
            return;
        }
        ++cell.y;
    }
    m_highlight.set({});
}

void TextEditor::paintRowNumbers()
{
    QPainter painter(m_gutter);
    painter.setFont(fixedFont(0.8));
    painter.setPen(m_preferences.theme().quietInk);
    // Numbers the board's rows; text that does not read has its lines numbered, as the message counts them.
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const QRectF rect = blockBoundingGeometry(line).translated(contentOffset());
        if (rect.top() > m_gutter->height())
            break;
        const auto row = std::ranges::find(m_cellPlaces, line.blockNumber() + 1,
                                           [](const auto& places) { return places.front().line; });
        if (m_fault || row != m_cellPlaces.end()) {
            painter.drawText(QRectF(0, rect.top(), gutterWidth - 6, fontMetrics().height()),
                             Qt::AlignRight | Qt::AlignVCenter,
                             m_fault ? QString::number(line.blockNumber() + 1)
                                     : m_rowLabels.value(row - m_cellPlaces.begin()));
        }
    }
}

bool TextEditor::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && isUndoOrRedo(event))
        return false;
    if (event->type() == QEvent::FocusOut)
        m_highlight.set({});
    return QPlainTextEdit::event(event);
}

bool TextEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintRowNumbers();
    return QPlainTextEdit::eventFilter(watched, event);
}

bool TextEditor::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        m_highlight.set({});
    return QPlainTextEdit::viewportEvent(event);
}

void TextEditor::keyPressEvent(QKeyEvent* event)
{
    QPlainTextEdit::keyPressEvent(event);
    pointAt(textCursor());
}

void TextEditor::mouseMoveEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    // Qt finds the nearest gap between characters; half a character back, that is the one before ours.
    const QPoint at = event->position().toPoint();
    const QTextCursor cursor = cursorForPosition(at - QPoint(fontMetrics().horizontalAdvance('0') / 2, 0));
    if (at.y() <= cursorRect(cursor).bottom() + 2)
        pointAt(cursor);
    else
        m_highlight.set({});
}

void TextEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry(viewport()->x() - gutterWidth, viewport()->y(), gutterWidth, viewport()->height());
    // While someone types, a message that comes and goes below must not make the text jump.
    if (!hasFocus())
        fitFont();
}

void TextEditor::insertFromMimeData(const QMimeData* source)
{
    if (!isReadOnly())
        Q_EMIT pasted(*source);
}

} // namespace gridwright
