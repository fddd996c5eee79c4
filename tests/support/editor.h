#pragma once

#include "tests/support/boards.h"
#include "tests/support/folder.h"
#include "ui/editor/board/grid_view.h"
#include "ui/editor/model/ready_boards.h"
#include "ui/editor/tab_view.h"
#include "ui/homework/grading.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QTest>
#include <QTimer>

namespace gridwright::test {

/// Runs the event loop until the window has no command left to run.
void settle(const MainWindow& window);

/// The real main window with settings of its own, worked by mouse and key events.
class Editor {
public:
    /// Opens on a board, or on the example.
    explicit Editor(const QString& rows = {}, std::optional<Kind> kind = {});
    ~Editor();
    Q_DISABLE_COPY_MOVE(Editor)

    Folder folder;
    /// The keys that are down during mouse events.
    Qt::KeyboardModifiers held;

    MainWindow& window() const { return *m_window; }
    TabView& tabs() const { return m_window->tabs(); }
    Workspace& workspace() const { return tabs().workspace(); }
    Grading& grading() const { return *m_window->findChild<Grading*>(); }
    TabPage& page() const { return tabs().page(); }
    TabModel& tab() const { return workspace().current(); }
    Document& document() const { return page().document(); }
    GridView& view() const { return page().view(); }
    template <class T>
    T& part(const QString& name = {}) const
    {
        return *page().findChild<T*>(name);
    }

    QString rows() const { return rowsOf(document().board()); }
    QString text() const;
    QString headline() const;
    QString hint() const;
    QString verdict() const { return part<QLabel>("verdict").text(); }
    QString remark() const { return part<Notice>("remark").text(); }
    QString banner() const { return page().banner().text(); }

    /// Points are in board coordinates.
    QPoint pixelOf(QPointF point) const { return view().camera().toView(point).toPoint(); }
    void moveTo(QPointF point) const;
    void press(QPointF point, Qt::MouseButton button = Qt::LeftButton) const;
    void release(QPointF point, Qt::MouseButton button = Qt::LeftButton) const;
    void click(QPointF point, Qt::MouseButton button = Qt::LeftButton) const { drag({point}, button); }
    void drag(const QList<QPointF>& points, Qt::MouseButton button = Qt::LeftButton) const;
    void moveOver(QWidget* widget, QPoint pixel) const;
    QColor colourAt(QPointF point) const;

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString& text) const;
    void paste(const QString& text) const;
    QAction& action(const QString& id) const;
    void trigger(const QString& id) const;
    /// Returns once every command has ended. The functions for keys, buttons and actions end with this.
    void settle() const;
    void switchLanguage(Language language) const;
    /// Clicks the visible button of an action, or the one with this text.
    void clickButton(const QString& idOrText) const;

    /// Lines up what to do with the next dialog; one that was not expected is cancelled and fails the test.
    void onDialog(std::function<void(QWidget&)> act) { m_replies << std::move(act); }
    void answer(const QString& buttonText);
    void chooseFile(const QString& name);
    /// Presses OK in a dialog with a preview, which closes once its board is made.
    static void acceptWhenReady(QWidget& dialog);
    /// If it is set, it gets the dialogs for which nothing is lined up.
    std::function<void(QDialog&)> onAnyDialog;
    /// The texts of the message boxes answered so far.
    QString questions;

    /// Closes the window and opens another on the same settings.
    void restart();
    void open(const QString& name, const QByteArray& bytes);

private:
    void showWindow();
    void reply();

    std::unique_ptr<MainWindow> m_window;
    QList<std::function<void(QWidget&)>> m_replies;
    QTimer m_watch;
};

} // namespace gridwright::test
