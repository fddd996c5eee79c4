#include "tests/support/editor.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"

#include <QClipboard>
#include <QComboBox>
#include <QMimeData>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

namespace {

const char* const bare = "31112 20002 20002 11110";
/// An L of two walls at the corner b1.
const char* const hook = "31112 23002 20002 11110";

/// The board is as given, and one undo takes it back to what it was.
void checkOneStep(const Editor& editor, const QString& before, const QString& after)
{
    QCOMPARE(editor.rows(), after);
    editor.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(editor.rows(), before);
}

void selectHook(const Editor& editor)
{
    editor.key(Qt::Key_M);
    editor.drag({{1.2, 1.2}, {1.8, 1.8}});
}

} // namespace

class MazeToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void shiftKeepsALineStraightAndRedrawsIt()
    {
        Editor editor(bare);
        editor.held = Qt::ShiftModifier;
        editor.drag({{1, 1}, {1.2, 2.9}, {3.1, 1.9}});
        checkOneStep(editor, bare, "31112 21102 20002 11110");
    }

    static void aRoomIsWalledAndEmpty()
    {
        const Editor editor("31112 22302 20002 11110");
        editor.key(Qt::Key_O);
        editor.drag({{1.5, 1.5}, {3.5, 0.5}, {2.5, 2.5}});
        checkOneStep(editor, "31112 22302 20002 11110", "31112 23122 22022 11110");
    }

    static void theEraserRubsOutWhatItTouches()
    {
        const Editor editor("33332 33332 33332 11110");
        editor.key(Qt::Key_E);
        editor.drag({{0.5, 1.5}, {2.5, 1.5}});
        checkOneStep(editor, "33332 33332 33332 11110", "33332 31132 33332 11110");
    }

    static void carvingFollowsAFastOrWobblyHandAndSparesTheBorder()
    {
        const Editor editor(bare);
        editor.trigger("fillWalls");
        editor.key(Qt::Key_V);
        editor.drag({{0.5, 0.5}, {1.5, 1.1}, {2.5, 0.4}, {4.4, 0.5}, {3.5, 2.5}});
        checkOneStep(editor, "33332 33332 33332 11110", "31112 33322 33322 11110");
        editor.click({0.5, 2.5});
        editor.key(Qt::Key_Right);
        editor.key(Qt::Key_Down);
        QCOMPARE(editor.rows(), "33332 33332 30332 11110");
    }

    static void aMovedSelectionFloatsOverWhatItPasses()
    {
        const Editor editor("31112 23202 20002 11110");
        selectHook(editor);
        QVERIFY(!editor.document().isModified());
        editor.drag({{1.5, 1.5}, {2.5, 0.5}, {2.5, 1.5}});
        QCOMPARE(editor.rows(), "31112 20322 20002 11110");
        editor.key(Qt::Key_Up);
        checkOneStep(editor, "31112 20322 20002 11110", "31112 20002 20322 11110");
        QVERIFY(editor.view().scene().selection == (CellRange{{2, 1}, {2, 1}}));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.view().scene().selection);
    }

    static void escapeTakesAMoveBack()
    {
        const Editor editor(hook);
        selectHook(editor);
        editor.press({1.5, 1.5});
        editor.moveTo({3.5, 2.5});
        QVERIFY(editor.rows() != hook);
        editor.key(Qt::Key_Escape);
        editor.release({3.5, 2.5});
        QCOMPARE(editor.rows(), hook);
        QVERIFY(editor.view().scene().selection == (CellRange{{1, 1}, {1, 1}}));
        editor.key(Qt::Key_Escape);
        QVERIFY(!editor.view().scene().selection);
    }

    static void aCopiedSelectionPastesAsAPieceAndTextStillReplacesTheBoard()
    {
        const Editor editor("31112 23002 20022 11110");

        selectHook(editor);
        editor.key(Qt::Key_F);
        editor.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(editor.rows(), "31112 20002 20022 11110");
        QVERIFY(QGuiApplication::clipboard()->mimeData()->hasFormat("application/x-gridwright-maze-piece"));
        QCOMPARE(QGuiApplication::clipboard()->text(), "30\n00\n");

        editor.moveTo({2.5, 2.5});
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(editor.rows(), "31112 20002 20302 11110");
        editor.key(Qt::Key_Left);
        QCOMPARE(editor.rows(), "31112 20002 23022 11110");
        QVERIFY(std::get<Maze>(editor.document().board()).marks().goals == (std::set{Cell{1, 2}}));
        editor.paste("32\n10");
        QTRY_COMPARE(editor.rows(), "32 10");
        QVERIFY(!editor.view().scene().selection);
    }

    static void theKeyboardSelectsFillsAndClears()
    {
        const Editor editor(bare);
        editor.key(Qt::Key_Right, Qt::ShiftModifier);
        editor.key(Qt::Key_Up, Qt::ShiftModifier);
        editor.key(Qt::Key_F, Qt::ShiftModifier);
        QCOMPARE(editor.rows(), "33312 33202 31002 11110");
        editor.key(Qt::Key_O, Qt::ShiftModifier);
        QCOMPARE(editor.rows(), "31312 20202 31002 11110");
        editor.key(Qt::Key_Delete);
        checkOneStep(editor, "31312 20202 31002 11110", bare);
    }

    static void rotatingTurnsTheSelectionOrElseTheMaze()
    {
        const Editor editor(hook);
        editor.key(Qt::Key_R, Qt::ControlModifier);
        checkOneStep(editor, hook, "3112 2002 2202 2102 1110");
        selectHook(editor);
        editor.key(Qt::Key_R, Qt::ControlModifier);
        checkOneStep(editor, hook, "31112 22002 21002 11110");
    }

    static void resizingKeepsTheDrawing()
    {
        Editor editor(hook);
        editor.onDialog([](QWidget& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(5);
            QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_End);
            Editor::acceptWhenReady(dialog);
        });
        editor.trigger("resize");
        checkOneStep(editor, hook, "311112 203002 200002 111110");
    }

    static void theWindowGeneratesWhatTheCommandDoes()
    {
        Editor editor("00000 00000 00000 00000");
        editor.onDialog([](QWidget& dialog) {
            dialog.findChild<QComboBox*>("mazeAlgorithm")->setCurrentIndex(3);
            dialog.findChildren<QSpinBox*>().constLast()->setValue(7);
            QTRY_VERIFY(!dialog.findChild<QLabel*>("preview")->pixmap().isNull());
            Editor::acceptWhenReady(dialog);
        });
        editor.key(Qt::Key_G, Qt::ControlModifier);
        checkOneStep(
            editor, "00000 00000 00000 00000",
            test::runGridwright({"generate", "maze", "--size", "4x3", "--algorithm", "wilson", "--seed", "7"})
                .out.simplified());
    }

    static void aContestMazeGetsItsCentreGoalAndKeepsItOpen()
    {
        Editor editor;
        editor.open("contest.num", test::runLine("generate maze --size 6x6 --seed 1 --to mms").out.toUtf8());
        editor.trigger("contestRules");
        editor.trigger("centreGoal");
        editor.onDialog(Editor::acceptWhenReady);
        editor.key(Qt::Key_G, Qt::ControlModifier);
        const Maze& maze = std::get<Maze>(editor.document().board());
        QVERIFY((maze.marks().goals == std::set<Cell>{{2, 2}, {3, 2}, {2, 3}, {3, 3}}));
        QVERIFY(maze.isOpen({2, 2}, Direction::Up) && maze.isOpen({2, 2}, Direction::Right)
                && maze.isOpen({3, 3}, Direction::Down) && maze.isOpen({3, 3}, Direction::Left));

        editor.answer("Drop and Save");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        editor.key(Qt::Key_R, Qt::ControlModifier);
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.document().isModified() && editor.questions.count("the goals") == 1);
    }

    static void generatingIntoASelectionLeavesTheRest()
    {
        Editor editor("311112 200002 200002 111110");
        editor.key(Qt::Key_M);
        editor.drag({{0.5, 0.5}, {2.5, 2.5}});
        editor.onDialog(Editor::acceptWhenReady);
        editor.key(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(editor.headline(), "18 edges");
        for (const QString& row : editor.rows().split(' '))
            QVERIFY(QStringList({"112", "002", "110"}).contains(row.right(3)));
    }

    static void repairsAndWholeMazeCommandsAreOneStepEach()
    {
        const Editor editor("00000 03200 01000 00000");
        for (const auto& [id, verdict] : {std::pair("connectRegions", "3 loops, all cells reachable"),
                                          {"removeLoops", "No loops, 1 unreachable cell"},
                                          {"fillWalls", "No loops, 11 unreachable cells"},
                                          {"clearWalls", "6 loops, all cells reachable"}}) {
            editor.trigger(id);
            QCOMPARE(editor.verdict(), verdict);
            editor.key(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(editor.rows(), "00000 03200 01000 00000");
        }
        editor.trigger("closeBorder");
        QCOMPARE(editor.rows(), "31112 23202 21002 11110");
    }
};

int ui_maze_tools_test(int argc, char** argv)
{
    return runTests<MazeToolsTest>(argc, argv);
}

#include "maze_tools_test.moc"
