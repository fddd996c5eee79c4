#pragma once

#include "core/grid/cell_range.h"

#include <QObject>
#include <QRectF>

#include <functional>
#include <optional>

class QAbstractScrollArea;

namespace gridwright {

/// Makes a scroll area that paints its own cells a table for screen readers. Cells count from the top left.
class AccessibleGrid : public QObject {
    Q_OBJECT

public:
    struct Source {
        std::function<Size()> shape;
        std::function<QString(Cell)> textOf;
        /// Gives a cell's place in the viewport. All cells have the same size.
        std::function<QRectF(Cell)> rectOf;
        /// The cell that has the keyboard cursor.
        std::function<Cell()> current;
        std::function<void(Cell)> goTo;
    };

    /// The area becomes its parent, and must not have been given an accessible name yet.
    AccessibleGrid(QAbstractScrollArea& area, Source source);

    const Source& source() const { return m_source; }
    /// Tells a listening screen reader whatever has become of the shape, the focus and the current cell.
    void refresh();

private:
    QAbstractScrollArea& m_area;
    Source m_source;
    /// These hold what the screen reader was last told.
    Size m_shape;
    std::optional<Cell> m_focus;
    QString m_text;
};

} // namespace gridwright
