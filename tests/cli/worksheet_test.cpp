#include "tests/support/boards.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"

#include <QFile>
#include <QTest>

using namespace gridwright::test;

namespace {

Run worksheet(const Folder& folder, const QString& options, const QByteArray& boards)
{
    return runGridwright(
        QStringList{"worksheet", "-", "-o", folder.path("tasks.pdf"), "--key", folder.path("key.pdf")}
            + options.split(' ', Qt::SkipEmptyParts),
        boards);
}

QString textOf(const QString& path)
{
    return runProgram("pdftotext", {"-layout", path, "-"}).out;
}

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void onlyTheKeyHasTheAnswer_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("board");
        QTest::addColumn<QString>("answer");
        QTest::newRow("edges") << "" << QByteArray(exampleMaze) << "34 edges";
        QTest::newRow("encode") << "--task encode" << QByteArray(exampleMaze) << "32301202";
        QTest::newRow("route") << "--task route" << QByteArray(exampleMaze) << "16 steps";
        QTest::newRow("pawns") << "" << QByteArray(exampleRook) << "2 pawns: e7, g5";
        QTest::newRow("conflicts") << "" << QByteArray(exampleSudoku).replace(0, 1, "5") << "r1c1, r1c4";
        QTest::newRow("solve") << "--task solve" << QByteArray(exampleSudoku) << "9 2 8 5 4 1 6 7 3";
    }

    static void onlyTheKeyHasTheAnswer()
    {
        QFETCH(QString, options);
        QFETCH(QByteArray, board);
        QFETCH(QString, answer);
        const Folder folder;
        QCOMPARE(worksheet(folder, options, board).err, "");
        const QString key = textOf(folder.path("key.pdf")).simplified();
        QVERIFY2(key.contains(answer), qPrintable(key));
        QVERIFY(!textOf(folder.path("tasks.pdf")).simplified().contains(answer));
    }

    static void variantsAreNumberedAcrossPagesOfThePaperAskedFor()
    {
        const Folder folder;
        QCOMPARE(worksheet(folder, "--task draw --paper letter --per-page 6",
                           (QByteArray(exampleMaze) + "\n\n").repeated(13))
                     .exitCode,
                 0);
        const QString tasks = textOf(folder.path("tasks.pdf"));
        QVERIFY(tasks.contains("Variant 13"));
        QCOMPARE(tasks.count("32301202"), 13);
        QCOMPARE(tasks.count('\f'), 3);
        QVERIFY(runProgram("pdfinfo", {folder.path("key.pdf")}).out.contains("letter"));
    }

    static void aBoardThatDoesNotSuitIsNamedAndNothingIsWritten()
    {
        const Folder folder;
        QVERIFY(worksheet(folder, "--task route", QByteArray("32 10\n\n") + exampleRook)
                    .err.contains("board 2: this task is not for a rook board"));
        QVERIFY(worksheet(folder, "--task solve --kind sudoku", QByteArray(81, '.'))
                    .err.contains("several solutions"));
        QVERIFY(worksheet(folder, "--task route",
                          runGridwright({"generate", "maze", "--size", "90x90"}).out.toUtf8())
                    .err.contains("under 2 mm"));
        QCOMPARE(worksheet(folder, "--per-page 13", exampleMaze).exitCode, 2);
        QVERIFY(!QFile::exists(folder.path("tasks.pdf")) && !QFile::exists(folder.path("key.pdf")));
    }
};

int cli_worksheet_test(int argc, char** argv)
{
    return runTests<WorksheetTest>(argc, argv);
}

#include "worksheet_test.moc"
