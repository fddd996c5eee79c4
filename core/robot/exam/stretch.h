#pragma once

#include "core/robot/exam/unknown.h"

namespace gridwright {

/// A drawing with its unknowns, which stands for all the fields of a task.
struct FieldFamily {
    Maze drawing;
    bool isEndless = false;
    std::vector<Unknown> unknowns{};

    std::vector<int> drawnValues() const;
    /// The drawn values but for one. A band makes room for the start's place, and a place that may move stays
    /// within a band that shrinks.
    std::vector<int> valuesWith(std::size_t index, int value, bool placeMayMove = true) const;
};

/// Where the parts of a drawing go when its unknowns have given values.
class Stretch {
public:
    /// There is none if the start would be lost or the field would be too large.
    static std::optional<Stretch> of(const FieldFamily& family, const std::vector<int>& values);

    const Maze& field() const { return m_field; }
    /// The cells that a drawn cell has become. A shorter field leaves some out.
    std::vector<Cell> copiesOf(Cell cell) const;
    /// How far the first of the cells have moved.
    Cell shift() const { return m_shift; }
    /// There is one for each unknown, without a label.
    const std::vector<Dimension>& dimensions() const { return m_dimensions; }

private:
    /// What becomes of one half cell along an axis.
    struct Slot {
        Cell offset{};
        int copies = 1;
        Cell step{};
    };

    bool placeSlots(const FieldFamily& family, const std::vector<int>& values, Axis axis);
    const Slot& slotAt(Axis axis, int half) const;
    /// The places of a wall or a cell, in half cells and before the shift.
    std::vector<Cell> placesOf(Cell half) const;
    std::optional<Cell> placeOfStart(const FieldFamily& family, const std::vector<int>& values) const;
    bool makeField(const FieldFamily& family, const std::vector<int>& values);
    void copyMarks(const Maze& drawing);
    void measure(const FieldFamily& family, const std::vector<int>& values);

    std::array<std::vector<Slot>, 2> m_slots;
    Cell m_shift;
    /// The lines that the field's walls reach to.
    CellRange m_wallBox;
    Maze m_field{{1, 1}};
    std::vector<Dimension> m_dimensions;
};

} // namespace gridwright
