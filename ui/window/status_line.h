#pragma once

#include <QStatusBar>

class QLabel;

namespace gridwright {

class TabView;

/// Says what a click will do or what has just happened, and gives the board's size and the zoom.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(const TabView& tabs, QWidget* parent = nullptr);

private:
    void refresh();

    const TabView& m_tabs;
    QLabel* m_hint;
    QLabel* m_facts;
};

} // namespace gridwright
