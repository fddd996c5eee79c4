#include "tests/support/boards.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace {

QJsonObject factsOf(const QString& text, const QString& flags = {})
{
    return QJsonDocument::fromJson(runLine(("analyze - --json " + flags).trimmed(), text).out.toUtf8())
        .object();
}

QString generated(const QString& flags)
{
    return runLine("generate maze --seed 3 --to gridwright " + flags).out;
}

} // namespace

class MakingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void entrancesAreCutAndReported()
    {
        const QJsonObject marked = factsOf(generated("--size 6x4 --entrances corners"));
        QCOMPARE(marked["entrances"], QJsonArray({QJsonArray{0, 3}, QJsonArray{5, 0}}));
        QCOMPARE(marked["through"], marked["route"]);
        // Without marks, the route of the JSON still runs from corner to corner.
        const QJsonObject bare = factsOf("3112 0002 2002 1010");
        QCOMPARE(bare["route"], 4);
        QCOMPARE(bare["through"], 2);
        QVERIFY(factsOf(exampleMaze)["through"].isNull());
    }

    static void masksComeFromWordsPicturesAndMazes()
    {
        const Folder folder;
        QImage mask(8, 4, QImage::Format_RGB32);
        mask.fill(Qt::white);
        mask.save(folder.path("blank.png"));
        for (const QPoint dark : {QPoint(0, 0), {1, 0}, {4, 0}, {4, 1}})
            mask.setPixel(dark, 0xFF000000);
        mask.save(folder.path("mask.png"));
        const QString fromPicture = generated("--mask " + folder.path("mask.png"));
        QCOMPARE(factsOf(fromPicture)["solid"], 32 - 6);
        QCOMPARE(factsOf(generated("--size 16x8 --mask "
                                   + folder.write("mask.gridwright", fromPicture.toUtf8())))["solid"],
                 4 * 26);
        const QJsonObject name = factsOf(generated("--text Маша --entrances opposite"));
        QVERIFY(name["perfect"].toBool() && name["solid"].toInt() > 100
                && name["route"].toInt() > name["width"].toInt());

        const Run empty = runLine("generate maze --mask " + folder.path("blank.png"));
        QVERIFY(empty.exitCode == 2 && empty.out.isEmpty()
                && empty.err.contains("blank.png: error: the mask is empty"));
    }

    static void aSeriesGrowsAndRises()
    {
        const QStringList lines =
            runLine("analyze - --json",
                    generated("--count 4 --size 8x10 --grow-to 20x16 --difficulty rising"))
                .out.trimmed()
                .split('\n');
        QStringList summary;
        for (const QString& line : lines) {
            const QJsonObject facts = QJsonDocument::fromJson(line.toUtf8()).object();
            summary << QString("%1x%2 %3")
                           .arg(facts["width"].toInt())
                           .arg(facts["height"].toInt())
                           .arg(facts["difficulty"].toString());
        }
        QCOMPARE(summary.join(", "), "8x10 easy, 12x12 medium, 16x14 hard, 20x16 hard");
    }

    static void contestMazesAreMadeAndChecked()
    {
        QCOMPARE(factsOf(generated("--contest"), "--contest")["broken_rules"].toVariant(), QVariantList());
        QCOMPARE(factsOf("31112 20002 20002 20002 11110", "--contest")["broken_rules"].toArray(),
                 QJsonArray({"bare-post", "goal-entries", "start-walls"}));
        QVERIFY(!factsOf(exampleMaze).contains("broken_rules"));
        for (const char* flags : {"--contest --size 5x5", "--contest --entrances corners",
                                  "--contest --text a", "--size 2x2 --difficulty hard"})
            QCOMPARE(runLine(QString("generate maze ") + flags).exitCode, 2);
    }

    static void diffListsWhatChanged()
    {
        const Folder folder;
        const QString first = folder.write("a.txt", "312 222 110");
        const Run changed = runLine("diff " + first + " - --json", "332 202 110");
        QCOMPARE(changed.out, "{\"opened\":[[[0,1],[1,1]]],\"closed\":[[[0,0],[1,0]]]}\n");
        QCOMPARE(changed.exitCode, 1);
        QCOMPARE(runLine("diff " + first + " -", "312 222 110").exitCode, 0);
        QCOMPARE(runLine("diff " + first + " -", "302 222 110").exitCode, 1);
        QCOMPARE(runLine("diff " + first + " -", exampleMaze).exitCode, 2);
    }

    static void aBookletHasItsHeadingAndNumbersAndNoQuestion()
    {
        const Folder folder;
        const QString boards =
            generated("--count 7 --size 6x6 --entrances opposite")
                .replace("\"rows\"", QByteArray("'title': '<b>Own', 'rows'").replace('\'', '"'));
        QCOMPARE(runGridwright({"worksheet", "-", "--plain", "--heading", "Для Маши", "-o",
                                folder.path("a.pdf"), "--key", folder.path("b.pdf")},
                               boards.toUtf8())
                     .exitCode,
                 0);
        const QStringList pages =
            runProgram("pdftotext", {folder.path("a.pdf"), "-"}).out.split('\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 7);
        QCOMPARE(pages.back().simplified(), "Для Маши 7. <b>Own 7");
        QCOMPARE(runProgram("pdftotext", {folder.path("b.pdf"), "-"}).out.count('\f'), 1);
    }

    static void aBookletTakesAnyPaperAndOnlyPuzzles()
    {
        const Folder folder;
        const QString pdf = folder.path("a.pdf");
        for (const auto& [paper, points] : {std::pair("a5", "420 x 595"), {"152.4x228.6", "432 x 648"}}) {
            QCOMPARE(runLine(QString("worksheet - --plain --paper %1 -o %2").arg(paper, pdf),
                             generated("--size 8x10"))
                         .exitCode,
                     0);
            QVERIFY(runProgram("pdfinfo", {pdf}).out.contains(points));
        }
        QVERIFY(runLine("worksheet - --plain --paper 20x20 -o " + pdf, generated("--size 8x10"))
                    .err.contains("50 to 2000 mm"));
        const QString mixed = "312 222 110\n\n332 222 110\n\n# sudoku\n1...\n....\n....\n....\n";
        QVERIFY(
            runLine("worksheet - --plain -o " + pdf, mixed)
                .err.contains(
                    "board 2: this maze has no route from the start to a goal; these boards need mending too: 3"));
    }

    static void aPageHasItsMazeInTheMiddle()
    {
        const Folder folder;
        runLine("render - --plain -o " + folder.path("a.pdf"), exampleMaze);
        runProgram("pdftoppm", {"-png", "-r", "40", "-singlefile", folder.path("a.pdf"), folder.path("a")});
        const QImage page(folder.path("a.png"));
        QRect ink;
        for (int y = 0; y < page.height(); ++y) {
            for (int x = 0; x < page.width(); ++x)
                ink |= qGray(page.pixel(x, y)) < 128 ? QRect(x, y, 1, 1) : QRect();
        }
        QVERIFY((ink.center() - page.rect().center()).manhattanLength() <= 3);
        QVERIFY(ink.width() > page.width() / 2);
    }
};

int cli_making_test(int argc, char** argv)
{
    return runTests<MakingTest>(argc, argv);
}

#include "making_test.moc"
