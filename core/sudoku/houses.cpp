#include "core/sudoku/houses.h"

namespace gridwright {

const Houses& Houses::of(int side)
{
    static const auto table = [] {
        std::array<Houses, largestSudokuSide + 1> bySide;
        for (const Size box : {Size{2, 2}, {3, 2}, {4, 2}, {3, 3}, {4, 3}, {4, 4}}) {
            const int count = box.width * box.height;
            Houses& houses = bySide[box.area()] = {count, box, {}};
            for (int index = 0; index < count; ++index)
                houses.all.push_back({House::Type::Row, index, {{0, index}, {count - 1, index}}});
            for (int index = 0; index < count; ++index)
                houses.all.push_back({House::Type::Column, index, {{index, 0}, {index, count - 1}}});
            for (int index = 0; index < count; ++index)
                houses.all.push_back({House::Type::Box, index,
                                      cellsOf(box).movedBy({index % box.height * box.width,
                                                            index / box.height * box.height})});
        }
        return bySide;
    }();
    return table[static_cast<std::size_t>(side)];
}

Message House::name() const
{
    if (type == Type::Box)
        return Message::tr("box %1").arg(index + 1);
    return (type == Type::Row ? Message::tr("row %1") : Message::tr("column %1")).arg(index + 1);
}

} // namespace gridwright
