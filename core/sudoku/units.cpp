#include "core/sudoku/units.h"

namespace gridwright {

Message Unit::name() const
{
    if (type == Type::Box)
        return Message::tr("box %1").arg(index + 1);
    return (type == Type::Row ? Message::tr("row %1") : Message::tr("column %1")).arg(index + 1);
}

} // namespace gridwright
