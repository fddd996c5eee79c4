#include "tests/support/editor.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"
#include "ui/editor/panels/text_editor.h"

#include <QDirIterator>
#include <QProcess>

using namespace gridwright;
using namespace gridwright::test;

namespace {

QByteArray copiesIn(const QString& dataFolder)
{
    QByteArray all;
    for (QDirIterator files(dataFolder, {"*.gridwright"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        all += contentOf(files.next());
    return all;
}

/// The real window in a process of its own: it leaves two documents unsaved, says where, and waits to be
/// killed.
int beVictim(const QString& file)
{
    const Editor editor;
    editor.window().start({file});
    editor.settle();
    editor.click({1, 0.5});
    editor.trigger("examples/rook-middle.txt");
    editor.part<TextEditor>().setFocus();
    editor.type("half");
    std::puts(qPrintable(editor.folder.path()));
    std::fflush(stdout);
    return QApplication::exec();
}

/// A later start of the program on the same data folder.
std::unique_ptr<MainWindow> startOn(const QString& home)
{
    keepDataIn(home + "/.data");
    auto window = std::make_unique<MainWindow>();
    window->show();
    window->start({});
    settle(*window);
    return window;
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aKilledProgramsWorkComesBackOnce()
    {
        const Editor own;
        const QString file = own.folder.write("мой файл.txt", "'312', '110'\r\n");
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"TMPDIR", "TMP"})
            environment.insert(name, own.folder.path());
        // An argument in Cyrillic would not survive the code page of Windows.
        environment.insert("VICTIMS_FILE", file);
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(),
                     {"ui/recovery_test", "--victim", "VICTIMS_FILE"});
        QTRY_VERIFY_WITH_TIMEOUT(victim.canReadLine(), 60'000);
        const QString home = victim.readLine().trimmed();
        QTRY_VERIFY_WITH_TIMEOUT(
            copiesIn(home + "/.data").contains("half") && copiesIn(home + "/.data").contains("332"), 60'000);

        QCOMPARE(startOn(home)->tabs().page().document().name(), "Maze 7×5");
        victim.kill();
        QVERIFY(victim.waitForFinished());
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);

        // A start that dies in its turn must not lose them either.
        QCOMPARE(startOn(home)->tabs().count(), 2);
        const auto window = startOn(home);
        const QList<TabPage*> pages = window->tabs().pages();
        QCOMPARE(pages.size(), 2);
        QCOMPARE(rowsOf(pages[0]->document().board()), "332 110");
        QCOMPARE(rowsOf(pages[1]->document().board()), exampleRook);
        QVERIFY(pages[1]->findChild<TextEditor*>()->toPlainText().startsWith("half........"));
        QVERIFY(pages[0]->document().isModified() && pages[1]->banner().text().contains("recovered"));
        QCOMPARE(startOn(home)->tabs().count(), 1);

        window->tabs().workspace().remove(pages[1]->tab());
        window->findChild<QAction*>("save")->trigger();
        settle(*window);
        QCOMPARE(own.folder.read("мой файл.txt"), "'332', '110'\r\n");
        QTRY_COMPARE(copiesIn(home + "/.data"), "");
    }

    static void aStoredCopyStillOpens()
    {
        const Editor editor;
        QVERIFY(QDir(editor.folder.path()).mkpath(".data/gridwright/recovery/old"));
        editor.folder.write(".data/gridwright/recovery/old/0001.gridwright",
                            contentOf(fixturePath("stored/recovery-1.gridwright")));
        editor.window().start({});
        editor.settle();
        QCOMPARE(editor.document().name(), "lesson.txt");
        QCOMPARE(rowsOf(spanOf(editor.document().entries())), "32 10 | 312 110");
        QCOMPARE(editor.text(), "312\n11");
        editor.clickButton("Discard");
        QTRY_COMPARE(copiesIn(editor.folder.path(".data")), "");
    }

    static void aCopyLockedFromAnotherMachineIsOfferedOnceTheLockIsOld()
    {
        const Editor editor;
        QVERIFY(QDir(editor.folder.path()).mkpath(".data/gridwright/recovery/old"));
        editor.folder.write(".data/gridwright/recovery/old/0001.gridwright",
                            contentOf(fixturePath("stored/recovery-1.gridwright")));
        QFile lock(editor.folder.write(".data/gridwright/recovery/old.lock",
                                       "4242\ngridwright\nclassroom-7\n0123456789abcdef\n\n"));
        for (const auto& [minutes, name] : {std::pair(5, "Maze 7×5"), {11, "lesson.txt"}}) {
            QVERIFY(lock.open(QIODevice::ReadWrite));
            QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addSecs(-60LL * minutes),
                                     QFile::FileModificationTime));
            lock.close();
            editor.window().start({});
            editor.settle();
            QCOMPARE(editor.document().name(), name);
        }
    }

    static void aLiveProgramOnThisMachineKeepsItsCopyHoweverOldItsLock()
    {
        SKIP_UNLESS_LINUX();
        const Editor editor("312 110");
        editor.click({1, 0.5});
        QTRY_VERIFY_WITH_TIMEOUT(copiesIn(editor.folder.path(".data")).contains("332"), 60'000);
        QFile lock(QDir(editor.folder.path(".data/gridwright/recovery"))
                       .entryInfoList({"*.lock"})
                       .constFirst()
                       .filePath());
        QVERIFY(lock.open(QIODevice::ReadWrite));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        QCOMPARE(startOn(editor.folder.path())->tabs().page().document().name(), "Maze 7×5");
    }

    static void aCleanExitLeavesNothing()
    {
        Editor editor("312 110");
        editor.click({1, 0.5});
        QTRY_VERIFY_WITH_TIMEOUT(copiesIn(editor.folder.path(".data")).contains("332"), 60'000);
        editor.answer("Discard");
        editor.window().close();
        QTRY_VERIFY(!editor.window().isVisible());
        QTRY_COMPARE(copiesIn(editor.folder.path(".data")), "");
    }

    static void aCopyThatCannotBeKeptIsReported()
    {
        const Editor editor("312 110");
        editor.folder.write(".data", "a file where the folder should be");
        editor.click({1, 0.5});
        QTRY_VERIFY_WITH_TIMEOUT(editor.banner().startsWith("No recovery copy"), 60'000);
    }
};

int ui_recovery_test(int argc, char** argv)
{
    if (argc != 3 || argv[1] != QByteArray("--victim"))
        return runTests<RecoveryTest>(argc, argv);
    prepareProcess();
    drawWithoutDisplay();
    const QApplication application(argc, argv);
    return beVictim(qEnvironmentVariable(argv[2]));
}

#include "recovery_test.moc"
