#include "core/files/file_writing.h"
#include "tests/support/editor.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"

#include <QDir>
#include <QSaveFile>
#include <QScopeGuard>

using namespace gridwright;
using namespace gridwright::test;

class DiskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aFileThatIsReplacedByRenamingIsFollowedEveryTime()
    {
        Editor editor;
        editor.open("a.txt", "312\n110\n");
        for (const char* text : {"32\n10\n", "3112\n1110\n", "31112\n11110\n"}) {
            QSaveFile file(editor.folder.path("a.txt"));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) > 0 && file.commit());
            QTRY_COMPARE(editor.rows(), QString(text).simplified());
        }
        editor.folder.write("a.txt", "32\n10\n");
        QTRY_COMPARE(editor.rows(), "32 10");

        QVERIFY(QFile::remove(editor.folder.path("a.txt")));
        QTRY_VERIFY(editor.banner().contains("gone from the disk"));
        editor.folder.write("a.txt", "312\n110\n");
        QTRY_VERIFY(editor.banner().contains("Another program"));
    }

    static void anEmptiedFileMakesTheDocumentUnsaved()
    {
        Editor editor;
        editor.open("a.txt", "312\n110\n");
        editor.folder.write("a.txt", "");
        // The first attempt to close comes before the change has been reported.
        editor.answer("Cancel");
        editor.key(Qt::Key_W, Qt::ControlModifier);
        QTRY_VERIFY(editor.document().isModified());
        editor.answer("Save");
        editor.answer("Drop and Save");
        editor.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(editor.folder.read("a.txt"), "312\n110\n");
        QCOMPARE(editor.rows(), exampleMaze);
    }

    static void eachOutsideChangeIsAskedAboutButAFormatsLossOnlyOnce()
    {
        Editor editor;
        editor.open("a.txt", "312\n110\n");
        editor.key(Qt::Key_S);
        for (const char* outside : {"32\n10\n", "3112\n1110\n"}) {
            editor.click({1, 0.5});
            editor.folder.write("a.txt", outside);
            editor.answer("Drop and Save");
            editor.key(Qt::Key_S, Qt::ControlModifier);
            QCOMPARE(editor.folder.read("a.txt").simplified(), editor.rows());
        }
        QCOMPARE(editor.questions.count("another program made"), 2);
        QCOMPARE(editor.questions.count("the start"), 1);
    }

    static void anEditDuringASaveStaysUnsaved()
    {
        Editor editor;
        editor.open("a.txt", "312\n110\n");
        editor.action("save").trigger();
        editor.document().edit("Edit", [](Board& board) { std::get<Maze>(board).setCode({1, 0}, 3); });
        editor.settle();
        QCOMPARE(editor.folder.read("a.txt"), "312\n110\n");
        QVERIFY(editor.document().isModified());
    }
};

int ui_disk_test(int argc, char** argv)
{
    return runTests<DiskTest>(argc, argv);
}

#include "disk_test.moc"
