#pragma once

#include <QTimer>

namespace gridwright {

/// Ends a drag whose button is no longer held. If the button is released while Qt is still starting the drag,
/// Qt misses that and waits in `QDrag::exec` for ever.
class DragGuard : public QObject {
public:
    explicit DragGuard(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTimer m_timer;
};

} // namespace gridwright
