#pragma once

#include "ui/paint/scene.h"

#include <QObject>

namespace gridwright {

/// What is being pointed at in one document. Each view tells it, and each view shows it.
class SharedHighlight : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const Highlight& value() const { return m_value; }
    void set(Highlight highlight);

Q_SIGNALS:
    void changed();

private:
    Highlight m_value;
};

} // namespace gridwright
