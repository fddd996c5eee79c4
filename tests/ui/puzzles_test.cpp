#include "tests/support/editor.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"
#include "ui/paint/theme.h"

#include <QComboBox>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

namespace {

const Sudoku& gridOf(const Editor& editor)
{
    return std::get<Sudoku>(editor.document().board());
}

/// How many pixels of a cell have exactly this colour.
int pixelsIn(const Editor& editor, Cell cell, const QColor& colour)
{
    const QImage image = editor.view()
                             .viewport()
                             ->grab(editor.view().camera().rectOf(cell).toRect().adjusted(6, 6, -6, -6))
                             .toImage();
    int count = 0;
    for (const Cell pixel : cellsOf({image.width(), image.height()}))
        count += image.pixel(pixel.x, pixel.y) == colour.rgb() ? 1 : 0;
    return count;
}

void generateWith(Editor& editor, int choice, int seed)
{
    editor.onDialog([choice, seed](QWidget& dialog) {
        dialog.findChild<QComboBox*>()->setCurrentIndex(choice);
        dialog.findChild<QSpinBox*>()->setValue(seed);
        Editor::acceptWhenReady(dialog);
    });
    editor.key(Qt::Key_G, Qt::ControlModifier);
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void noConflictsIsNotSolvable()
    {
        const Editor editor(exampleSudoku);
        QTRY_COMPARE(editor.verdict(), "Exactly one solution");
        editor.click({8.5, 8.5});
        editor.key(Qt::Key_1);
        QCOMPARE(editor.headline(), "No conflicts");
        QTRY_COMPARE(editor.part<QLabel>("verdict").font().pointSize(),
                     editor.part<QLabel>("headline").font().pointSize());
        QTRY_COMPARE(editor.verdict(), "No solution");
    }

    static void severalSolutionsShowWhereTheyDifferOnRequest()
    {
        const Editor editor(
            "..3456789 456789123 789123456 ..4365897 365897214 897214365 531642978 642978531 978531642",
            Kind::Sudoku);
        editor.click({8.5, 8.5});
        QTRY_COMPARE(editor.verdict(), "Several solutions");
        QCOMPARE(editor.part<QLabel>("verdictDetails").text().trimmed(), "");
        const int unmarked = pixelsIn(editor, {1, 3}, Theme::light().paper);
        editor.key(Qt::Key_D, Qt::ShiftModifier);
        QVERIFY(pixelsIn(editor, {1, 3}, Theme::light().paper) < unmarked);
        QCOMPARE(editor.part<QLabel>("verdictDetails").text(),
                 "Two of them differ in 4 cells. A box shows the digit of each.");
    }

    static void lockedGivensResistAndLookDifferent()
    {
        const Editor editor(exampleSudoku);
        editor.key(Qt::Key_L, Qt::ControlModifier);
        editor.key(Qt::Key_9);
        editor.click({3.5, 0.5}, Qt::RightButton);
        editor.key(Qt::Key_1);
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.rows().left(9), "9..5.....");
        QVERIFY(pixelsIn(editor, {0, 0}, Theme::light().graph) > 0);
        QCOMPARE(pixelsIn(editor, {3, 0}, Theme::light().graph), 0);
        editor.trigger("clearEntries");
        QCOMPARE(editor.rows(), exampleSudoku);
        editor.key(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.rows().left(9), ".........");
    }

    static void pencilMarksComeByKeyOrPadAndGoWithTheirDigit()
    {
        const Editor editor(exampleSudoku);
        editor.key(Qt::Key_3, Qt::ControlModifier);
        editor.clickButton("pencil");
        editor.clickButton("digit6");
        editor.key(Qt::Key_9);
        editor.key(Qt::Key_9);
        QCOMPARE(gridOf(editor).pencilMarks({0, 0}), onlyDigit(3) | onlyDigit(6));
        editor.clickButton("pen");
        editor.key(Qt::Key_Right);
        editor.key(Qt::Key_3);
        QCOMPARE(gridOf(editor).pencilMarks({0, 0}), onlyDigit(6));
    }

    static void shownCandidatesAreWhatThePencilChanges()
    {
        const Editor editor(exampleSudoku);
        const int bare = pixelsIn(editor, {4, 4}, Theme::light().paper);
        editor.key(Qt::Key_C, Qt::ShiftModifier);
        QVERIFY(pixelsIn(editor, {4, 4}, Theme::light().paper) < bare);
        editor.key(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(gridOf(editor).pencilMarks({0, 0}), onlyDigit(6) | onlyDigit(9));
    }

    static void theCursorLightsItsUnitsAndItsEquals()
    {
        const Editor editor(exampleSudoku);
        editor.click({3.5, 0.5});
        const QColor peer = editor.colourAt({8.15, 0.15});
        QVERIFY(peer != Theme::light().paper);
        QCOMPARE(editor.colourAt({3.15, 8.15}), peer);
        QCOMPARE(editor.colourAt({5.15, 2.15}), peer);
        QCOMPARE(editor.colourAt({6.15, 2.15}), Theme::light().paper);
        QVERIFY(editor.colourAt({8.15, 2.15}).lightness() < peer.lightness());
    }

    static void aHintExplainsBeforeItActs()
    {
        const Editor editor(exampleSudoku);
        editor.key(Qt::Key_H);
        QCOMPARE(editor.remark(), "Hidden single: box 9 has only one place for 8, which is r9c9.");
        QCOMPARE(editor.rows(), exampleSudoku);
        QVERIFY(pixelsIn(editor, {8, 8}, Theme::light().route) > 100);
        editor.clickButton("Apply (H)");
        QCOMPARE(editor.rows().right(9), "..9.5.3.8");
        QCOMPARE(editor.remark(), "");
        editor.key(Qt::Key_H);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.rows(), exampleSudoku);
        QCOMPARE(editor.remark(), "");
    }

    static void aGeneratedPuzzleIsLockedAndSolvesInOneStep()
    {
        Editor editor(exampleSudoku);
        generateWith(editor, 2, 1);
        const QString puzzle =
            test::runGridwright({"generate", "sudoku", "--difficulty", "hard", "--seed", "1"})
                .out.simplified();
        QCOMPARE(editor.rows(), puzzle);
        QVERIFY(givensOf(gridOf(editor)) == gridOf(editor));
        editor.key(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(editor.verdict(), "Solved");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.rows(), puzzle);
    }

    static void aPuzzleIsTypedInRowsAndAWrongDigitIsNamedOnlyOnRequest()
    {
        const Editor editor;
        editor.trigger("newSudoku");
        editor.trigger("sudokuSize4");
        editor.type("12..4.2");
        editor.key(Qt::Key_Backspace);
        editor.type("1..1....3");
        QCOMPARE(editor.rows(), "12.. 4.1. .1.. ..3.");
        editor.trigger("lockGivens");
        editor.click({0.5, 2.5});
        editor.type("2");
        QTRY_COMPARE(editor.verdict(), "9 empty cells");
        QCOMPARE(editor.headline(), "No conflicts");
        editor.key(Qt::Key_F9);
        QVERIFY2(editor.remark().startsWith("The 2 in r3c1 is wrong"), qPrintable(editor.remark()));
    }

    static void lettersAreDigitsInALargeGrid()
    {
        const Editor editor;
        editor.trigger("newSudoku");
        editor.trigger("sudokuSize16");
        editor.type("9aeg");
        QVERIFY2(editor.rows().startsWith("9AEG."), qPrintable(editor.rows()));
        editor.trigger("sudokuSize6");
        editor.type("7a6");
        QVERIFY2(editor.rows().startsWith("6....."), qPrintable(editor.rows()));
    }

    static void theSolutionIsSteppedThroughAndLeavesTheDocumentAlone()
    {
        const Editor editor(exampleSudoku);
        editor.trigger("topic-solution");
        QVERIFY(editor.tab().scene().hint->placement);
        editor.trigger("lastStep");
        QVERIFY(std::get<Sudoku>(editor.tab().activity().shownBoard()).isFull());
        QCOMPARE(editor.rows(), exampleSudoku);
    }

    static void theRookIsShownItsBestSquares()
    {
        Editor editor(exampleRook);
        QCOMPARE(editor.verdict(), "");
        editor.key(Qt::Key_W);
        QCOMPARE(editor.verdict(), "2 pawns at best");
        QVERIFY(pixelsIn(editor, {1, 1}, Theme::light().route) > 100);
        QCOMPARE(pixelsIn(editor, {0, 1}, Theme::light().route), 0);
        editor.key(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(editor.rows().split(' ').at(3), ".p.R.Bp.");
        generateWith(editor, 5, 1);
        QCOMPARE(editor.headline(), "4 pawns");
    }
};

int ui_puzzles_test(int argc, char** argv)
{
    return runTests<PuzzlesTest>(argc, argv);
}

#include "puzzles_test.moc"
