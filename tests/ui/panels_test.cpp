#include "core/files/formats.h"
#include "tests/support/editor.h"
#include "tests/support/run_tests.h"
#include "ui/editor/model/preferences.h"
#include "ui/editor/panels/text_editor.h"
#include "ui/editor/panels/virtual_table.h"

#include <QClipboard>

using namespace gridwright;
using namespace gridwright::test;

namespace {

void clickBefore(const Editor& editor, int line, int column)
{
    auto& text = editor.part<TextEditor>();
    QTextCursor cursor = text.cursorOver({line, column, 1});
    cursor.setPosition(cursor.selectionStart());
    QTest::mouseClick(text.viewport(), Qt::LeftButton, {}, text.cursorRect(cursor).center());
    text.setFocus();
}

QString markedText(const Editor& editor)
{
    QStringList places;
    for (const auto& mark : editor.part<TextEditor>().extraSelections())
        places << QString("%1:%2").arg(mark.cursor.blockNumber() + 1).arg(mark.cursor.positionInBlock());
    return places.join(' ');
}

QString litAnswers(const Editor& editor)
{
    const auto& list = editor.part<VirtualTable>("answerList");
    QStringList texts;
    for (const Cell item : list.litItems())
        texts << list.texts(item, 1);
    return texts.join("; ");
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void typingChangesTheBoardAsOneStep()
    {
        const Editor editor("312 110");
        clickBefore(editor, 1, 2);
        editor.key(Qt::Key_Delete);
        editor.type("3");
        QCOMPARE(editor.rows(), "332 110");
        QCOMPARE(editor.headline(), "0 edges");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.text(), "312\n110");
        QVERIFY(!editor.document().isModified());
    }

    static void invalidTextIsMarkedAndIsUnsavedWork()
    {
        Editor editor("312 110");
        clickBefore(editor, 2, 2);
        editor.key(Qt::Key_Delete);
        editor.type("7");
        QCOMPARE(editor.rows(), "312 110");
        QCOMPARE(markedText(editor), "2:2");
        QVERIFY(editor.part<Notice>("textProblem")
                    .text()
                    .startsWith("Line 2, column 2: '7' is not a corner code"));
        QVERIFY(editor.document().isModified());

        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.banner().startsWith("Not saved") && editor.banner().contains("Line 2, column 2"));
        editor.answer("Cancel");
        QVERIFY(!editor.window().close());
    }

    static void aBoardEditReplacesUnfinishedTextUndoably()
    {
        const Editor editor("312 110");
        clickBefore(editor, 1, 1);
        editor.type("9");
        QCoreApplication::processEvents();
        editor.click({1, 0.5});
        QCOMPARE(editor.text(), "332\n110");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.text(), "9312\n110");
        editor.clickButton("Discard Text");
        QCOMPARE(editor.text(), "312\n110");
    }

    static void marksSurviveTypingThroughASmallerMaze()
    {
        const Editor editor("312 202 110");
        editor.document().edit("mark",
                               [](Board& board) { std::get<Maze>(board).marks().start = Cell{1, 1}; });
        clickBefore(editor, 1, 1);
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.type("332 222 110");
        QCOMPARE(editor.rows(), "332 222 110");
        QVERIFY(std::get<Maze>(editor.document().board()).marks().start == (Cell{1, 1}));
    }

    static void listsAreEditableToo()
    {
        const Editor editor("312 110");
        editor.workspace().preferences().change(
            [](auto& values) { values.textFormat = formatNamed("python"); });
        QCOMPARE(editor.text(), "[\n    '312',\n    '110'\n]");
        clickBefore(editor, 2, 7);
        editor.key(Qt::Key_Delete);
        editor.type("3");
        QCOMPARE(editor.rows(), "332 110");
    }

    static void pointingAtAWallLightsTheTextAndTheAnswer()
    {
        const Editor editor;
        editor.moveTo({4, 2.5});
        QCOMPARE(markedText(editor), "3:5");
        QCOMPARE(litAnswers(editor), "d2 - e2");
    }

    static void pointingAtACharacterLightsTheBoardAndTheAnswer()
    {
        const Editor editor;
        auto& text = editor.part<TextEditor>();
        editor.moveOver(text.viewport(), text.cursorRect(text.cursorOver({2, 4, 1})).center() - QPoint(4, 0));
        QVERIFY(editor.view().scene().highlight == (Highlight{{{3, 1}}}));
        QCOMPARE(litAnswers(editor), "c1 - d1; d0 - d1");
    }

    static void pointingAtAnAnswerLightsTheBoardAndTheText()
    {
        const Editor editor(QString(exampleSudoku).replace(".....8.92", ".4...8.92"));
        auto& list = editor.part<VirtualTable>("answerList");
        editor.moveOver(list.viewport(), list.rectOf({0, 0}).topLeft() + QPoint(10, 5));
        QVERIFY(editor.view().scene().highlight == (Highlight{{{1, 1}, {2, 2}}}));
        QCOMPARE(markedText(editor), "2:2 3:3");
    }

    static void copyAndPaste()
    {
        const Editor editor("3112 1110");
        editor.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "3112\n1110\n");
        editor.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "a0 - b0; b0 - c0");
        editor.workspace().preferences().change(
            [](auto& values) { values.graphForm = GraphForm::EdgeTuples; });
        editor.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "[((0, 0), (1, 0)), ((1, 0), (2, 0))]");

        editor.paste(exampleRook);
        QCOMPARE(editor.headline(), "2 pawns");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.rows(), "3112 1110");
    }

    static void doubtfulDigitsAreAskedAbout()
    {
        Editor editor;
        editor.answer("Sudoku");
        editor.paste(QString("000010000\n").repeated(9));
        QCOMPARE(editor.headline(), "4 conflicts");
        editor.answer("Maze 8×8");
        editor.paste(QString("000010000\n").repeated(9));
        QCOMPARE(editor.headline(), "105 edges");
    }
};

int ui_panels_test(int argc, char** argv)
{
    return runTests<PanelsTest>(argc, argv);
}

#include "panels_test.moc"
