#pragma once

#include "core/grid/cell_range.h"
#include "ui/paint/scene.h"

#include <QAbstractScrollArea>
#include <QStaticText>

namespace gridwright {

class SharedHighlight;
class Preferences;
class AccessibleGrid;

/// A read-only table of short texts that asks for the visible ones only. Qt's item views keep a record for
/// each row, and a maze has up to 33 million edges.
class VirtualTable : public QAbstractScrollArea {
    Q_OBJECT

public:
    VirtualTable(SharedHighlight& highlight, const Preferences& preferences, QWidget* parent = nullptr);

    /// Returns the numbers of columns and rows.
    virtual Size shape() const = 0;
    /// The texts of up to `count` items along a row.
    virtual QStringList texts(Cell first, int count) const = 0;
    /// The items that stand for what is being pointed at.
    virtual std::vector<Cell> litItems() const = 0;

    QRect rectOf(Cell item) const;
    /// Call when the content has changed.
    void refresh();

protected:
    /// Returns an item's width in characters, with the gap that follows it.
    virtual double itemWidth() const = 0;
    virtual Highlight highlightOf(Cell item) const = 0;
    /// Whether the first row and column are names, which stay in sight as the rest scrolls.
    virtual bool hasHeaders() const { return false; }

    const Highlight& highlight() const;
    int columnsThatFit() const;

    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QSize itemSize() const;
    Cell firstVisible() const;
    /// The item that is drawn at the place of another.
    Cell shownAt(Cell place) const;
    void reveal(Cell item);
    void goTo(Cell item);
    void followHighlight();

    SharedHighlight& m_highlight;
    const Preferences& m_preferences;
    AccessibleGrid* m_accessible;
    /// The cell that has the keyboard cursor.
    std::optional<Cell> m_current;
    bool m_isPointing = false;
    /// The last frame's texts are kept laid out, because most of them come again in the next.
    QHash<QString, QStaticText> m_laidOut;
};

} // namespace gridwright
