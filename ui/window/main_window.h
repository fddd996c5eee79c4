#pragma once

#include "ui/editor/feature.h"
#include "ui/editor/model/recovery.h"
#include "ui/editor/model/workspace.h"
#include "ui/window/idle_pointer.h"

#include <QMainWindow>

class QStackedWidget;

namespace gridwright {

class ToolBar;

/// Wires the models, the widgets and the menus together. It knows no kind of board and no feature.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    TabView& tabs() const { return *m_tabs; }
    /// Shows the window, offers any recovered work and opens the files. With none, it has the start page.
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
    void followPreferences();
    void showPresenting();
    void followStartPage();
    void endPresenting();
    void showTitle();

    Workspace m_workspace;
    /// It is destroyed before the workspace, so that a document that dies unasked keeps its copy.
    Recovery m_recovery;
    std::vector<std::unique_ptr<Feature>> m_features;
    TabView* m_tabs = nullptr;
    ToolBar* m_tools = nullptr;
    /// It exists only while it is shown.
    QWidget* m_startPage = nullptr;
    std::optional<IdlePointer> m_idlePointer;
    Language m_language;
    bool m_isPresenting = false;
    bool m_isClosingConfirmed = false;
};

/// The one table of features, in the order of their menu entries.
std::vector<std::unique_ptr<Feature>> makeFeatures(Workspace& workspace);

} // namespace gridwright
