#include "core/programs/sandbox.h"
#include "tests/support/editor.h"
#include "tests/support/grading.h"
#include "tests/support/run_tests.h"
#include "ui/paint/theme.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QDockWidget>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QSignalSpy>
#include <QTreeView>

using namespace gridwright;
using namespace gridwright::test;

namespace {

constexpr int patienceMs = 60'000;

QString resultOf(const Editor& editor)
{
    const QLabel* result = editor.page().findChild<QLabel*>("result");
    return result ? result->text() : QString();
}

QString findingsOf(const Editor& editor)
{
    return editor.part<QPlainTextEdit>("findings").toPlainText();
}

QString verdictOf(const Editor& editor)
{
    return editor.window()
        .findChild<QDockWidget*>()
        ->findChild<QTreeView*>()
        ->model()
        ->index(0, 2)
        .data()
        .toString();
}

QString writePassingProgram(const Editor& editor)
{
    editor.folder.write("right.py", contentOf(fixturePath("solutions/rook/plain.py")));
    return "right.py";
}

void startTesting(Editor& editor, const QString& name, const QString& action)
{
    editor.chooseFile(name);

    if (!checkSandbox())
        editor.answer("Run Without a Sandbox");
    editor.trigger(action);
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void init()
    {
        // All but the first test run Python.
        if (QByteArray(QTest::currentTestFunction()) != "aTypedAnswerIsDrawnWordedAndCopied")
            SKIP_UNLESS_LINUX();
    }

    static void aTypedAnswerIsDrawnWordedAndCopied()
    {
        const Editor editor("3132 2202 1110");
        editor.key(Qt::Key_K, Qt::ControlModifier);
        editor.type("a0 a1; a0 b0; b0 b1; c0 c1; b0 c0");
        QCOMPARE(resultOf(editor), "Wrong");
        QCOMPARE(findingsOf(editor), "Missing (1, dashed): b1 - c1.\nThrough a wall (1, crossed): b0 - c0.");
        QCOMPARE(editor.colourAt({0.5, 1}), Theme::light().route);
        QCOMPARE(editor.colourAt({2, 0.5}), Theme::light().troubleText);

        editor.key(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("Wrong\nMissing"));
        QVERIFY(!QGuiApplication::clipboard()->image().isNull());
        editor.click({2, 0.5});
        editor.click({2, 1.5});
        QCOMPARE(resultOf(editor), "Correct");
    }

    static void aFailingProgramOpensOnItsCounterexampleAndCanBeWatched()
    {
        Editor editor(exampleRook);
        editor.folder.write(
            "pupil.py", "def count(board):\n    print('rows:', len(board))\n    return len(board) // 0\n");
        startTesting(editor, "pupil.py", "testProgram");
        QTRY_COMPARE_WITH_TIMEOUT(resultOf(editor), "No answer", patienceMs);
        QVERIFY(findingsOf(editor).contains("ZeroDivisionError"));
        QCOMPARE(editor.part<QPlainTextEdit>("printed").toPlainText(), "rows: 8\n");
        QCOMPARE(editor.part<QPlainTextEdit>("code").extraSelections().value(0).cursor.blockNumber(), 2);
        QCOMPARE(editor.rows().remove('.').remove(' '), "R");

        QTest::mouseClick(&editor.part<QCheckBox>("watch"), Qt::LeftButton, {}, {6, 10});
        editor.folder.write("pupil.py",
                            "def count(board):\n    return sum(row.count('p') for row in board)\n");
        QTRY_COMPARE_WITH_TIMEOUT(resultOf(editor), "Correct here", patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(verdictOf(editor), "wrong answer", patienceMs);
        QCOMPARE(editor.rows().remove('.').remove(' '), "R");
        editor.clickButton("pawn");
        editor.click({1.5, 1.5});
        QCOMPARE(resultOf(editor), "");
        QTRY_COMPARE_WITH_TIMEOUT(
            findingsOf(editor),
            "Expected: 0\nGot: 1\nThe answer is 0, not 1.\nNo ray of the rook ends on a pawn.", patienceMs);

        editor.folder.write("pupil.py", contentOf(fixturePath("solutions/rook/plain.py")));
        editor.key(Qt::Key_F9, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(resultOf(editor), "Passed", patienceMs);
        editor.key(Qt::Key_F6);
        QVERIFY(editor.tab().activity().id() == "stepThrough");
        editor.key(Qt::Key_F6);
        QVERIFY(resultOf(editor) == "Passed" && editor.part<QCheckBox>("watch").isChecked());
        QStringList stops;
        for (int press = 0; press < 16; ++press) {
            editor.key(Qt::Key_Tab);
            stops << QApplication::focusWidget()->property("text").toString();
        }
        for (const char* wanted : {"Watch pupil.py", "Test Again", "Save the Results"})
            QVERIFY2(stops.contains(wanted), qPrintable(stops.join(',')));
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.tab().activity().id(), "edit");
    }

    static void aHomeworkIsWrittenFromTheMenu()
    {
        Editor editor(exampleRook);
        editor.onDialog([](QWidget& dialog) { qobject_cast<QDialog*>(&dialog)->accept(); });
        editor.chooseFile("week 3");
        editor.trigger("assignment");
        QVERIFY(editor.folder.read("week 3/solution.py").contains("def numRookCaptures"));
    }

    static void anEndlessProgramCanBeCancelled()
    {
        Editor editor(exampleRook);
        editor.folder.write("loop.py", "def f(board):\n    while True: pass\n");
        const QSignalSpy reports(&editor.grading(), &Grading::reportArrived);
        startTesting(editor, "loop.py", "testProgram");
        editor.clickButton("Cancel");
        QVERIFY(!editor.window().findChild<QProgressBar*>()->isVisible());
        QCOMPARE(editor.window().findChild<QLabel*>("verdictSummary")->text(), "Tested: 0 of 1.");

        // Runs share one thread, so the cancelled one has ended by the time that the next one reports.
        startTesting(editor, writePassingProgram(editor), "testProgram");
        QTRY_COMPARE_WITH_TIMEOUT(resultOf(editor), "Passed", patienceMs);
        QCOMPARE(reports.count(), 1);
        QCOMPARE(editor.rows(), exampleRook);
    }

    static void aVerdictMayArriveUnderADialog_data()
    {
        QTest::addColumn<QString>("action");
        QTest::newRow("title and notes") << "caption";
        QTest::newRow("save as") << "saveAs";
    }

    static void aVerdictMayArriveUnderADialog()
    {
        QFETCH(const QString, action);
        Editor editor;
        editor.folder.write("pupil.py", "def f(rows):\n    return []\n");
        startTesting(editor, "pupil.py", "testProgram");
        editor.onDialog([&editor](QWidget& dialog) {
            QTRY_COMPARE_WITH_TIMEOUT(verdictOf(editor), "wrong answer", patienceMs);
            dialog.close();
        });
        editor.trigger(action);
        QCOMPARE(editor.document().name(), "Counterexample: pupil");
        QCOMPARE(resultOf(editor), "Wrong");
    }

    static void aVerdictGoesToTheTabThatAsked()
    {
        Editor editor(exampleRook);
        startTesting(editor, writePassingProgram(editor), "testProgram");
        editor.trigger("newRook");
        QTRY_COMPARE_WITH_TIMEOUT(verdictOf(editor), "passed", patienceMs);
        QCOMPARE(editor.document().name(), "Untitled 2");
        QCOMPARE(resultOf(editor), "");
        QVERIFY(editor.view().hasFocus());
        editor.trigger("previousTab");
        QCOMPARE(resultOf(editor), "Passed");
    }

    static void aVerdictForAClosedTabOpensNothing()
    {
        Editor editor(exampleRook);
        editor.folder.write("pupil.py", "def f(board):\n    return 9\n");
        startTesting(editor, "pupil.py", "testProgram");
        editor.trigger("close");
        QTRY_COMPARE_WITH_TIMEOUT(verdictOf(editor), "wrong answer", patienceMs);
        QCOMPARE(editor.rows(), exampleMaze);
        QCOMPARE(resultOf(editor), "");
    }

    static void verdictsStayAndAreTranslatedWhenTheLanguageChanges()
    {
        Editor editor(exampleRook);
        editor.folder.write("pupil.py", "def f(board):\n    pass\n");
        startTesting(editor, "pupil.py", "testProgram");
        QTRY_VERIFY_WITH_TIMEOUT(resultOf(editor) == "No answer", patienceMs);
        editor.switchLanguage(Language::Russian);
        QVERIFY(editor.window().findChild<QTreeView*>()->isVisible());
        QCOMPARE(verdictOf(editor), "ошибка");
        QVERIFY2(findingsOf(editor).contains("не возвращает"), qPrintable(findingsOf(editor)));
    }
};

int ui_review_test(int argc, char** argv)
{
    return runTests<ReviewTest>(argc, argv);
}

#include "review_test.moc"
