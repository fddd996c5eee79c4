#include "tests/support/editor.h"
#include "tests/support/run_tests.h"
#include "ui/paint/theme.h"

#include <QComboBox>
#include <QSpinBox>

#include <cmath>

using namespace gridwright;
using namespace gridwright::test;

namespace {

const char* const blank = "00000 00000 00000 00000";

} // namespace

class MazeEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void opensOnTheExampleWithItsGraph()
    {
        const Editor editor;
        QCOMPARE(editor.rows(), exampleMaze);
        QCOMPARE(editor.headline(), "34 edges");
        QCOMPARE(editor.colourAt({1, 0.5}), Theme::light().graph);
        QCOMPARE(editor.colourAt({2, 0.5}), Theme::light().ink);
        QVERIFY(editor.view().width() * 3 >= editor.window().width() * 2);
    }

    static void aClickDoesWhatItsPreviewShowed()
    {
        const Editor editor;
        editor.moveTo({4.1, 2.5});
        QVERIFY(editor.view().scene().preview == (ClickPreview{{4, 2}, '3'}));
        QCOMPARE(editor.hint(),
                 "Corner e2 has code 1 (R). Click to add U: the code becomes 3 and the edge d2 - e2 closes.");
        editor.click({4.1, 2.5});
        QCOMPARE(editor.rows(), QString(exampleMaze).replace("22221302", "22223302"));
        QCOMPARE(editor.headline(), "33 edges");
        editor.click({3.9, 2.6});
        QCOMPARE(editor.rows(), exampleMaze);
    }

    static void aFastDragLeavesNoGapAndIsOneStep()
    {
        const Editor editor(blank);
        editor.drag({{0, 1}, {4, 1}, {4, 3}});
        QCOMPARE(editor.rows(), "00000 11112 00002 00000");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.rows(), blank);
        QVERIFY(!editor.document().isModified());
    }

    static void aWobblyDragLeavesNoSpur()
    {
        for (const double phase : {0.0, 1.0, 2.5, 4.0}) {
            const Editor editor(blank);
            QList<QPointF> points{{0.02, 1.12}}; // nearer to the upright line than to the level one
            for (int step = 2; step <= 40; ++step)
                points << QPointF(step / 10.0, 1 + 0.4 * std::sin(phase + step));
            editor.drag(points);
            QCOMPARE(editor.rows(), "00000 11110 00000 00000");
        }
    }

    static void theFirstLineDecidesAndARightDragErases()
    {
        const Editor editor("00000 10100 00000 00000");
        editor.drag({{0.5, 1}, {4, 1}});
        QCOMPARE(editor.rows(), blank);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.drag({{4, 1}, {0, 1}});
        QCOMPARE(editor.rows(), "00000 11110 00000 00000");
        editor.drag({{1, 0}, {1, 1}, {3, 1}}, Qt::RightButton);
        QCOMPARE(editor.rows(), "00000 10010 00000 00000");
    }

    static void escapeCancelsAStroke()
    {
        const Editor editor(blank);
        editor.press({0, 1});
        editor.moveTo({3, 1});
        QCOMPARE(editor.text(), "00000\n11100\n00000\n00000");
        editor.key(Qt::Key_Escape);
        editor.moveTo({4, 1});
        editor.release({4, 1});
        QCOMPARE(editor.rows(), blank);
        QVERIFY(!editor.document().canUndo());
    }

    static void theCornerToolCycles()
    {
        const Editor editor(blank);
        editor.clickButton("corner");
        for (const char* code : {"1", "2", "3", "0"}) {
            editor.click({1.1, 0.9});
            QCOMPARE(editor.rows(), QString(blank).replace(7, 1, code));
        }
    }

    static void keysEditTheCornerAtTheCursor()
    {
        const Editor editor(blank);
        for (const Qt::Key key :
             {Qt::Key_U, Qt::Key_Right, Qt::Key_R, Qt::Key_Up, Qt::Key_3, Qt::Key_U, Qt::Key_End, Qt::Key_2})
            editor.key(key);
        QCOMPARE(editor.rows(), "21000 01002 00000 00000");
    }

    static void aStrayLineIsWarnedOfAndCanBeErased()
    {
        const Editor editor("313 110");
        QVERIFY(editor.part<Notice>("boardWarning").text().contains("pointing out"));
        editor.click({2.12, 0});
        QCOMPARE(editor.rows(), "312 110");
        QVERIFY(editor.part<Notice>("boardWarning").isHidden());
    }

    static void overlaysSwitch()
    {
        const Editor editor;
        QCOMPARE(editor.colourAt({7.7, 0.7}), Theme::light().shade);
        editor.key(Qt::Key_K);
        editor.key(Qt::Key_G);
        QCOMPARE(editor.colourAt({7.1, 0.7}), Theme::light().paper);
        QVERIFY(editor.colourAt({1, 0.5}) != Theme::light().graph);
    }

    static void theWheelZoomsAboutThePointerAndTheMiddleButtonPans()
    {
        const Editor editor;
        const QPoint pixel = editor.pixelOf({2, 3});
        const Viewport fitted = editor.view().camera();
        QWheelEvent wheel(pixel, pixel, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(editor.view().viewport(), &wheel);
        QCoreApplication::processEvents();
        QVERIFY(editor.view().camera().cellSize > 1.9 * fitted.cellSize);
        QVERIFY((editor.pixelOf({2, 3}) - pixel).manhattanLength() <= 2);

        const QPoint target = editor.pixelOf({3, 3});
        editor.press({2, 3}, Qt::MiddleButton);
        editor.moveTo({3, 3});
        editor.release({2, 3}, Qt::MiddleButton);
        QVERIFY((editor.pixelOf({2, 3}) - target).manhattanLength() <= 2);
        QCOMPARE(editor.rows(), exampleMaze);

        editor.key(Qt::Key_0, Qt::ControlModifier);
        QCoreApplication::processEvents();
        QCOMPARE(editor.view().camera().origin, fitted.origin);
    }

    static void newMakesTheLargestMaze()
    {
        Editor editor;
        editor.onDialog([](QWidget& dialog) {
            dialog.findChild<QComboBox*>("preset")->setCurrentText("To draw by hand");
            for (const char* side : {"width", "height"})
                dialog.findChild<QSpinBox*>(side)->setValue(9999);
            Editor::acceptWhenReady(dialog);
        });
        editor.key(Qt::Key_N, Qt::ControlModifier);
        editor.key(Qt::Key_F3);
        QCOMPARE(editor.headline().remove(','), "33546240 edges");
        QVERIFY(editor.part<QWidget>("largeText").isVisible());
        editor.drag({{100, 2000}, {4000, 2000}});
        const int closed = 33'546'240 - editor.headline().remove(',').section(' ', 0, 0).toInt();
        QVERIFY(closed > 3850 && closed < 3950);
        const auto darkest = [&] {
            const double pixel = 1 / editor.view().camera().cellSize;
            return std::min({editor.colourAt({2000, 2000 - pixel}).red(), editor.colourAt({2000, 2000}).red(),
                             editor.colourAt({2000, 2000 + pixel}).red()});
        };
        QVERIFY(darkest() < 220);
    }
};

int ui_maze_editing_test(int argc, char** argv)
{
    return runTests<MazeEditingTest>(argc, argv);
}

#include "maze_editing_test.moc"
