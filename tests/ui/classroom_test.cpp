#include "core/files/examples.h"
#include "core/support/messages.h"
#include "tests/support/editor.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"
#include "ui/editor/model/preferences.h"
#include "ui/editor/panels/board_list.h"
#include "ui/lessons/listing_view.h"
#include "ui/paint/theme.h"

#include <QMenuBar>
#include <QRegularExpression>
#include <QSlider>
#include <QTextDocument>

using namespace gridwright;
using namespace gridwright::test;

namespace {

QString labelOf(const Editor& editor, const QString& name)
{
    const QLabel& label = editor.part<QLabel>(name);
    return label.isVisible() ? label.text().simplified() : QString();
}

QString allVisibleText(const Editor& editor)
{
    QString text;
    for (const QLabel* label : editor.window().findChildren<QLabel*>())
        text += label->isVisible() ? label->text() + '\n' : QString();
    return text;
}

} // namespace

class ClassroomTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aStepShowsItsLineItsVariablesAndItsReason()
    {
        const Editor editor("3132 2202 1110");
        editor.key(Qt::Key_F6);
        QVERIFY(editor.colourAt({0.5, 1}) != Theme::light().graph);
        editor.key(Qt::Key_PageDown);
        QCOMPARE(labelOf(editor, "why"), "Corner a1 has code 2, without R, so the way up is open: a0 - a1.");
        QCOMPARE(labelOf(editor, "variables"), "x = 0 y = 0 len(edges) = 1");
        QCOMPARE(editor.part<ListingView>().litLine().trimmed(), "edges.append(((x, y), (x, y+1)))");
        QCOMPARE(editor.colourAt({0.5, 1}), Theme::light().route);
        editor.key(Qt::Key_PageUp);
        QVERIFY(editor.colourAt({0.5, 1}) != Theme::light().route);

        QTest::keyClick(&editor.part<QSlider>(), Qt::Key_End);
        QCOMPARE(labelOf(editor, "why"), "Every cell has been scanned: the maze has 5 edges.");
        editor.click({2, 0.5});
        QCOMPARE(editor.part<QSlider>().value(), 0);
        for (int i = 0; i < 3; ++i)
            editor.key(Qt::Key_BracketRight);
        editor.key(Qt::Key_F7);
        QTRY_COMPARE(labelOf(editor, "why"), "Every cell has been scanned: the maze has 6 edges.");
        editor.key(Qt::Key_F6);
        QCOMPARE(labelOf(editor, "headline"), "6 edges");
    }

    static void aGeneratorsStepsLeaveTheBoardAlone()
    {
        const Editor editor;
        editor.trigger("topic-kruskal");
        QCOMPARE(editor.colourAt({1, 0.5}), Theme::light().ink);
        editor.key(Qt::Key_End, Qt::ControlModifier);
        editor.click({1, 0.5});
        editor.key(Qt::Key_U);
        QCOMPARE(editor.rows(), exampleMaze);
        editor.paste(exampleRook);
        QCOMPARE(editor.rows(), exampleMaze);
        QVERIFY(editor.hint().contains("algorithm's board"));

        editor.trigger("topic-bfs");
        editor.paste(exampleRook);
        QCOMPARE(labelOf(editor, "why"), "The rook stands on e5, and looks along four rays.");
        editor.workspace().addBoard(Maze({40, 40}));
        editor.key(Qt::Key_F6);
        QVERIFY(labelOf(editor, "why").contains("too large"));
    }

    static void aHiddenAnswerLeaksNowhere()
    {
        const Editor editor;
        editor.key(Qt::Key_R, Qt::ShiftModifier);
        editor.key(Qt::Key_F4);
        editor.moveTo({4.1, 2.5});
        QVERIFY2(!allVisibleText(editor).contains(QRegularExpression("34|edge|route|Perfect")),
                 qPrintable(allVisibleText(editor)));
        QVERIFY(!editor.part<QWidget>("answerList").isVisible());
        QVERIFY(!editor.action("copyAnswer").isEnabled());
        QCOMPARE(editor.colourAt({0.8, 0.5}), Theme::light().paper);
        editor.key(Qt::Key_PageDown);
        QCOMPARE(editor.headline(), "34 edges");
    }

    static void aClickerWalksThroughALessonOnTheFullScreen()
    {
        const Editor editor;
        editor.trigger("lesson-rook");
        const int usualType = editor.part<QLabel>("caption").fontInfo().pixelSize();
        editor.key(Qt::Key_F5);
        QVERIFY(editor.window().isFullScreen() && !editor.window().menuBar()->isVisible()
                && !editor.page().boardList().isVisible());
        QVERIFY(editor.part<QLabel>("caption").fontInfo().pixelSize() > usualType);
        QStringList seen;
        for (int click = 0; click < 8; ++click) {
            seen << editor.headline();
            editor.key(Qt::Key_PageDown);
        }
        QCOMPARE(seen.join(','), "?,2 pawns,?,2 pawns,?,2 pawns,?,0 pawns");
        editor.key(Qt::Key_B);
        QVERIFY(editor.rows().startsWith('B'));
        editor.key(Qt::Key_Escape);
        QVERIFY(!editor.window().isFullScreen() && editor.window().menuBar()->isVisible());
        QCOMPARE(editor.part<QLabel>("caption").fontInfo().pixelSize(), usualType);
    }

    static void notesKeepTheirLines()
    {
        const Editor editor;
        editor.document().setEntry({}, {editor.document().board(), {"Plan", "1. <walls>\n2. edges"}});
        QTextDocument shown;
        shown.setHtml(editor.part<QLabel>("caption").text());
        QCOMPARE(shown.toPlainText().trimmed(), "Plan\n1. <walls>\n2. edges");
    }

    static void passagesArePredictedAndMarked()
    {
        const Editor editor("3132 2202 1110");
        editor.key(Qt::Key_F8);
        editor.drag({{0.5, 1.5}, {0.5, 0.5}, {2.5, 0.5}});
        editor.key(Qt::Key_F9);
        QCOMPARE(labelOf(editor, "score"), "Right: 2 Wrong, and crossed: 1 Missed, and dashed: 3");
        editor.click({2.1, 0.5});
        QCOMPARE(labelOf(editor, "result"), "");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Down})
            editor.key(key, Qt::ShiftModifier);
        editor.key(Qt::Key_U);
        editor.clickButton("Check (F9)");
        QCOMPARE(labelOf(editor, "result"), "Correct");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.key(Qt::Key_F9);
        QCOMPARE(labelOf(editor, "score"), "Right: 4 Missed, and dashed: 1");
        QVERIFY(!editor.document().isModified());
    }

    static void pawnsAndConflictsArePredictedBoardAfterBoard()
    {
        Editor editor;
        editor.open("two.txt",
                    QByteArray(exampleRook) + "\n\n" + QByteArray(exampleSudoku).replace(0, 1, "5"));
        editor.key(Qt::Key_F8);
        editor.click({4.5, 1.5});
        editor.click({6.5, 3.5});
        editor.key(Qt::Key_F9);
        QCOMPARE(labelOf(editor, "result"), "Correct");
        editor.key(Qt::Key_PageDown);
        editor.key(Qt::Key_Return);
        editor.key(Qt::Key_7);
        editor.key(Qt::Key_F9);
        QCOMPARE(labelOf(editor, "score"), "Right: 1 Missed, and dashed: 1");
        QVERIFY(!editor.document().isModified());
    }

    static void aMazeIsDrawnFromItsStrings()
    {
        const Editor editor("332 110");
        editor.key(Qt::Key_F8, Qt::ShiftModifier);
        QVERIFY(editor.colourAt({1, 0.5}) != Theme::light().ink);
        editor.drag({{0, 0}, {2, 0}, {2, 1}, {0, 1}, {0, 0}});
        editor.key(Qt::Key_F9);
        QCOMPARE(labelOf(editor, "score"), "Right: 6 Missed, and dashed: 1");
        editor.click({1, 0.5});
        editor.key(Qt::Key_F9);
        QCOMPARE(labelOf(editor, "result"), "Correct");
        QCOMPARE(editor.text(), "332\n110");
    }

    static void thirtyVariantsAndTheirKeyTakeTwoDialogs()
    {
        Editor editor(exampleRook);
        editor.onDialog([](QWidget& dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(!dialog.findChild<QLabel*>("preview")->pixmap().isNull(), 30'000);
            Editor::acceptWhenReady(dialog);
        });
        editor.chooseFile("class.pdf");
        editor.trigger("worksheet");
        SKIP_UNLESS_LINUX();
        const QString tasks = runProgram("pdftotext", {editor.folder.path("class.pdf"), "-"}).out;
        QCOMPARE(tasks.count("Name:"), 30);
        QVERIFY(runProgram("pdftotext", {editor.folder.path("class-key.pdf"), "-"})
                    .out.contains("Key to variant 30"));
    }

    static void switchingToRussianKeepsTheWorkAndTranslatesEverything()
    {
        const Editor editor;
        editor.click({4.1, 2.5});
        editor.switchLanguage(Language::Russian);
        QCOMPARE(editor.headline(), "33 ребра");
        QCOMPARE(editor.verdict(), "Циклов нет, 14 недостижимых клеток");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Отмена");
        for (const QAction* action : editor.window().findChildren<QAction*>()) {
            const bool isName = QStringList{"", "FEN", "&English"}.contains(action->text());
            QVERIFY2(isName || action->text().contains(QRegularExpression("[а-я]|^\\d+×\\d+$")),
                     qPrintable(action->text()));
        }
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.rows(), exampleMaze);
        editor.paste("32\n14");
        QTRY_VERIFY(allVisibleText(editor).contains("не код угла"));
    }

    static void bothLanguagesHaveTheSameLessons()
    {
        for (const Kind kind : allKinds) {
            installTranslations(Language::English);
            const std::vector<Entry> english = lessonOf(kind).loadAll();
            installTranslations(Language::Russian);
            const std::vector<Entry> russian = lessonOf(kind).loadAll();
            QCOMPARE(rowsOf(russian), rowsOf(english));
            QVERIFY(russian.back().caption != english.back().caption);
        }
    }

    static void keysWorkUnderARussianLayout()
    {
        const Editor editor("00 00");
        const auto press = [&editor](QChar letter, Qt::KeyboardModifiers modifiers = {}) {
            QTest::sendKeyEvent(QTest::Click, editor.window().windowHandle(),
                                static_cast<Qt::Key>(letter.toUpper().unicode()), QString(letter), modifiers);
        };
        press(u'г');
        press(u'к');
        QCOMPARE(editor.rows(), "30 00");
        press(u'я', Qt::ControlModifier);
        QCOMPARE(editor.rows(), "20 00");
        editor.key(Qt::Key_Tab);
        press(u'г');
        QVERIFY(editor.text().contains(u'г'));
    }
};

int ui_classroom_test(int argc, char** argv)
{
    return runTests<ClassroomTest>(argc, argv);
}

#include "classroom_test.moc"
