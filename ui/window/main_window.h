#pragma once

#include "ui/editor/model/recovery.h"
#include "ui/editor/model/workspace.h"
#include "ui/window/idle_pointer.h"

#include <QMainWindow>

class QStackedWidget;

namespace gridwright {

class TabView;
class ToolBar;
class VerdictDock;

/// Wires the models, the widgets and the menus together. It knows no kind of board and no activity.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    TabView& tabs() const { return *m_tabs; }
    /// Shows the window, offers any recovered work and opens the files. The very first run has the start
    /// page.
    void start(const QStringList& files);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The central widget has the tabs, and for a while the start page in their place.
    QStackedWidget& pages() const;
    void buildWidgets();
    void deleteWidgets();
    void switchLanguage();
    void showVerdicts();
    void followPreferences();
    void showPresenting();
    void showBars();
    void showStartPage();
    void hideStartPage();
    void endPresenting();
    void showTitle();

    Workspace m_workspace;
    /// It is destroyed before the workspace, so that a document that dies unasked keeps its copy.
    Recovery m_recovery;
    TabView* m_tabs = nullptr;
    ToolBar* m_tools = nullptr;
    /// These two are made when they are first needed.
    ToolBar* m_designTools = nullptr;
    QWidget* m_startPage = nullptr;
    VerdictDock* m_verdicts = nullptr;
    std::optional<IdlePointer> m_idlePointer;
    Language m_language;
    bool m_isPresenting = false;
    bool m_isClosingConfirmed = false;
};

} // namespace gridwright
