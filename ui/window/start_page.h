#pragma once

#include <QScrollArea>

class QBoxLayout;
class QToolButton;

namespace gridwright {

class TabView;

/// Leads with the three boards, and has the other ways to begin under them. Its buttons repeat menu actions.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(TabView& tabs);

private:
    QToolButton* addCard(QBoxLayout& row, const QString& text, const QString& actionId);
    void addBoards(QBoxLayout& column);
    void addOtherWays(QBoxLayout& column);
    void addRecentFiles(QBoxLayout& column);

    TabView& m_tabs;
};

} // namespace gridwright
