#include "tests/support/editor.h"
#include "tests/support/run_tests.h"
#include "ui/editor/panels/text_editor.h"

#include <QClipboard>

using namespace gridwright;
using namespace gridwright::test;

class PastingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theClipboardCarriesTheWholeBoardBesideItsText()
    {
        const Editor editor;
        auto sudoku = std::get<Sudoku>(boardOf(exampleSudoku));
        sudoku.setGiven({3, 0}, true);
        sudoku.setPencilMarks({0, 0}, onlyDigit(6));
        for (const Board& board : {Board(showpieces().front().make()), Board(sudoku)}) {
            const Entry entry{board, {"Title", "Notes"}};
            for (const char* copy : {"copy", "copyAs-csv"}) {
                editor.workspace().add(std::make_unique<Document>(QList{entry}, "source"));
                editor.trigger(copy);
                QVERIFY(!QGuiApplication::clipboard()->text().contains("gridwright"));
                editor.trigger("newBlankMaze");
                editor.key(Qt::Key_V, Qt::ControlModifier);
                QVERIFY(editor.document().entry() == entry);
            }
        }
    }

    static void anotherKindOfBoardGoesToANewTab()
    {
        for (const bool isInText : {false, true}) {
            Editor editor;
            editor.open("maze.txt", "312\n110\n");
            if (isInText)
                editor.part<TextEditor>().setFocus();
            editor.paste(QString(exampleSudoku).replace(' ', '\n'));
            QCOMPARE(editor.workspace().count(), 2);
            QVERIFY(editor.rows() == exampleSudoku && editor.document().isModified());
            QVERIFY(!editor.workspace().at(0).document().isModified());

            editor.trigger("newBlankMaze");
            editor.paste(exampleRook);
            QCOMPARE(editor.workspace().count(), 3);
        }
    }

    static void saveDoesNotPutAnotherKindOfBoardIntoAFile()
    {
        Editor editor;
        editor.open("maze.txt", "312\n110\n");
        editor.part<TextEditor>().setFocus();
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.type("8/8/8/3R4/8/8/8/8");
        editor.answer("Save");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.folder.read("maze.txt"), "312\n110\n");
        QVERIFY(editor.folder.read("maze copy.txt").contains("...R...."));
    }

    static void aTitleGoesWithItsBoard()
    {
        const Editor editor;
        editor.paste("# First\n312\n110\n");
        QCOMPARE(editor.document().entry().caption.title, "First");
        editor.paste("32\n10\n");
        QCOMPARE(editor.document().entry().caption.title, "");
    }

    static void aStatementWithATableAndListsGivesItsLists()
    {
        const Editor editor;
        editor.paste(
            "A small maze has these codes:\n| 1 |\n" + QString("1 |\n").repeated(30)
            + "Written as strings, it is\n'312', '110'\nTry also this one:\n| Input |\n['32', '22', '10']\n|\n[((0,0),(0,1))] |\n");
        QCOMPARE(editor.document().count(), 2);
        QCOMPARE(editor.rows(), "312 110");
    }

    static void aPasteAfterARefusedOneReplacesTheBoard()
    {
        const Editor editor;
        editor.paste("3132\n22x2\n1110\n");
        editor.paste("312\n1y0\n");
        QCOMPARE(editor.text(), "312\n1y0\n");
        editor.paste("32\n10\n");
        QVERIFY(editor.rows() == "32 10" && !editor.document().entry().draft);

        // Once the caret has moved, a part goes in there, and a whole board still replaces the board.
        editor.paste("3132\n22x2\n1110\n");
        editor.key(Qt::Key_Right, Qt::ShiftModifier);
        editor.paste("0");
        QCOMPARE(editor.rows(), "3132 2202 1110");
        editor.paste("312\n110");
        QCOMPARE(editor.rows(), "312 110");
    }
};

int ui_pasting_test(int argc, char** argv)
{
    return runTests<PastingTest>(argc, argv);
}

#include "pasting_test.moc"
