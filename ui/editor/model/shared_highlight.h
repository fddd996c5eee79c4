#pragma once

#include "core/exercise/highlight.h"

#include <QObject>

namespace gridwright {

/// Holds what is being pointed at in one document. Any view may set it, and all views show it.
class SharedHighlight : public QObject {
    Q_OBJECT

public:
    const Highlight& value() const { return m_value; }
    void set(const Highlight& highlight)
    {
        if (std::exchange(m_value, highlight) != highlight)
            Q_EMIT changed();
    }

Q_SIGNALS:
    void changed();

private:
    Highlight m_value;
};

} // namespace gridwright
