#pragma once

#include "ui/paint/scene.h"

#include <QObject>

namespace gridwright {

/// What is being pointed at in one document. Each view tells it, and each view shows it.
class Pointing : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const Spot& spot() const { return m_spot; }
    void pointAt(Spot spot);

Q_SIGNALS:
    void changed();

private:
    Spot m_spot;
};

} // namespace gridwright
