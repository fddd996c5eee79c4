#include "ui/editor/board/accessible_grid.h"

#include "ui/paint/viewport.h"

#include <QAbstractScrollArea>
#include <QAccessibleWidget>

#include <map>

namespace gridwright {
namespace {

class AccessibleCell : public QAccessibleInterface,
                       public QAccessibleTableCellInterface,
                       public QAccessibleActionInterface {
public:
    AccessibleCell(QAbstractScrollArea& area, const AccessibleGrid::Source& source, Cell cell)
        : m_area(area), m_source(source), m_cell(cell)
    {
    }

    Cell cell() const { return m_cell; }

    bool isValid() const override { return m_source.shape().contains(m_cell); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return table()->window(); }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QAccessibleInterface* parent() const override { return table(); }
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    void setText(QAccessible::Text /*type*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text type) const override
    {
        return type == QAccessible::Name && isValid() ? m_source.textOf(m_cell) : QString();
    }

    QRect rect() const override
    {
        return m_source.rectOf(m_cell).toRect().translated(m_area.viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = m_area.hasFocus() && m_source.current() == m_cell;
        state.invisible = !m_area.isVisible();
        state.offscreen = !m_source.rectOf(m_cell).intersects(m_area.viewport()->rect());
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TableCellInterface)
            return static_cast<QAccessibleTableCellInterface*>(this);
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }

    QAccessibleInterface* table() const override { return QAccessible::queryAccessibleInterface(&m_area); }
    int columnIndex() const override { return m_cell.x; }
    int rowIndex() const override { return m_cell.y; }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }

    QStringList actionNames() const override { return {setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override
    {
        if (name == setFocusAction() && isValid()) {
            m_area.setFocus();
            m_source.goTo(m_cell);
        }
    }

private:
    QAbstractScrollArea& m_area;
    const AccessibleGrid::Source& m_source;
    Cell m_cell;
};

class AccessibleTable : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    AccessibleTable(QAbstractScrollArea& area, AccessibleGrid::Source source)
        : QAccessibleWidget(&area, QAccessible::Table), m_area(area), m_source(std::move(source))
    {
    }
    ~AccessibleTable() override { forgetCells(); }
    Q_DISABLE_COPY_MOVE(AccessibleTable)

    int childCount() const override { return static_cast<int>(listed().size().area()); }
    QAccessibleInterface* focusChild() const override
    {
        return m_area.hasFocus() ? interfaceOf(m_source.current()) : nullptr;
    }

    QAccessibleInterface* child(int index) const override
    {
        const int columns = listed().size().width;
        return index >= 0 && index < childCount()
                   ? interfaceOf(listed().first + Cell{index % columns, index / columns})
                   : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* own = dynamic_cast<const AccessibleCell*>(child);
        return own && own->table() == this && listed().contains(own->cell())
                   ? static_cast<int>(listed().size().indexOf(own->cell() - listed().first))
                   : -1;
    }

    QAccessibleInterface* childAt(int x, int y) const override
    {
        const QRectF first = m_source.rectOf({});
        const QPointF offset = m_area.viewport()->mapFromGlobal(QPointF(x, y)) - first.topLeft();
        return interfaceOf(gridwright::cellAt({offset.x() / first.width(), offset.y() / first.height()}));
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    QAccessibleInterface* cellAt(int row, int column) const override { return interfaceOf({column, row}); }
    int columnCount() const override { return m_source.shape().width; }
    int rowCount() const override { return m_source.shape().height; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override { forgetCells(); }

    // Each cell names its own place, and the cursor stands in for a selection.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    QString columnDescription(int /*column*/) const override { return {}; }
    QString rowDescription(int /*row*/) const override { return {}; }
    int selectedCellCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }

private:
    /// The children are the block around the current cell, because a reader may ask for all of them at once
    /// and a maze has millions. `cellAt` reaches any.
    CellRange listed() const
    {
        constexpr int side = 64;
        const Cell current = m_source.current();
        const Cell first{current.x / side * side, current.y / side * side};
        const CellRange block = cellsOf({side, side}).movedBy(first) & cellsOf(m_source.shape());
        return block.isEmpty() ? cellsOf({}) : block;
    }

    QAccessibleInterface* interfaceOf(Cell cell) const
    {
        if (!m_source.shape().contains(cell))
            return nullptr;
        QAccessible::Id& id = m_cells[cell];
        if (!QAccessible::accessibleInterface(id))
            id = QAccessible::registerAccessibleInterface(new AccessibleCell(m_area, m_source, cell));
        return QAccessible::accessibleInterface(id);
    }

    void forgetCells()
    {
        for (const auto& [cell, id] : std::exchange(m_cells, {}))
            QAccessible::deleteAccessibleInterface(id);
    }

    QAbstractScrollArea& m_area;
    AccessibleGrid::Source m_source;
    /// Qt owns the interfaces, and each is made when it is first asked for.
    mutable std::map<Cell, QAccessible::Id> m_cells;
};

QAccessibleInterface* makeAccessibleTable(const QString& /*className*/, QObject* object)
{
    auto* area = qobject_cast<QAbstractScrollArea*>(object);
    const auto* table =
        area ? area->findChild<AccessibleGrid*>(QString(), Qt::FindDirectChildrenOnly) : nullptr;
    return table ? new AccessibleTable(*area, table->source()) : nullptr;
}

} // namespace

AccessibleGrid::AccessibleGrid(QAbstractScrollArea& area, Source source)
    : QObject(&area), m_area(area), m_source(std::move(source))
{
    QAccessible::installFactory(makeAccessibleTable);
}

void AccessibleGrid::refresh()
{
    if (!QAccessible::isActive())
        return;
    if (const Size shape = m_source.shape(); std::exchange(m_shape, shape) != shape) {
        m_focus.reset();
        QAccessibleTableModelChangeEvent reset(&m_area, QAccessibleTableModelChangeEvent::ModelReset);
        QAccessible::updateAccessibility(&reset);
    }
    QAccessibleInterface* cell = QAccessible::queryAccessibleInterface(&m_area)->focusChild();
    const std::optional<Cell> focus = cell ? std::optional(m_source.current()) : std::nullopt;
    const QString text = cell ? cell->text(QAccessible::Name) : QString();
    const bool hasMoved = std::exchange(m_focus, focus) != focus;
    const bool hasChanged = std::exchange(m_text, text) != text;
    if (cell && (hasMoved || hasChanged)) {
        QAccessibleEvent event(cell, hasMoved ? QAccessible::Focus : QAccessible::NameChanged);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace gridwright
