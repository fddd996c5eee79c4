#include "core/files/formats.h"
#include "tests/support/boards.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"

#include <QDir>
#include <QImage>
#include <QTest>
#include <QXmlStreamReader>

using namespace gridwright::test;

namespace {

int pixelsOf(const QString& path, QRgb colour)
{
    const QImage image(path);
    int count = 0;
    for (int i = 0; i < image.width() * image.height(); ++i)
        count += image.pixel(i % image.width(), i / image.width()) == colour ? 1 : 0;
    return count;
}

} // namespace

class OutputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void graphvizDrawsTheSameEdges()
    {
        const Run drawn = runProgram(
            "dot", {"-Tplain"}, runGridwright({"convert", "-", "--to", "dot"}, exampleMaze).out.toUtf8());
        QStringList edges;
        for (const QString& line : drawn.out.split('\n')) {
            if (line.startsWith("edge "))
                edges << line.section(' ', 1, 2).replace(" ", " - ");
        }
        QStringList expected =
            runGridwright({"answer", "-", "--names"}, exampleMaze).out.trimmed().split("; ");
        edges.sort();
        expected.sort();
        QCOMPARE(edges.size(), 34);
        QCOMPARE(edges, expected);
    }

    static void formatsListsWhatConvertTakes()
    {
        const QStringList rows = runGridwright({"formats"}).out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), gridwright::allFormats().size());
        for (const QString& row : rows) {
            QString input = row.contains("rook") ? exampleRook : exampleSudoku;
            if (row.contains("maze"))
                input = runLine("generate maze --seed 1").out;
            QVERIFY2((runLine("convert - --to " + row.section(' ', 0, 0), input).exitCode == 0)
                         == row.contains("write"),
                     qPrintable(row));
        }
        QVERIFY(rows.filter("movingai").value(0).simplified().startsWith("movingai maze read "));
    }

    static void aLossIsAWarningAndAMisfitAnError()
    {
        const Run lossy = runGridwright({"convert", "-", "--to", "mms"}, "310\n110");
        QVERIFY(lossy.exitCode == 0
                && lossy.err.contains("warning: the format mms does not keep the gaps in the border"));
        QVERIFY(runGridwright({"convert", "-", "--to", "maz"}, "32\n10").err.contains("only 16×16"));
        QVERIFY(
            runGridwright({"convert", "-", "--to", "fen"}, "32\n10").err.contains("cannot hold a maze 1×1"));
        QVERIFY(
            runGridwright({"convert", "-", "--to", "kumir"}, "32 10\n32 10").err.contains("holds one board"));
    }

    static void theOverlayIsDrawnOnlyWhenAskedFor()
    {
        constexpr QRgb graph = 0xff0072b2;
        const Folder folder;
        const QString path = folder.path("a.png");
        QCOMPARE(runGridwright({"render", "-", "-o", path}, exampleMaze).exitCode, 0);
        QVERIFY(pixelsOf(path, 0xff1f2733) > 5000 && pixelsOf(path, graph) == 0);
        QCOMPARE(runGridwright({"render", "-", "-o", path, "--answer"}, exampleMaze).exitCode, 0);
        QVERIFY(pixelsOf(path, graph) > 1000);
    }

    static void codesAreDrawnOrTheirLackIsTold()
    {
        const Folder folder;
        const auto render = [&folder](const QString& size, const QString& name) {
            return runLine("render - --codes -o " + folder.path(name),
                           runLine("generate maze --seed 1 --size " + size).out)
                .err;
        };
        QCOMPARE(render("130x2", "a.svg"), "");
        QVERIFY(folder.read("a.svg").count("</text>") > 3 * qsizetype{131});
        QCOMPARE(render("120x2", "a.png"), "");
        QVERIFY(render("130x2", "a.png").contains("warning: a PNG shows codes"));
    }

    static void svgMergesWallsAndKeepsTextAsText()
    {
        const Folder folder;
        QCOMPARE(
            runGridwright({"render", "-", "-o", folder.path("a.svg")}, "# <b>&\x01\n311112\n200002\n111110\n")
                .exitCode,
            0);
        QXmlStreamReader svg(folder.read("a.svg"));
        QString stroke;
        QStringList texts;
        int walls = 0;
        while (!svg.atEnd()) {
            if (svg.readNext() != QXmlStreamReader::StartElement)
                continue;
            stroke = svg.name() == u"g" ? svg.attributes().value("stroke").toString() : stroke;
            walls += svg.name() == u"polyline" && stroke == "#1f2733" ? 1 : 0;
            if (svg.name() == u"text")
                texts << svg.readElementText();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QCOMPARE(walls, 4);
        QVERIFY(texts.contains("<b>&"));
    }

    static void aPdfHasAPageForEachBoard()
    {
        const Folder folder;
        const QString three = fixturePath("stored/document-1.gridwright");
        QCOMPARE(runGridwright({"render", three, "-o", folder.path("a.pdf")}).exitCode, 0);
        QVERIFY(runProgram("pdfinfo", {folder.path("a.pdf")}).out.simplified().contains("Pages: 3 "));
        QVERIFY(runGridwright({"render", three, "-o", folder.path("a.png")}).err.contains("--board"));
        QVERIFY(runGridwright({"render", "-", "-o", folder.path("a.svg")}, "; large\n600 600\n0 0\n")
                    .err.contains("make a PNG instead"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.pdf"});
    }

    static void aFullDiskLeavesTheOldFile()
    {
        // A limit on the file's size makes a write fail part-way, as a full disk does.
        const Folder folder;
        const QString path = folder.write("a.txt", "32\n10\n");
        for (const QByteArray& size : {QByteArray("40 40"), QByteArray("400 400")}) {
            const Run full = runProgram(
                "sh",
                {"-c", R"(trap "" XFSZ; ulimit -f 1; exec "$0" convert - -o "$1")", GRIDWRIGHT_PROGRAM, path},
                "; field\n" + size + "\n0 0\n");
            QVERIFY2(full.exitCode == 2 && full.err.contains("cannot write the file"), qPrintable(full.err));
            QCOMPARE(folder.read("a.txt"), "32\n10\n");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.txt"});
        }
    }

    static void aFilePastTheLimitIsRefusedUnread()
    {
        const Folder folder;
        QVERIFY(QFile::resize(folder.write("huge.txt", "32\n10\n"), (qint64{256} << 20) + 1));
        QVERIFY(runGridwright({"answer", folder.path("huge.txt")}).err.contains("256 MiB"));
    }
};

int cli_outputs_test(int argc, char** argv)
{
    return runTests<OutputsTest>(argc, argv);
}

#include "outputs_test.moc"
