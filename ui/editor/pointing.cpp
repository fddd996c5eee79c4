#include "ui/editor/pointing.h"

namespace gridwright {

void Pointing::pointAt(Spot spot)
{
    if (spot == m_spot)
        return;
    m_spot = std::move(spot);
    Q_EMIT changed();
}

} // namespace gridwright
