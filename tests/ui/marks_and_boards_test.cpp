#include "tests/support/editor.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"
#include "ui/editor/panels/board_list.h"
#include "ui/paint/theme.h"

#include <QClipboard>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>

using namespace gridwright;
using namespace gridwright::test;

namespace {

const Marks& marksOf(const Editor& editor)
{
    return std::get<Maze>(editor.document().board()).marks();
}

QString allRows(const Editor& editor)
{
    return rowsOf(spanOf(editor.document().entries()));
}

} // namespace

class MarksAndBoardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void marksAreDrawnAndUndone()
    {
        const Editor editor("3112 1110");
        editor.trigger("paint");
        editor.drag({{0.5, 0.5}, {2.5, 0.5}});
        QCOMPARE(marksOf(editor).floors.counts().cells, 3);
        QVERIFY(editor.colourAt({1.5, 0.8}) != Theme::light().paper);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(marksOf(editor) == Marks{});

        editor.trigger("start");
        editor.click({0.5, 0.5});
        editor.drag({{0.5, 0.5}, {1.5, 0.5}});
        QVERIFY(marksOf(editor).start == (Cell{1, 0}));
        editor.key(Qt::Key_F);
        editor.key(Qt::Key_D);
        QVERIFY(marksOf(editor).goals.contains({1, 0}) && marksOf(editor).floors.at({1, 0}).dot);
        editor.key(Qt::Key_Delete);
        QVERIFY(marksOf(editor) == Marks{});
    }

    static void aKumirFieldSurvivesLoadEditAndSave()
    {
        Editor editor;
        editor.open("a.fil", "2 1\n1 0\n0 0 0 1 0.1234567 7.000000 A Б 1\n");
        editor.trigger("values");
        editor.onDialog([](QWidget& dialog) {
            dialog.findChildren<QLineEdit*>().constFirst()->setText("Ж");
            dialog.findChildren<QDoubleSpinBox*>().constLast()->setValue(-4);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.click({0.5, 0.5});
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.folder.read("a.fil"), "2 1\n1 0\n0 0 0 1 0.1234567 -4.000000 Ж Б 1\n");
    }

    static void upsideDownStringsFlipInOneClick()
    {
        const Editor editor;
        editor.paste("1110\n2202\n3132");
        QCOMPARE(editor.rows(), "1110 2202 3132");
        editor.clickButton("Flip");
        QCOMPARE(editor.rows(), "3132 2202 1110");
    }

    static void theListComesWithTheSecondBoard()
    {
        Editor editor("32 10");
        const BoardList& list = editor.page().boardList();
        QVERIFY(list.isHidden());
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(list.isVisible());
        editor.paste("312 110");
        editor.key(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(allRows(editor), "312 110 | 32 10");

        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(1, 0)).center());
        QCOMPARE(editor.text(), "32\n10");
        editor.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "<b>Two");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.key(Qt::Key_F2);
        QCOMPARE(list.currentIndex().data().toString(), "2  <b>Two");
        QVERIFY(editor.part<QLabel>("caption").text().contains("&lt;b&gt;Two"));

        editor.key(Qt::Key_PageUp);
        editor.key(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(allRows(editor), "32 10");
        QVERIFY(list.isHidden());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(allRows(editor), "312 110 | 32 10");
    }

    static void pastedTextThatDoesNotReadCanBeMended()
    {
        const Editor editor("32 10");
        editor.paste("3112\r\n1110\r\n\r\n392\r\n110");
        QVERIFY(editor.banner().contains("Line 4, column 2"));
        editor.key(Qt::Key_Delete);
        editor.type("1");
        editor.clickButton("Use Them");
        QCOMPARE(allRows(editor), "3112 1110 | 312 110");
    }

    static void copyAsOffersWhatFits()
    {
        const Editor editor(exampleRook);
        QVERIFY(!editor.action("copyAs-kumir").isVisible());
        editor.trigger("copyAs-fen");
        QCOMPARE(QGuiApplication::clipboard()->text(), "8/4p3/8/1pB1R1p1/8/4B3/4p3/8 w - - 0 1\n");
    }

    static void picturesAreCopiedExportedAndPrinted()
    {
        Editor editor;
        editor.key(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        const QImage copied = QGuiApplication::clipboard()->image();
        QVERIFY(copied.width() > 400);

        editor.answer("OK");
        editor.chooseFile("maze");
        editor.key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(QImage(editor.folder.path("maze.png")), copied);

        editor.trigger("addSudoku");
        editor.answer("OK");
        editor.onDialog([&editor](QWidget& dialog) {
            auto& print = dynamic_cast<QPrintDialog&>(dialog);
            print.printer()->setOutputFileName(editor.folder.path("printed.pdf"));
            print.done(QDialog::Accepted);
        });
        editor.key(Qt::Key_P, Qt::ControlModifier);
        SKIP_UNLESS_LINUX();
        QVERIFY(runProgram("pdfinfo", {editor.folder.path("printed.pdf")})
                    .out.simplified()
                    .contains("Pages: 2 "));
    }
};

int ui_marks_and_boards_test(int argc, char** argv)
{
    return runTests<MarksAndBoardsTest>(argc, argv);
}

#include "marks_and_boards_test.moc"
