#include "core/maze/border.h"
#include "tests/support/editor.h"
#include "tests/support/run_tests.h"
#include "ui/editor/panels/text_editor.h"

#include <QAccessible>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

using namespace gridwright;
using namespace gridwright::test;

namespace {

constexpr const char* twoRooms = "3132 2202 1110";
/// This maze has the same size as `twoRooms`, and other walls.
constexpr const char* oneCorridor = "3112 3102 1110";

/// All that a pupil can get out of the window as a picture or as text, other than the text panel's strings.
QByteArray allThatCanBeTakenOut(Editor& editor)
{
    editor.trigger("copyImage");
    const QImage image = QGuiApplication::clipboard()->image();
    QByteArray all(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());

    editor.onDialog([](QWidget& dialog) {
        for (QCheckBox* option : dialog.findChildren<QCheckBox*>())
            option->setChecked(option->isVisible());
        Editor::acceptWhenReady(dialog);
    });
    editor.chooseFile("picture.svg");
    editor.trigger("export");
    all += editor.folder.read("picture.svg");

    for (const QAction* action : editor.window().findChildren<QAction*>(QRegularExpression("^copyA"))) {
        QGuiApplication::clipboard()->clear();
        editor.trigger(action->objectName());
        all += QGuiApplication::clipboard()->text().toUtf8();
    }
    return all;
}

QString allThatAScreenReaderGets(const QAccessibleInterface& node)
{
    QString text = node.text(QAccessible::Name) + ' ' + node.text(QAccessible::Description) + '\n';
    for (int index = 0; index < node.childCount(); ++index) {
        if (const QAccessibleInterface* child = node.child(index))
            text += allThatAScreenReaderGets(*child);
    }
    return text;
}

QString spokenText(QWidget& widget)
{
    return allThatAScreenReaderGets(*QAccessible::queryAccessibleInterface(&widget));
}

} // namespace

class ActivitiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void startingAnActivityCancelsADrag()
    {
        for (const char* id : {"walk", "stepThrough", "predict", "drawFromStrings", "checkAnswer", "robot"}) {
            const Editor editor(twoRooms);
            editor.press({1, 1});
            editor.moveTo({3, 1});
            QVERIFY(editor.rows() != twoRooms);
            const QKeyCombination key = editor.action(id).shortcut()[0];
            editor.key(key.key(), key.keyboardModifiers());
            QCOMPARE(editor.tab().activity().id(), id);
            editor.moveTo({2, 1});
            editor.release({2, 1});
            QCOMPARE(editor.rows(), twoRooms);
            QVERIFY(!editor.document().canUndo());
        }
    }

    static void endingAPracticeOrLeavingTheTabCancelsADrag()
    {
        const Editor editor(twoRooms);
        editor.key(Qt::Key_F8, Qt::ShiftModifier);
        editor.press({1, 1});
        editor.moveTo({2, 1});
        editor.key(Qt::Key_F8, Qt::ShiftModifier);
        editor.release({3, 1});
        QCOMPARE(editor.rows(), twoRooms);

        const Document& first = editor.document();
        editor.press({1, 1});
        editor.moveTo({3, 1});
        editor.trigger("newRook");
        editor.release({3, 1});
        QCOMPARE(rowsOf(first.board()), twoRooms);
    }

    static void aCommandThatNeedsASelectionWaitsForTheDragToEnd()
    {
        for (const char* command : {"delete", "fillSelection", "makeRoom", "cut"}) {
            const Editor editor(twoRooms);
            editor.key(Qt::Key_M);
            editor.press({0.5, 0.5});
            editor.moveTo({1.5, 1.5});
            editor.trigger(command);
            editor.release({1.5, 1.5});
            QCOMPARE(editor.rows(), twoRooms);
        }
    }

    static void escapeTakesBackAGuessThatIsBeingDragged()
    {
        const Editor editor(twoRooms);
        editor.key(Qt::Key_F8);
        editor.click({1, 0.5});
        editor.press({0.5, 1.5});
        editor.moveTo({2.5, 1.5});
        QCOMPARE(editor.view().scene().notes->links.size(), 3);
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.view().scene().notes->links.size(), 1);
    }

    static void aPracticeNeverChangesTheDocument()
    {
        for (const char* practice : {"predict", "drawFromStrings"}) {
            Editor editor;
            editor.open("two.txt", "3132\n2202\n1110\n\n32\n10\n");
            editor.click({1, 1.5});
            const QList<Entry> before = editor.document().entries();
            editor.trigger(practice);
            editor.paste(exampleRook);
            QVERIFY(editor.window().statusBar()->currentMessage().contains("cannot be replaced"));
            for (const char* id :
                 {"undo", "caption", "addRook", "duplicate", "deleteBoard", "moveLater", "fillWalls"})
                editor.trigger(id);
            editor.part<TextEditor>().setFocus();
            editor.type("0");
            editor.paste("22");
            QVERIFY(editor.document().entries() == before);
            QCOMPARE(editor.tab().activity().id(), practice);
        }
    }

    static void aChangedFileIsReloadedOnlyAfterThePractice()
    {
        Editor editor;
        editor.open("a.txt", "312\n110\n");
        editor.trigger("drawFromStrings");
        editor.folder.write("a.txt", "32\n10\n");
        // A file that changed later is reloaded in another tab, so the first change has been noticed by then.
        editor.open("b.txt", "312\n110\n");
        editor.folder.write("b.txt", "32\n10\n");
        QTRY_COMPARE(editor.rows(), "32 10");
        editor.trigger("previousTab");
        QCOMPARE(editor.rows(), "312 110");
        editor.key(Qt::Key_Escape);
        QTRY_COMPARE(editor.rows(), "32 10");
    }

    static void nothingTakenFromADrawingPracticeDependsOnTheSolution()
    {
        const auto takenFrom = [](const char* rows, bool draws) {
            Editor editor(rows);
            editor.trigger("drawFromStrings");
            if (draws)
                editor.click({1, 0.5});
            return allThatCanBeTakenOut(editor) + spokenText(editor.view()).toUtf8();
        };
        const QByteArray blank = takenFrom(twoRooms, false);
        QVERIFY(blank == takenFrom(oneCorridor, false));
        QVERIFY(blank != takenFrom(twoRooms, true));
    }

    static void aHiddenAnswerIsNotExportedOrSpoken()
    {
        const auto hasAnswer = [](const QString& action) {
            Editor editor(twoRooms);
            editor.trigger(action);
            const QByteArray taken = allThatCanBeTakenOut(editor);
            const QString spoken = spokenText(editor.window());
            return QList{taken.contains(Theme::light().graph.name().toUtf8()), taken.contains("a0 - a1"),
                         taken.contains(" -- "), spoken.contains("a0 - a1"), spoken.contains("5 edges")};
        };
        QCOMPARE(hasAnswer("fit"), QList<bool>(5, true));
        for (const char* action : {"hideAnswers", "predict", "checkAnswer"})
            QCOMPARE(hasAnswer(action), QList<bool>(5, false));

        const Editor editor(twoRooms);
        editor.trigger("predict");
        editor.trigger("worksheet");
        QVERIFY(editor.banner().contains("hidden"));
    }

    static void anExamplesTitleFollowsItsBoard()
    {
        const Editor editor;
        editor.paste(exampleRook);
        QCOMPARE(editor.tabs().tabText(0), "Rook board •");
        QVERIFY(editor.window().windowTitle().startsWith("Rook board"));
        editor.trigger("undo");
        QCOMPARE(editor.tabs().tabText(0), "Maze 7×5");
        editor.switchLanguage(Language::Russian);
        QCOMPARE(editor.tabs().tabText(0), "Лабиринт 7×5");
    }

    static void activitiesOutliveAChangeOfLanguage()
    {
        const Editor editor(twoRooms);
        editor.trigger("stepThrough");
        editor.key(Qt::Key_PageDown);
        editor.workspace().addBoard(boardOf(twoRooms));
        editor.trigger("predict");
        editor.click({1, 0.5});
        editor.switchLanguage(Language::Russian);

        editor.key(Qt::Key_F9);
        QVERIFY2(editor.part<QLabel>("score").text().startsWith("Верно: 1"),
                 qPrintable(editor.part<QLabel>("score").text()));
        editor.trigger("previousTab");
        QVERIFY(editor.action("stepThrough").isChecked());
        QVERIFY2(editor.part<QLabel>("why").text().contains(QRegularExpression("[а-я].*a0 - a1")),
                 qPrintable(editor.part<QLabel>("why").text()));
    }

    static void aWalkGoesOnAfterPaintingAndItsMessageFits()
    {
        for (const Language language : {Language::English, Language::Russian}) {
            const Editor editor(oneCorridor);
            editor.switchLanguage(language);
            editor.window().resize(800, 560);
            for (const Qt::Key key : {Qt::Key_A, Qt::Key_Right, Qt::Key_P, Qt::Key_Up})
                editor.key(key);
            QVERIFY(std::get<Maze>(editor.document().board()).marks().floors.at({1, 0}).painted);
            QVERIFY(editor.view().scene().walker == (Cell{1, 0}));
            const QLabel* message = editor.part<Notice>("remark").findChild<QLabel*>();
            QVERIFY(message->text().startsWith('1') || message->text().contains(" 1 "));
            QVERIFY(message->height() >= message->heightForWidth(message->width()));
            QCOMPARE(message->visibleRegion().boundingRect(), message->rect());

            editor.key(Qt::Key_U);
            QVERIFY(editor.view().scene().walker == (Cell{0, 0}));
        }
    }

    static void everyToolIsOnTheToolbarOfANarrowWindow()
    {
        const Editor editor;
        const QToolBar& bar = *editor.window().findChild<QToolBar*>();
        for (const char* example : {"examples/maze-4x3.txt", "examples/sudoku-box.txt"}) {
            editor.trigger(example);
            // Screens of 1366 and of 1920 pixels are this wide at 200%.
            for (const int width : {683, 960}) {
                editor.window().resize(width, 400);
                editor.settle();
                for (QAction* action : bar.actions()) {
                    const bool isNeeded = action->isVisible() && (action->actionGroup() || width == 960);
                    QVERIFY2(!isNeeded || bar.widgetForAction(action)->isVisible(),
                             qPrintable(action->text()));
                }
            }
        }
        editor.window().resize(1280, 700);
        editor.settle();
        QCOMPARE(static_cast<QToolButton*>(bar.widgetForAction(&editor.action("answerOverlay")))
                     ->toolButtonStyle(),
                 Qt::ToolButtonTextBesideIcon);
    }
};

int ui_activities_test(int argc, char** argv)
{
    return runTests<ActivitiesTest>(argc, argv);
}

#include "activities_test.moc"
