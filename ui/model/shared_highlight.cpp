#include "ui/model/shared_highlight.h"

namespace gridwright {

void SharedHighlight::set(Highlight highlight)
{
    if (highlight == m_value)
        return;
    m_value = std::move(highlight);
    Q_EMIT changed();
}

} // namespace gridwright
