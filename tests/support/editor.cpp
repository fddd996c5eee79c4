#include "tests/support/editor.h"

#include "core/support/messages.h"
#include "ui/editor/panels/text_editor.h"
#include "ui/window/work_dialog.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QToolButton>

namespace gridwright::test {
namespace {

QAbstractButton* buttonIn(const QWidget& parent, const QString& idOrText)
{
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        const auto* tool = qobject_cast<QToolButton*>(button);
        const bool hasId = tool && tool->defaultAction() && tool->defaultAction()->objectName() == idOrText;
        if (button->isVisible() && (hasId || button->text().remove('&') == idOrText))
            return button;
    }
    qFatal("there is no button %s", qPrintable(idOrText));
}

} // namespace

void settle(const MainWindow& window)
{
    const CommandQueue& commands = window.tabs().workspace().commands();
    // A queued click or a timer with no delay may post a command, and that command may queue another.
    QCoreApplication::processEvents();
    for (int idleRounds = 0; idleRounds < 2; idleRounds = commands.isIdle() ? idleRounds + 1 : 0)
        QCoreApplication::processEvents(commands.isIdle() ? QEventLoop::AllEvents
                                                          : QEventLoop::WaitForMoreEvents);
}

Editor::Editor(const QString& rows, std::optional<Kind> kind)
{
    installTranslations();
    QCoreApplication::setOrganizationName("gridwright");
    QCoreApplication::setApplicationName("gridwright");
    QSettings::setPath(QSettings::defaultFormat(), QSettings::UserScope, folder.path(".config"));
    keepDataIn(folder.path(".data"));

    m_window = std::make_unique<MainWindow>();
    m_window->resize(1024, 740);
    showWindow();
    if (!rows.isEmpty())
        workspace().addBoard(boardOf(rows, kind));
    QCoreApplication::processEvents();

    QObject::connect(&m_watch, &QTimer::timeout, [this] { reply(); });
    m_watch.start(5);
}

Editor::~Editor()
{
    if (!m_replies.isEmpty())
        QTest::qFail("an expected dialog never came", __FILE__, __LINE__);
}

void Editor::showWindow()
{
    m_window->show();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("the window did not become active");
}

void Editor::restart()
{
    m_window->close();
    settle();
    m_window.reset();
    m_window = std::make_unique<MainWindow>();
    showWindow();
}

void Editor::reply()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dynamic_cast<WorkDialog*>(dialog))
        return;
    if (const auto* box = qobject_cast<QMessageBox*>(dialog))
        questions += box->text() + '\n';
    if (m_replies.isEmpty() && onAnyDialog) {
        onAnyDialog(*dialog);
    } else if (m_replies.isEmpty()) {
        QTest::qFail(qPrintable("an unexpected dialog: " + dialog->windowTitle() + ' ' + questions), __FILE__,
                     __LINE__);
        dialog->reject();
    } else {
        m_replies.takeFirst()(*dialog);
    }
    // With no window manager, nothing else gives the focus back.
    m_window->activateWindow();
}

void Editor::answer(const QString& buttonText)
{
    onDialog([buttonText](const QWidget& dialog) {
        QTest::mouseClick(buttonIn(dialog, buttonText), Qt::LeftButton);
    });
}

void Editor::acceptWhenReady(QWidget& dialog)
{
    QTest::mouseClick(buttonIn(dialog, "OK"), Qt::LeftButton);
    QTRY_VERIFY_WITH_TIMEOUT(!dialog.isVisible(), 30'000);
}

void Editor::chooseFile(const QString& name)
{
    onDialog([path = folder.path(name)](const QWidget& dialog) {
        auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

void Editor::open(const QString& name, const QByteArray& bytes)
{
    m_window->start({folder.write(name, bytes)});
    settle();
}

QString Editor::text() const
{
    return part<TextEditor>().toPlainText();
}

QString Editor::headline() const
{
    return part<QLabel>("headline").text();
}

QString Editor::hint() const
{
    return m_window->findChild<QLabel*>("hint")->text();
}

void Editor::moveOver(QWidget* widget, QPoint pixel) const
{
    QTest::mouseMove(m_window->windowHandle(), widget->mapTo(m_window.get(), pixel));
}

void Editor::moveTo(QPointF point) const
{
    moveOver(view().viewport(), pixelOf(point));
}

void Editor::press(QPointF point, Qt::MouseButton button) const
{
    moveTo(point);
    QTest::mousePress(m_window->windowHandle(), button, held,
                      view().viewport()->mapTo(m_window.get(), pixelOf(point)));
}

void Editor::release(QPointF point, Qt::MouseButton button) const
{
    QTest::mouseRelease(m_window->windowHandle(), button, held,
                        view().viewport()->mapTo(m_window.get(), pixelOf(point)));
}

void Editor::drag(const QList<QPointF>& points, Qt::MouseButton button) const
{
    press(points.front(), button);
    for (const QPointF point : points.mid(1))
        moveTo(point);
    release(points.back(), button);
}

QColor Editor::colourAt(QPointF point) const
{
    return view().viewport()->grab().toImage().pixelColor(pixelOf(point));
}

void Editor::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    // With no window manager, nothing gives the keyboard back after a slow command has shown its progress.
    if (!QApplication::activeModalWidget() && QApplication::activeWindow() != m_window.get()
        && !QApplication::activePopupWidget())
        m_window->activateWindow();
    QCoreApplication::processEvents();
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
    settle();
}

void Editor::type(const QString& text) const
{
    QTest::keyClicks(m_window->focusWidget(), text);
}

void Editor::paste(const QString& text) const
{
    QGuiApplication::clipboard()->setText(text);
    key(Qt::Key_V, Qt::ControlModifier);
}

QAction& Editor::action(const QString& id) const
{
    return *m_window->findChild<QAction*>(id);
}

void Editor::trigger(const QString& id) const
{
    action(id).trigger();
    settle();
}

void Editor::settle() const
{
    // A dialog's handler runs inside the command that opened it, and cannot wait for that command's end.
    if (!QApplication::activeModalWidget())
        test::settle(*m_window);
}

void Editor::switchLanguage(Language language) const
{
    workspace().preferences().change([language](Preferences::Values& values) { values.language = language; });
    settle();
}

void Editor::clickButton(const QString& idOrText) const
{
    QCoreApplication::processEvents();
    QTest::mouseClick(buttonIn(*m_window, idOrText), Qt::LeftButton);
    settle();
}

} // namespace gridwright::test
