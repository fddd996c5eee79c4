#pragma once

#include <QObject>

class QWidget;

namespace gridwright {

/// Makes a window's shortcuts work under a Russian layout, by the Latin letter that is on the same key.
class LatinKeys : public QObject {
public:
    explicit LatinKeys(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
};

} // namespace gridwright
