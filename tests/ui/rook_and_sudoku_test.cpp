#include "tests/support/editor.h"
#include "tests/support/run_tests.h"
#include "ui/editor/panels/virtual_table.h"
#include "ui/paint/theme.h"

#include <QToolButton>

using namespace gridwright;
using namespace gridwright::test;

namespace {

QString symbolAt(const Editor& editor, Cell cell)
{
    return editor.rows().split(' ').at(cell.y).at(cell.x);
}

QPointF middleOf(Cell cell)
{
    return {cell.x + 0.5, cell.y + 0.5};
}

} // namespace

class RookAndSudokuTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void clickPlacesAndClickAgainRemoves()
    {
        const Editor editor;
        editor.trigger("newRook");
        QCOMPARE(editor.headline(), "0 pawns");
        editor.click(middleOf({3, 4}));
        QCOMPARE(editor.headline(), "No answer");
        editor.clickButton("pawn");
        editor.click(middleOf({5, 0}));
        editor.clickButton("rook");
        editor.click(middleOf({3, 3}));
        editor.click(middleOf({0, 0}));
        QCOMPARE(editor.rows(), "R....p.." + QString(" ........").repeated(7));
        QCOMPARE(editor.headline(), "1 pawn");
        editor.click(middleOf({0, 0}));
        QCOMPARE(symbolAt(editor, {0, 0}), ".");
    }

    static void theAnswerFollowsADraggedPiece()
    {
        const Editor editor(exampleRook);
        QCOMPARE(editor.colourAt({5.5, 3.5}), Theme::light().trouble);
        editor.press(middleOf({2, 3}));
        editor.moveTo(middleOf({2, 2}));
        QCOMPARE(editor.headline(), "3 pawns");
        editor.moveTo(middleOf({4, 1})); // over a pawn, which must come back
        editor.moveTo(middleOf({5, 3}));
        QCOMPARE(editor.headline(), "2 pawns");
        editor.release(middleOf({5, 3}));
        QCOMPARE(editor.rows(), QString(exampleRook).replace(".pB.R.p.", ".p..RBp."));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.rows(), exampleRook);
    }

    static void draggingOffTheBoardRemoves()
    {
        const Editor editor(exampleRook);
        editor.drag({middleOf({6, 3}), {8.2, 3.5}});
        QCOMPARE(editor.rows(), QString(exampleRook).replace("R.p", "R.."));
    }

    static void keysPlacePieces()
    {
        const Editor editor(exampleRook);
        for (const Qt::Key key :
             {Qt::Key_R, Qt::Key_Right, Qt::Key_B, Qt::Key_Right, Qt::Key_P, Qt::Key_Left, Qt::Key_Delete})
            editor.key(key);
        QCOMPARE(editor.rows(), "R.p....." + QString(exampleRook).remove(0, 8).replace('R', '.'));
        QVERIFY(editor.action("pawn").isChecked());
    }

    static void aConflictComesAndGoes()
    {
        const Editor editor(exampleSudoku);
        editor.key(Qt::Key_R, Qt::ShiftModifier); // no shading of the cursor units
        editor.click(middleOf({1, 1}));
        editor.key(Qt::Key_4);
        QCOMPARE(editor.headline(), "1 conflict");
        QCOMPARE(editor.part<VirtualTable>("answerList").texts({0, 0}, 1),
                 QStringList{"4 twice in box 1: r2c2, r3c3"});
        QCOMPARE(editor.tab().editor().state().cursor, (Cell{2, 1}));
        editor.key(Qt::Key_Left);
        QVERIFY(editor.colourAt(middleOf({0, 0})) != Theme::light().paper);
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.headline(), "No conflicts");
        QCOMPARE(editor.colourAt(middleOf({0, 0})), Theme::light().paper);
        editor.key(Qt::Key_Down);
        editor.key(Qt::Key_6, Qt::KeypadModifier);
        QCOMPARE(symbolAt(editor, {1, 2}), "6");
    }

    static void theMouseAloneIsEnough()
    {
        const Editor editor(exampleSudoku);
        editor.click(middleOf({8, 8}));
        editor.clickButton("digit7");
        QCOMPARE(symbolAt(editor, {8, 8}), "7");
        editor.clickButton("clearCell");
        QCOMPARE(editor.rows(), exampleSudoku);
    }

    static void onlyWhatAppliesIsShown()
    {
        const Editor editor(exampleSudoku);
        QVERIFY(!editor.action("wall").isVisible() && !editor.action("pawn").isVisible()
                && !editor.action("codes").isVisible());
        editor.paste(exampleMaze);
        QVERIFY(editor.action("wall").isVisible() && !editor.part<QWidget>("palette").isVisible());
    }

    static void severalCellsTakeADigitOrAMark()
    {
        Editor editor(exampleSudoku);
        const auto& sudoku = std::get<Sudoku>(editor.document().board());
        editor.drag({{0.5, 0.5}, {2.5, 0.5}});
        editor.held = Qt::ControlModifier;
        editor.click({0.5, 1.5});
        editor.held = {};
        editor.key(Qt::Key_3, Qt::ControlModifier);
        for (const Cell cell : {Cell{0, 0}, {1, 0}, {2, 0}, {0, 1}})
            QCOMPARE(sudoku.pencilMarks(cell), onlyDigit(3));
        editor.key(Qt::Key_Down);
        editor.key(Qt::Key_Down, Qt::ShiftModifier);
        editor.key(Qt::Key_6);
        QVERIFY(sudoku.digit({0, 2}) == 6 && sudoku.digit({0, 3}) == 6 && sudoku.digit({0, 1}) == 0);
    }

    static void theCluesOfAPuzzleFileAreGivens()
    {
        Editor editor;
        editor.open("a.sdm", QByteArray(exampleSudoku).replace(' ', ""));
        QVERIFY(std::get<Sudoku>(editor.document().board()).isGiven({3, 0}));
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.questions, "");
    }

    static void aPieceIsDraggedFromThePaletteOntoATurnedBoard()
    {
        const Editor editor(exampleRook);
        const QPoint farCorner = editor.pixelOf({0.5, 0.5});
        editor.key(Qt::Key_F);
        QCOMPARE(editor.pixelOf({7.5, 7.5}), farCorner);
        for (QToolButton* button : editor.part<QWidget>("palette").findChildren<QToolButton*>()) {
            if (button->defaultAction()->objectName() != "pawn")
                continue;
            QTest::mousePress(button, Qt::LeftButton);
            QTest::mouseRelease(button, Qt::LeftButton, {},
                                button->mapFromGlobal(editor.view().viewport()->mapToGlobal(farCorner)));
        }
        editor.tab().preferences().change(
            [](Preferences::Values& values) { values.textFormat = panelFormats().back(); });
        QCOMPARE(editor.text(), "8/4p3/8/1pB1R1p1/8/4B3/4p3/7p w - - 0 1");
        editor.key(Qt::Key_Right);
        QCOMPARE(editor.tab().editor().state().cursor, Cell(6, 7));
    }

    static void aRefusedPositionShowsARookBoard()
    {
        Editor editor;
        editor.open("a.fen", "8/8/8/3Q4/8/8/8/8");
        QCOMPARE(editor.tab().kind(), Kind::Rook);
        QVERIFY(editor.banner().contains("queen"));
    }
};

int ui_rook_and_sudoku_test(int argc, char** argv)
{
    return runTests<RookAndSudokuTest>(argc, argv);
}

#include "rook_and_sudoku_test.moc"
