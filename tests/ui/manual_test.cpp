#include "tests/support/editor.h"
#include "tests/support/run_tests.h"
#include "ui/window/manual_window.h"

#include <QPushButton>
#include <QScrollBar>
#include <QTextBrowser>

using namespace gridwright;
using namespace gridwright::test;

namespace {

void followLink(QTextBrowser& page, const QString& words)
{
    page.moveCursor(QTextCursor::Start);
    QVERIFY(page.find(words));
    QTextCursor inside = page.textCursor();
    inside.setPosition(inside.selectionStart() + 2);
    page.setTextCursor(inside);
    QTest::mouseClick(page.viewport(), Qt::LeftButton, {}, page.cursorRect().center());
}

QImage firstPictureOf(const QTextBrowser& page)
{
    const QTextCursor found = page.document()->find(QString(QChar::ObjectReplacementCharacter));
    return page.document()
        ->resource(QTextDocument::ImageResource, found.charFormat().toImageFormat().name())
        .value<QImage>();
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void itOpensInBothLanguagesWithItsPicturesAndLinks()
    {
        const Editor editor;
        editor.key(Qt::Key_F1, Qt::ControlModifier);
        auto& page = *editor.window().findChild<ManualWindow*>()->findChild<QTextBrowser*>();
        followLink(page, "Draw and print");
        QVERIFY(page.toPlainText().startsWith("Draw and print a maze"));
        const QImage english = firstPictureOf(page);
        QVERIFY(english.width() > 300 && english.width() < page.viewport()->width());

        page.home();
        followLink(page, "на русском");
        followLink(page, "Нарисовать и напечатать");
        QVERIFY(page.toPlainText().contains("Файл › Создать › Лабиринт"));
        QVERIFY(firstPictureOf(page).size() == english.size() && firstPictureOf(page) != english);

        page.backward();
        followLink(page, "Провести урок с Роботом");
        followLink(page, "на Python");
        QVERIFY(page.toPlainText().startsWith("Программы учеников") && page.verticalScrollBar()->value() > 0);
    }
};

int ui_manual_test(int argc, char** argv)
{
    return runTests<ManualTest>(argc, argv);
}

#include "manual_test.moc"
