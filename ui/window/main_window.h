#pragma once

#include <QMainWindow>

#include <memory>

namespace gridwright {

enum class Language;
class Document;
class Preferences;
class Recovery;
class Workspace;

/// Only wires the parts together; it knows no kind of board.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() const { return *m_workspace; }
    /// Call once the window is shown.
    void start(const QStringList& files);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void build(std::vector<std::unique_ptr<Document>> documents);
    void switchLanguage();
    void followPreferences();
    void showPresenting();
    void endPresenting();
    void showTitle();

    Preferences* m_preferences;
    Recovery* m_recovery;
    Workspace* m_workspace = nullptr;
    QToolBar* m_tools = nullptr;
    Language m_language;
    bool m_isPresenting = false;
};

} // namespace gridwright
