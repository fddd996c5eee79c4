#include "core/files/file_writing.h"
#include "core/homework/hand_in/handed_files.h"
#include "core/programs/sandbox.h"
#include "core/support/messages.h"
#include "tests/support/editor.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"

#include <QDir>

using namespace gridwright;
using namespace gridwright::test;

class DiskWindowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aFileThatAnotherProgramHoldsIsKeptAndTheMessageSaysWhatToDo()
    {
        const Folder folder;
        QFile held(folder.write("marks.csv", "old"));
        QVERIFY(held.open(QIODevice::ReadWrite));
        const Status written = writeFile(held.fileName(), "new");
        QVERIFY(!written && toSentence(written.error()).contains("close it there"));
        held.close();
        QCOMPARE(folder.read("marks.csv"), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    static void aLongCyrillicPathIsWrittenAndRead()
    {
        const Folder folder;
        const QString deep = QString("Учитель информатики и математики/").repeated(9);
        QVERIFY(QDir(folder.path()).mkpath(deep));
        const QString path = folder.path(deep + "лабиринт.txt");
        QCOMPARE(runGridwright({"generate", "maze", "--size", "2x1", "--seed", "1", "-o", path}).exitCode, 0);
        QCOMPARE(runGridwright({"answer", path, "--names"}).out, "a0 - b0\n");
        folder.write(deep + "Аня.kum", "вправо");
        QCOMPARE(readHandedFiles(folder.path(deep + "Аня.kum"), [](const QString&, bool) { return 99; })
                     .value()
                     .front()
                     .content.value(),
                 "вправо");
    }

    static void aConfinedProgramGetsItsInputAndGivesItsOutputAndExitCode()
    {

        for (const auto& [input, code] : {std::pair("312\n110\n", 0), {"nonsense", 2}}) {
            // Wine has no containers, and the limits hold without one too.
            ConfinedProcess process(QCoreApplication::applicationDirPath(), checkSandbox().has_value());
            process.launch(
                {QCoreApplication::applicationDirPath() + "/gridwright.exe", "answer", "-", "--names"},
                input);
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), code);
            QCOMPARE(process.readAllStandardOutput(), code == 0 ? "a0 - b0\n" : "");
        }
    }
};

int ui_disk_windows_test(int argc, char** argv)
{
    return runTests<DiskWindowsTest>(argc, argv);
}

#include "disk_windows_test.moc"
