#include "core/maze/border.h"
#include "tests/support/editor.h"
#include "tests/support/run_tests.h"
#include "ui/editor/model/preferences.h"
#include "ui/editor/panels/text_panel.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QMenuBar>
#include <QSplitter>
#include <QTextBrowser>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// What is left of a 1920×1080 screen at 200%, beside a title bar and a task bar.
constexpr QSize smallestRoom(960, 480);

QAccessibleInterface& spoken(QWidget& widget)
{
    return *QAccessible::queryAccessibleInterface(&widget);
}

QString cellOf(QWidget& widget, int row, int column)
{
    return spoken(widget).tableInterface()->cellAt(row, column)->text(QAccessible::Name);
}

QStringList tabStops(const Editor& editor)
{
    QStringList names;
    const QWidget* first = QApplication::focusWidget();
    do {
        names << spoken(*QApplication::focusWidget()).text(QAccessible::Name);
        editor.key(Qt::Key_Tab);
    } while (QApplication::focusWidget() != first && names.size() < 20);
    return names;
}

/// The letters and keys that are taken twice in a menu and its submenus.
QStringList clashesIn(const QList<QAction*>& menu, QList<QKeySequence>& keys)
{
    QStringList clashes;
    QList<QKeySequence> letters;
    for (const QAction* action : menu) {
        if (!action->isVisible() || action->isSeparator())
            continue;
        const QKeySequence letter = QKeySequence::mnemonic(action->text());
        if (!letter.isEmpty() && letters.contains(letter))
            clashes << action->text();
        letters << letter;
        for (const QKeySequence& key : action->isEnabled() ? action->shortcuts() : QList<QKeySequence>()) {
            if (keys.contains(key))
                clashes << key.toString();
            keys << key;
        }
        if (action->menu())
            clashes << clashesIn(action->menu()->actions(), keys);
    }
    return clashes;
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aMazeIsATableOfCellsWithTheTopRowFirst()
    {
        const Editor editor("3132 2202 1110");
        QAccessibleInterface& board = spoken(editor.view());
        QCOMPARE(board.childCount(), 12);
        QCOMPARE(board.text(QAccessible::Description),
                 "Answer: 5 edges, open passages between side-by-side cells");
        QCOMPARE(cellOf(editor.view(), 2, 0), "a0, code 3, walls below left");
        QCOMPARE(cellOf(editor.view(), 0, 3), "d2, code 0, outside the maze");

        editor.key(Qt::Key_Up);
        editor.key(Qt::Key_S);
        editor.key(Qt::Key_R);
        editor.key(Qt::Key_D, Qt::ShiftModifier);
        QCOMPARE(board.focusChild()->text(QAccessible::Name),
                 "a1, code 3, walls above right below left, start, distance 0");
        QVERIFY(board.text(QAccessible::Description).startsWith("Answer: 4 edges"));
        QCOMPARE(cellOf(editor.part<QWidget>("answerList"), 0, 0), "a0 - b0");

        const QPoint point = editor.view().viewport()->mapToGlobal(editor.pixelOf({2.5, 0.5}));
        QAccessibleInterface* cell = board.childAt(point.x(), point.y());
        QVERIFY(cell->rect().contains(point) && board.child(board.indexOfChild(cell)) == cell);
        cell->actionInterface()->doAction(QAccessibleActionInterface::setFocusAction());
        QVERIFY(editor.tab().editor().state().cursor == (Cell{2, 0}));
    }

    static void aHugeMazeListsOnlyTheCellsNearTheCursor()
    {
        const Editor editor;
        editor.workspace().addBoard(borderedMaze({4096, 4096}));
        QAccessibleInterface& board = spoken(editor.view());
        QVERIFY(board.childCount() <= 64 * 64 && board.indexOfChild(board.focusChild()) >= 0);
        QCOMPARE(cellOf(editor.view(), 1, 26), "aa4095, code 0, walls above");
    }

    static void aHiddenAnswerIsNotSpoken()
    {
        const Editor editor(exampleRook);
        QCOMPARE(cellOf(editor.view(), 1, 4), "e7, pawn, under attack");
        editor.key(Qt::Key_F4);
        QCOMPARE(cellOf(editor.view(), 1, 4), "e7, pawn");
        QCOMPARE(spoken(editor.view()).text(QAccessible::Description), "The answer is hidden.");
        editor.key(Qt::Key_F8);
        editor.key(Qt::Key_Return);
        QCOMPARE(cellOf(editor.view(), 0, 0), "a8, empty, marked");
    }

    static void aSudokuTellsOfGivensMarksAndConflicts()
    {
        const Editor editor(exampleSudoku);
        editor.key(Qt::Key_L, Qt::ControlModifier);
        editor.key(Qt::Key_6, Qt::ControlModifier);
        QCOMPARE(cellOf(editor.view(), 0, 0), "r1c1, empty, pencil marks 6");
        editor.key(Qt::Key_5);
        QCOMPARE(cellOf(editor.view(), 0, 3), "r1c4, 5, given, in a conflict");
    }

    static void tabGoesInReadingOrder()
    {
        const Editor editor(exampleMaze);
        QCOMPARE(tabStops(editor), (QStringList{"Board", "Text", "Answer"}));
        editor.key(Qt::Key_D, Qt::ControlModifier);
        editor.key(Qt::Key_Tab);
        editor.type("x");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        editor.view().setFocus();
        QCOMPARE(tabStops(editor).join(", "), "Board, Text, Discard Text, Answer, Boards, Dismiss");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.key(Qt::Key_F8);
        QCOMPARE(tabStops(editor), (QStringList{"Board", "Text", "Check (F9)"}));
    }

    static void everyStopHasANameAndShowsItsFocus()
    {
        for (const char* mode : {"duplicate", "stepThrough", "predict", "checkAnswer"}) {
            const Editor editor(exampleMaze);
            editor.trigger(mode);
            for (qsizetype stops = tabStops(editor).size(); stops > 0; --stops) {
                QWidget* widget = QApplication::focusWidget();
                const QString name = spoken(*widget).text(QAccessible::Name);
                const QImage focused = widget->grab().toImage();
                editor.key(Qt::Key_Tab);
                QVERIFY2(!name.isEmpty() && focused != widget->grab().toImage(),
                         qPrintable(QString(mode) + ": " + name + ' ' + widget->metaObject()->className()));
            }
            for (QAbstractButton* button : editor.window().findChildren<QAbstractButton*>())
                QVERIFY2(!button->isVisible() || !spoken(*button).text(QAccessible::Name).isEmpty(),
                         qPrintable(button->objectName()));
        }
    }

    static void helpIsForTheBoardAtHand()
    {
        const auto helpFor = [](const char* rows) {
            Editor editor(rows);
            QString text;
            editor.onDialog([&text](QWidget& dialog) {
                text = dialog.findChild<QTextBrowser*>()->toPlainText().simplified();
                QTest::keyClick(&dialog, Qt::Key_Escape);
            });
            editor.key(Qt::Key_F1);
            return text;
        };
        const QString maze = helpFor(exampleMaze);
        QVERIFY(maze.indexOf("V Carve.") < maze.indexOf("The exercise"));
        QVERIFY(maze.contains("U Toggle Up Line") && maze.contains("V Carve.") && !maze.contains("Pencil"));
        const QString sudoku = helpFor(exampleSudoku);
        QVERIFY(sudoku.contains("Ctrl+1…9 Pencil Mark") && sudoku.contains("F5 Present")
                && !sudoku.contains("Wall"));
    }

    static void layoutAndViewComeBack()
    {
        Editor editor;
        const auto textSize = [&editor] { return editor.page().textPanel().size(); };
        editor.window().setGeometry(20, 40, 760, 600);
        QCoreApplication::processEvents();
        const QSize usual = textSize();
        editor.key(Qt::Key_Left, Qt::AltModifier);
        editor.key(Qt::Key_PageDown, Qt::AltModifier);
        editor.key(Qt::Key_R, Qt::ShiftModifier);
        editor.key(Qt::Key_G);
        const QSize chosen = textSize();
        QVERIFY(chosen.width() == usual.width() + 40 && chosen.height() > usual.height());
        editor.key(Qt::Key_F4);
        editor.key(Qt::Key_F5);

        editor.restart();
        QVERIFY(!editor.window().isFullScreen());
        QCOMPARE(editor.window().size(), QSize(760, 600));
        QCOMPARE(textSize(), chosen);
        QVERIFY(editor.view().scene().overlays.route && !editor.view().scene().overlays.answer);
        editor.trigger("usualPanels");
        QCOMPARE(textSize(), usual);
    }

    static void windowAndDialogsFitALowScreen()
    {
        for (const Language language : {Language::Russian, Language::English}) {
            for (const char* rows : {exampleMaze, exampleRook, exampleSudoku}) {
                Editor editor(rows);
                editor.switchLanguage(language);
                const auto check = [](const QWidget& window) {
                    const QSize least = window.minimumSizeHint();
                    QVERIFY2(least.boundedTo(smallestRoom) == least, qPrintable(QString("%1: %2×%3")
                                                                                    .arg(window.windowTitle())
                                                                                    .arg(least.width())
                                                                                    .arg(least.height())));
                };
                editor.onAnyDialog = [&check](QDialog& dialog) {
                    check(dialog);
                    QCOMPARE(dialog.size().expandedTo(dialog.minimumSizeHint()), dialog.size());
                    dialog.reject();
                };
                for (const char* id :
                     {"generateMaze", "resize", "generateRook", "generateSudoku", "worksheet", "export",
                      "newMaze", "booklet", "help", "stepThrough", "predict", "checkAttempt", "checkAnswer",
                      "findCommand", "startPage"}) {
                    if (editor.action(id).isVisible())
                        editor.trigger(id);
                    QCoreApplication::processEvents();
                    check(editor.window());
                }
            }
        }
    }

    static void noKeyOrMenuLetterIsTakenTwice()
    {
        QStringList clashes;
        for (const Language language : {Language::Russian, Language::English}) {
            for (const char* rows : {exampleMaze, exampleRook, exampleSudoku}) {
                const Editor editor(rows);
                editor.switchLanguage(language);
                for (const char* mode : {"stepThrough", "predict", "checkAnswer", "robot"}) {
                    if (editor.action(mode).isVisible())
                        editor.trigger(mode);
                    // These appear once a class has been marked.
                    for (const char* id : {"testAgain", "changeMark", "changeMarking", "exportGradebook",
                                           "exportFeedback", "exportVerdicts"})
                        editor.action(id).setVisible(true);
                    QList<QKeySequence> keys;
                    clashes << clashesIn(editor.window().menuBar()->actions(), keys);
                    QVERIFY(keys.size() > 30);
                }
            }
        }
        clashes.removeDuplicates();
        QCOMPARE(clashes.join("; "), "");
    }
};

int ui_access_test(int argc, char** argv)
{
    return runTests<AccessTest>(argc, argv);
}

#include "access_test.moc"
