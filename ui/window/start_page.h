#pragma once

#include "ui/editor/model/background_task.h"

#include <QFrame>
#include <QToolButton>

namespace gridwright {

struct Theme;

/// Greets a new user with the three ways to begin, and with the showpieces. Its buttons repeat menu actions.
class StartPage : public QFrame {
    Q_OBJECT
public:
    explicit StartPage(const Theme& theme, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The user wants the board that lies under this page.
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& m_theme;
    QList<QToolButton*> m_cards;
    bool m_hasAskedForPictures = false;
    BackgroundTask m_work;
};

} // namespace gridwright
