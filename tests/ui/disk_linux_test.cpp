#include "app/session.h"
#include "core/files/file_writing.h"
#include "tests/support/editor.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"

#include <QDir>
#include <QScopeGuard>

#include <sys/resource.h>
#include <unistd.h>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// Limits the size of the files that this process writes, until the result is destroyed.
auto limitFileSize(rlim_t bytes)
{
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit limit{bytes, before.rlim_max};
    prepareProcess();
    setrlimit(RLIMIT_FSIZE, &limit);
    return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}

/// Root may write anywhere, so it acts as another user until the result is destroyed.
auto actAsOrdinaryUser()
{
    constexpr uid_t nobody = 65534;
    const bool hasSwitched = geteuid() == 0 && setresuid(nobody, nobody, 0) == 0;
    return qScopeGuard([hasSwitched] {
        if (hasSwitched && setresuid(0, 0, 0) != 0)
            qFatal("cannot become root again");
    });
}

void setMode(const QString& path, const QString& mode)
{
    QCOMPARE(runProgram("chmod", {mode, path}).exitCode, 0);
}

} // namespace

class DiskLinuxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aSaveThatDoesNotFitGivesTheSystemsReason()
    {
        Editor editor;
        editor.open("a.txt", "312\n110\n");
        editor.click({1, 0.5});
        {
            const auto limit = limitFileSize(5);
            editor.key(Qt::Key_S, Qt::ControlModifier);
        }
        QVERIFY2(editor.banner().contains("File too large"), qPrintable(editor.banner()));
        QCOMPARE(editor.folder.read("a.txt"), "312\n110\n");
        QVERIFY(editor.document().isModified());
        QVERIFY(toSentence(writeFile("/dev/full", "text").error()).contains("No space left on device"));
    }

    static void theProgramOutlivesTheFileSizeLimit()
    {
        const Folder folder;
        const QString path = folder.write("maze.txt", "old");
        const Run run =
            runProgram("sh", {"-c", R"(ulimit -f 1; exec "$0" generate maze --size 99x99 -o "$1")",
                              GRIDWRIGHT_PROGRAM, path});
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains("File too large"), qPrintable(run.err));
        QCOMPARE(folder.read("maze.txt"), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), {"maze.txt"});
    }

    static void aWritableFileInAReadOnlyFolderIsWrittenDirectly()
    {
        const Folder folder;
        const QString path = folder.write("a.txt", "the old text");
        setMode(path, "666");
        setMode(folder.path(), "555");
        {
            const auto user = actAsOrdinaryUser();
            QVERIFY(!writeFile(folder.path("new.txt"), "text"));
            for (const char* text : {"a text that is longer", "shorter", "", "in the end"}) {
                QVERIFY(writeFile(path, text));
                QCOMPARE(folder.read("a.txt"), text);
            }
            const auto limit = limitFileSize(14);
            QVERIFY(!writeFile(path, "a text past the limit"));
        }
        QCOMPARE(folder.read("a.txt"), "in the end");
        setMode(folder.path(), "700");
    }

    static void twoFilesAreWrittenBothOrNeither()
    {
        const Folder folder;
        const QString old = folder.write("old.pdf", "old");
        // A missing folder fails before anything is replaced, and the device only after the first file has
        // been.
        for (const QString& bad : {folder.path("missing/b.pdf"), QString("/dev/full")}) {
            QCOMPARE(writeFiles({{old, "new"}, {bad, "new"}}).error().first, bad);
            QVERIFY(!writeFiles({{folder.path("new.pdf"), "new"}, {bad, "new"}}));
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), {"old.pdf"});
            QCOMPARE(folder.read("old.pdf"), "old");
        }
        const QString maze = folder.write("maze.txt", "312\n110\n");
        QCOMPARE(
            runGridwright({"worksheet", maze, "-o", folder.path("missing/tasks.pdf"), "--key", old}).exitCode,
            2);
        QCOMPARE(folder.read("old.pdf"), "old");
    }
};

int ui_disk_linux_test(int argc, char** argv)
{
    return runTests<DiskLinuxTest>(argc, argv);
}

#include "disk_linux_test.moc"
