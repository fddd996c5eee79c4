#include "tests/support/editor.h"
#include "tests/support/run_tests.h"
#include "ui/editor/model/preferences.h"

#include <QDir>
#include <QMenu>
#include <QMimeData>
#include <QSettings>

using namespace gridwright;
using namespace gridwright::test;

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aNewBoardIsSavedAndReopensFromTheRecentFiles()
    {
        Editor editor("312 110");
        editor.click({1, 0.5});
        editor.chooseFile("мой лабиринт");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.folder.read("мой лабиринт.txt"), "332\n110\n");
        QVERIFY(!editor.window().isWindowModified());

        editor.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(editor.rows(), exampleMaze);
        Q_EMIT editor.window().findChild<QMenu*>("recentMenu")->aboutToShow();
        editor.trigger("recent");
        QCOMPARE(editor.rows(), "332 110");
    }

    static void saveKeepsTheFormOfTheFile()
    {
        Editor editor;
        editor.folder.write("a.txt", "m = ['312', '110']\r\n");
        editor.chooseFile("a.txt");
        editor.key(Qt::Key_O, Qt::ControlModifier);
        editor.click({1, 0.5});
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.folder.read("a.txt"), "m = ['332', '110']\r\n");
    }

    static void saveBecomesSaveAsRatherThanDropProse()
    {
        Editor editor;
        editor.open("task.txt", "['312', '110'] → 1");
        editor.answer("Save As…");
        editor.chooseFile("board.json");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.questions.contains("the text around the boards"));
        QCOMPARE(editor.folder.read("task.txt"), "['312', '110'] → 1");
        QCOMPARE(editor.folder.read("board.json").simplified(), R"([ "312", "110" ])");
    }

    static void aBadFileLeavesTheDocumentAlone()
    {
        Editor editor("312 110");
        const Document& before = editor.document();
        editor.open("bad.txt", "31132\n22402\n11110\n");
        QVERIFY2(editor.banner().contains("Line 2, column 3: '4'"), qPrintable(editor.banner()));
        QCOMPARE(rowsOf(before.board()), "312 110");
        QVERIFY(!before.isModified());
        QCOMPARE(editor.workspace().count(), 2);

        // The caret stands at the fault.
        editor.key(Qt::Key_Delete);
        editor.type("1");
        QCOMPARE(editor.rows(), "31132 22102 11110");
        QCOMPARE(editor.banner(), "");
    }

    static void aFailedSaveLosesNothing()
    {
        Editor editor;
        QVERIFY(QDir(editor.folder.path()).mkdir("gone"));
        editor.open("gone/a.txt", "312\n110\n");
        editor.click({1, 0.5});
        QVERIFY(QDir(editor.folder.path()).rename("gone", "elsewhere"));
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY2(editor.banner().contains("does not exist"), qPrintable(editor.banner()));
        QVERIFY(editor.document().isModified());
        QCOMPARE(editor.rows(), "332 110");
    }

    static void closingAsksAboutUnsavedWork()
    {
        Editor editor;
        editor.open("a.txt", "312\n110\n");
        editor.click({1, 0.5});
        editor.answer("Cancel");
        editor.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(editor.rows(), "332 110");

        editor.trigger("examples/rook-middle.txt");
        QCOMPARE(editor.workspace().count(), 2);
        editor.answer("Save");
        editor.window().close();
        QTRY_VERIFY(!editor.window().isVisible());
        QCOMPARE(editor.folder.read("a.txt"), "332\n110\n");
    }

    static void aLossIsNamedAndABetterFormatOffered()
    {
        Editor editor;
        editor.open("a.txt", "312\n110\n");
        editor.key(Qt::Key_S);
        editor.answer("Save As…");
        editor.chooseFile("a");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.questions.contains("would drop the start"));
        QVERIFY(editor.folder.read("a.gridwright").contains(R"("start": [0,0])"));
        QCOMPARE(editor.folder.read("a.txt"), "312\n110\n");
    }

    static void aChangedFileReloadsOrAsks()
    {
        Editor editor;
        editor.open("a.txt", "312\n110\n");
        editor.folder.write("a.txt", "3112\n1110\n");
        QTRY_COMPARE(editor.rows(), "3112 1110");
        QVERIFY(!editor.document().isModified());

        editor.click({1, 0.5});
        editor.folder.write("a.txt", "32\n10\n");
        QTRY_VERIFY(editor.banner().contains("Another program"));
        QCOMPARE(editor.rows(), "3312 1110");
        editor.answer("Cancel");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.questions.contains("another program made"));
        editor.clickButton("Reload");
        QCOMPARE(editor.rows(), "32 10");
    }

    static void aLongJobCanBeCancelled()
    {
        const Editor editor;
        QTimer canceller;
        QObject::connect(&canceller, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                QTest::keyClick(dialog, Qt::Key_Escape);
        });
        canceller.start(20);
        const auto workUntilCancelled = [](const Progress& progress) {
            while (progress(0.5))
                QThread::yieldCurrentThread();
            return QString("stopped");
        };
        QString result;
        editor.workspace().commands().post(&editor.page(), [&] {
            editor.page().run("Working", workUntilCancelled,
                              [&result](const QString& text) { result = text; });
        });
        editor.settle();
        QCOMPARE(result, "stopped");
    }

    static void aDateInANameIsNoExtension()
    {
        Editor editor(exampleMaze);
        editor.folder.write("test 25.12.txt", "old");
        editor.chooseFile("test 25.12");
        editor.answer("Cancel");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.folder.read("test 25.12.txt"), "old");
        editor.chooseFile("test 25.01");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.folder.read("test 25.01.txt").simplified(), exampleMaze);
    }

    static void aDroppedFileOpens()
    {
        const Editor editor;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(editor.folder.write("a & b.txt", "32\n10\n"))});
        // Later versions of Qt take a QPointF here, and deprecate the QPoint.
        using Point =
            std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                       Qt::MouseButtons, Qt::KeyboardModifiers>,
                               QPointF, QPoint>;
        QDragEnterEvent enter(Point(50, 200), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window(), &enter);
        QDropEvent drop({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window(), &drop);
        QTRY_COMPARE(editor.rows(), "32 10");
        QCOMPARE(editor.tabs().tabText(0), "a && b.txt");
    }

    static void storedSettingsStillOpen()
    {
        const Editor editor;
        QVERIFY(QDir(editor.folder.path()).mkpath(".config/gridwright"));
        editor.folder.write(QDir(editor.folder.path()).relativeFilePath(QSettings().fileName()),
                            contentOf(fixturePath("stored/settings-1.conf")));
        const Preferences preferences;
        QVERIFY(preferences.theme().paper == Theme::dark().paper && !preferences.values().overlays.codes);
        QVERIFY(preferences.values().textFormat->name == "json"
                && preferences.values().answerStyle() == AnswerStyle::Python);
        const Preferences::Values& values = preferences.values();
        QVERIFY(values.language == Language::English
                && (values.showsAnswer == std::array{false, true, false}));
        QVERIFY(values.overlays.route && values.overlays.distances && values.overlays.deadEnds
                && values.overlays.squareCounts && values.overlays.candidates && !values.overlays.peers);
        QVERIFY(values.panels.sideWidth == 420 && values.panels.textShare == 550);
        QCOMPARE(MainWindow().size(), QSize(760, 600));
    }
};

int ui_files_test(int argc, char** argv)
{
    return runTests<FilesTest>(argc, argv);
}

#include "files_test.moc"
