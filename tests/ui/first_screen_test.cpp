#include "core/files/formats.h"
#include "core/maze/border.h"
#include "tests/support/editor.h"
#include "tests/support/run_tests.h"
#include "ui/editor/style/widget_role.h"
#include "ui/paint/grips.h"

#include <QClipboard>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

using namespace gridwright;
using namespace gridwright::test;

namespace {

void launch(const Editor& editor)
{
    editor.window().start({});
    editor.settle();
}

/// The entries of the menus that can be seen, down to this depth.
QStringList entriesOf(const QList<QAction*>& actions, int depth)
{
    QStringList entries;
    for (const QAction* action : actions) {
        if (!action->isVisible() || action->isSeparator())
            continue;
        entries << action->text();
        if (action->menu() && depth > 0)
            entries << entriesOf(action->menu()->actions(), depth - 1);
    }
    return entries;
}

QPointF gripPoint(const Editor& editor, Direction side)
{
    return gripOf(sizeOf(editor.document().board()), side, editor.view().camera().cellSize).center();
}

/// The view refits while a maze is resized, so the way is given in the pixels that a hand would travel.
void pull(const Editor& editor, QPointF from, const QList<QPointF>& byCells)
{
    QList<QPoint> pixels;
    for (const QPointF by : byCells)
        pixels << editor.pixelOf(from + by);
    editor.press(from);
    for (const QPoint pixel : std::as_const(pixels))
        editor.moveOver(editor.view().viewport(), pixel);
    editor.release(editor.view().camera().toBoard(pixels.back()));
}

} // namespace

class FirstScreenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void eachBoardTakesOneClick()
    {
        for (const auto& [card, answer] : {std::pair("A maze and its graph", "58 edges"),
                                           {"A rook and its pawns", "0 pawns"},
                                           {"A sudoku and its conflicts", "No conflicts"}}) {
            const Editor editor;
            launch(editor);
            editor.clickButton(card);
            QVERIFY(editor.view().hasFocus() && editor.part<QLabel>("headline").isVisible());
            QCOMPARE(editor.headline(), answer);
            QCOMPARE(editor.workspace().count(), 1);
        }
    }

    static void theExercisesMazeIsDrawnAndCopiedWithNoDialog()
    {
        const Editor editor;
        launch(editor);
        editor.key(Qt::Key_Return);
        const auto wanted = std::get<Maze>(boardOf(exampleMaze));
        const Maze blank = borderedMaze({7, 5});
        for (const Cell corner : wanted.cells()) {
            if (wanted.has({corner, Line::Up}) && !blank.has({corner, Line::Up}))
                editor.click(QPointF(corner.x, corner.y + 0.5));
            if (wanted.has({corner, Line::Right}) && !blank.has({corner, Line::Right}))
                editor.click(QPointF(corner.x + 0.5, corner.y));
        }
        editor.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text().simplified(), exampleMaze);
    }

    static void theStartPageStaysUntilThereIsABoard()
    {
        Editor editor;
        editor.open("mine.txt", "312\n110\n");
        editor.restart();
        launch(editor);
        editor.answer("Cancel");
        editor.clickButton("Open a file");
        editor.switchLanguage(Language::Russian);
        editor.key(Qt::Key_U);
        QVERIFY(!editor.view().isVisible() && !editor.document().canUndo());
        editor.clickButton("mine.txt");
        QVERIFY(editor.view().isVisible() && editor.rows() == "312 110");

        editor.trigger("startPage");
        editor.paste("32\n10\n");
        QVERIFY(editor.view().isVisible() && editor.rows() == "32 10");
        QVERIFY(!editor.workspace().at(0).document().isModified());
    }

    static void closingTheLastTabLeadsToTheStartPage()
    {
        const Editor editor(exampleRook);
        editor.key(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!editor.view().isVisible());
        editor.clickButton("Program the robot");
        QCOMPARE(editor.tab().activity().id(), "robot");
    }

    static void aMazeGrowsAndShrinksByItsEdge()
    {
        const Editor editor("3132 2202 1110");
        pull(editor, gripPoint(editor, Direction::Right), {{1, 0}, {2, 0.3}});
        QCOMPARE(editor.rows(), "313112 220002 111110");
        pull(editor, gripPoint(editor, Direction::Up), {{0, -5}});
        QCOMPARE(editor.rows(), "313112 111110");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.rows(), "3132 2202 1110");

        // The wall tool pulls any side outward, and still draws from the border inward and along it.
        pull(editor, {0, 0.5}, {{-0.3, 0.1}, {-1, 0.1}});
        QCOMPARE(editor.rows(), "31132 20202 11110");
        pull(editor, {0, 1}, {{1, 0}});
        QCOMPARE(editor.rows(), "31132 30202 11110");
        pull(editor, {0, 0}, {{2, 0}, {2, -5}});
        QCOMPARE(editor.rows(), "20132 30202 11110");

        // A short pull cuts no hole, and a corner may be pulled aslant.
        pull(editor, {4, 0.5}, {{0.35, 0}});
        QCOMPARE(editor.rows(), "20132 30202 11110");
        pull(editor, {4, 2}, {{0.4, 0.4}, {1, 1}});
        QVERIFY(sizeOf(editor.document().board()).area() > 8);
    }

    static void aRowThatIsTypedInMovesTheMarksAndSolidCellsAboveIt()
    {
        const auto mazeOf = [](const char* rows) {
            return std::get<Maze>(readText(rows).value().entries.front().board);
        };
        Maze before = mazeOf("312\n322\n110");
        before.setSolid({0, 1}, true);
        before.marks().start = Cell{1, 1};
        const Maze after = std::get<Maze>(withExtrasOf(before, mazeOf("312\n202\n322\n110")));
        QVERIFY(after.isSolid({0, 2}) && after.solidCount() == 1 && after.marks().start == Cell(1, 2));
    }

    static void eachTabKeepsItsViewAndOneToolIsLitInBoth()
    {
        const Editor editor(exampleMaze);
        editor.trigger("newBlankMaze");
        editor.key(Qt::Key_F3);
        QVERIFY(editor.tab().isInWallsView() && !editor.workspace().at(0).isInWallsView());
        for (int view = 0; view < 2; ++view) {
            for (const char* tool : {"corner", "select", "room", "paint", "walk", "wall"}) {
                editor.trigger(tool);
                const auto isLit = [](const QToolButton* button) {
                    return button->isVisible()
                           && (roleOf(button) == WidgetRole::ChosenGroup
                               || (button->isChecked()
                                   && (button->defaultAction()->actionGroup()
                                       || button->defaultAction()->objectName() == "walk")));
                };
                QCOMPARE(std::ranges::count_if(
                             editor.window().findChild<QToolBar*>()->findChildren<QToolButton*>(), isLit),
                         1);
            }
            editor.key(Qt::Key_F3);
        }
    }

    static void theMenusAreShortAndDoNotShiftWithTheView()
    {
        const Editor editor(exampleMaze);
        const QList<QAction*> menus = editor.window().menuBar()->actions();
        const QStringList all = entriesOf(menus, 3);
        editor.key(Qt::Key_F3);
        QCOMPARE(entriesOf(menus, 3), all);
        for (const char* activity : {"walk", "stepThrough", "drawFromStrings", "checkAnswer", "robot"}) {
            editor.trigger(activity);
            QVERIFY2(entriesOf(menus, 1).size() - menus.size() <= 55, activity);
        }
        QVERIFY(menus.at(1)->menu()->actions().contains(&editor.action("selectAll")));
    }

    static void theSearchFindsACommandWithItsKeyAndRunsIt()
    {
        Editor editor("3132 2202 1110");
        editor.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "ROTATE");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Down);
            const QTreeWidgetItem* found = dialog.findChild<QTreeWidget*>()->currentItem();
            QCOMPARE(found->text(0) + ", " + found->text(1), "Rotate Left, Ctrl+Shift+R");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        editor.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.document().undoText(), "Rotate Left");

        editor.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "breakpoint");
            const QTreeWidgetItem* found = dialog.findChild<QTreeWidget*>()->topLevelItem(0);
            QVERIFY(found->isDisabled() && found->text(1) == "Ctrl+F8");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Escape);
        });
        editor.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
    }
};

int ui_first_screen_test(int argc, char** argv)
{
    return runTests<FirstScreenTest>(argc, argv);
}

#include "first_screen_test.moc"
