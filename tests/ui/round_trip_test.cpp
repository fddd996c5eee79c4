#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/formats/writing.h"
#include "core/maze/border.h"
#include "core/support/messages.h"
#include "tests/support/boards.h"
#include "tests/support/folder.h"
#include "tests/support/run_tests.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QTest>

#include <rapidcheck.h>

using namespace gridwright;
using namespace gridwright::test;

namespace {

Result<LoadedFile> load(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return loadDevice(buffer, {});
}

std::vector<Entry> anyEntriesFor(const Format& format)
{
    std::vector<Entry> entries;
    for (int count = format.holdsOneBoard ? 1 : anyInt(1, 4); count > 0; --count) {
        // Neighbours of one width are the ones that could run together.
        const bool isTwin =
            !entries.empty() && kindOf(entries.back().board) == Kind::Maze && anyInt(0, 1) == 1;
        if (isTwin || format.name == "maz")
            entries.push_back({anyMaze(isTwin ? sizeOf(entries.back().board) : Size{16, 16})});
        else
            entries.push_back({anyBoard(format.kind)});
    }
    return entries;
}

/// What is left of a board in a format of cells and their walls.
Board withinItsCells(Board board, bool closesBorder)
{
    auto& maze = std::get<Maze>(board);
    for (const Wall stray : strayLines(maze))
        maze.set(stray, false);
    if (closesBorder)
        closeBorder(maze);
    return board;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void whatIsWrittenReopens_data()
    {
        QTest::addColumn<QString>("name");
        for (const Format* format : allFormats()) {
            if (format->read && format->write)
                QTest::newRow(qPrintable(toQString(format->name))) << toQString(format->name);
        }
    }

    static void whatIsWrittenReopens()
    {
        QFETCH(QString, name);
        const Format& format = *formatNamed(name);
        QVERIFY(holds([&] {
            const std::vector<Entry> entries = anyEntriesFor(format);
            RC_LOG() << rowsOf(entries).toStdString();
            const auto encoded = encodeBoards(entries, {.format = &format});
            RC_ASSERT(encoded.has_value());
            const auto loaded = load(QByteArray::fromStdString(encoded->bytes));
            RC_ASSERT(loaded.has_value());
            RC_ASSERT(loaded->origin.leftovers.empty());

            std::vector<Entry> expected = entries;
            if (format.kind == Kind::Maze) {
                for (Entry& entry : expected)
                    entry.board =
                        withinItsCells(entry.board, name == "mms" || name == "kumir" || name == "karel");
            }
            RC_ASSERT(rowsOf(loaded->reading.entries) == rowsOf(expected));
            RC_ASSERT(encoded->losses.empty() == (expected == entries));
            if (name == "json" || name == "gridwright")
                RC_ASSERT(!QJsonDocument::fromJson(QByteArray::fromStdString(encoded->bytes)).isNull());
        }));
    }

    static void savingKeepsTheForm_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto keeps = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        keeps("Windows", "\xEF\xBB\xBF"
                         "312\r\n110\r\n");
        keeps("UTF-16", QByteArray("\xFF\xFE"
                                   "3\0"
                                   "2\0\n\0"
                                   "1\0"
                                   "0\0\n\0",
                                   14));
        keeps("Windows-1251", "\xCB\xE0\xE1\xE8\xF0\xE8\xED\xF2\n312\n110\n");
        keeps("title and notes", "# First\n# a note\n312\n110\n\n# Second\n32\n10\n");
        keeps("spaced with a size", "1 2\n3 1 2\n1 1 0\n");
        keeps("one line", "312 110\n");
        keeps("bare list", "'312', '110'\n");
        keeps("named cells", "board=[[\"3\", \"1\", \"2\"], [\"1\", \"1\", \"0\"]]\n");
        keeps("C++", "vector<string> maze = {\n    \"312\",\n    \"110\"\n};\n");
        keeps("numbers", "[[3, 1, 2], [1, 1, 0]]\n");
        keeps("bare sheet", "3;1;2\r\n1;1;0\r\n");
        keeps("narrow picture", "+--+--+\n|S  G |\n+--+--+\n");
        keeps("EPD", "8/8/8/3R4/8/8/8/8 w - - id \"one\";\n");
        keeps(
            "KuMir",
            "; Field\n2 1\n; Robot\n1 0\n0 0 2 1 0,500000 -3,000000 A $ 1\n1 0 1 0 0,000000 0,000000 $ Ж \n; End Of File\n");
        keeps("stars", "*****\n*A B*\n*****\n");
        keeps("equals signs", "+===+\n|   |\n+===+\n");
        keeps("Pacman", "%%%%\n%P.%\n%%%%\n");
        keeps("spaced matrix", "0 0 1\n1 0 0\n");
        keeps("C matrix", "int maze[2][3] = {\n    {0, 0, 1},\n    {1, 0, 0}\n};\n");
        keeps("picture in a list", "[\"####\", \"#S #\", \"####\"]\n");
        keeps("zeros", QByteArray("500000009\n").repeated(9));
    }

    static void savingKeepsTheForm()
    {
        QFETCH(QByteArray, bytes);
        const LoadedFile file = load(bytes).value();
        const Encoded encoded = encodeBoards(file.reading.entries, file.origin).value();
        QCOMPARE(QByteArray::fromStdString(encoded.bytes), bytes);
        QCOMPARE(toPhrase(lossesOverwriting(file.origin, file.origin, encoded)), "");
    }

    static void everyFormIsDetectedByContent_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("rows");
        const auto row = [](const char* file, const char* format, const char* rows) {
            QTest::newRow(file) << format << rows;
        };
        const char* tiny = "3132 2202 1110";
        row("tiny-picture.txt", "micromouse", tiny);
        row("tiny-narrow.txt", "micromouse", tiny);
        row("tiny-blocks.txt", "blocks", tiny);
        row("tiny.num", "mms", tiny);
        row("tiny.fil", "kumir", tiny);
        row("table.tsv", "tsv", exampleMaze);
        row("utf16.txt", "strings", exampleMaze);
        row("titled-cp1251.txt", "strings", exampleMaze);
        row("link.txt", "fen", exampleRook);
        row("record.epd", "fen", exampleRook);
        row("statement.txt", "python", exampleRook);
        row("candidates.txt", "candidates", exampleSudoku);
        row("forum.txt", "grid", exampleSudoku);
        row("simple.ss", "grid", exampleSudoku);
        row("headers.sdk", "strings", exampleSudoku);
        row("bank.txt", "line", exampleSudoku);
        row("pairs.csv", "line", exampleSudoku);
        row("sheet-semicolons.csv", "csv", exampleSudoku);
        row("sheet.tsv", "tsv", exampleSudoku);
        row("cpp.txt", "python", exampleMaze);
        row("sized.txt", "strings", exampleMaze);
        row("glyphs.txt", "strings", exampleRook);
        row("middle.txt", "python", exampleRook);
        row("numbers.json", "json", exampleSudoku);
        row("rated.txt", "line", exampleSudoku);
        row("zeros.sdm", "line", exampleSudoku);
    }

    static void everyFormIsDetectedByContent()
    {
        QFETCH(QString, format);
        QFETCH(QString, rows);
        const Folder folder;
        const auto file = loadFile(
            folder.write("misleading.maz", contentOf(fixturePath("forms/") + QTest::currentDataTag())));
        QCOMPARE(toQString(file.value().origin.format->name), format);
        QCOMPARE(rowsOf(file->reading.entries[0].board), rows);
    }

    static void theKindIsNamedOnlyWhereItIsInDoubt()
    {
        const auto written = [](const std::vector<Entry>& entries) {
            return writeBoards(entries, stringsFormat()).value().text;
        };
        QVERIFY(written({{Maze({8, 8})}}).starts_with("# maze\n"));
        QVERIFY(written({{Maze({80, 1})}}).starts_with("# maze\n"));
        QVERIFY(!written({{borderedMaze({8, 8})}, {Maze({8, 7})}, {Sudoku()}, {Maze({2, 2})}, {Maze({2, 2})}})
                     .contains("# sudoku"));
        for (const Board& board : {Board(borderedMaze({8, 8})), Board(Maze({8, 7})), Board(Sudoku())})
            QVERIFY(!written({{board}}).contains('#'));
        QCOMPARE(written({{Maze({1, 1})}, {Maze({1, 1})}}), "00\n00\n\n00\n00\n");
        QCOMPARE(written({{boardOf("32 22")}, {boardOf("22 10")}}), "# maze\n32\n22\n\n# maze\n22\n10\n");
    }

    static void aTitleCannotPassForOurOwnHeader()
    {
        const Entry entry{boardOf("32 10"), {"{\"gridwright\": 1"}};
        const Encoded encoded =
            encodeBoards({&entry, 1}, {.format = &stringsFormat(), .layout = {.titlePrefix = "# "}}).value();
        QCOMPARE(rowsOf(readText(encoded.bytes).value().entries), "32 10");
        QCOMPARE(encoded.losses.size(), 1);
    }

    static void aTitleThatTheEncodingLacksIsNotDamaged()
    {
        LoadedFile file = load("\xCB\xE0\xE1\n312\n110\n").value();
        file.reading.entries[0].caption.title = "Лаб 迷路";
        const auto again =
            load(QByteArray::fromStdString(encodeBoards(file.reading.entries, file.origin).value().bytes));
        QCOMPARE(again.value().reading.entries[0].caption.title, "Лаб 迷路");
    }
};

int ui_round_trip_test(int argc, char** argv)
{
    return runTests<RoundTripTest>(argc, argv);
}

#include "round_trip_test.moc"
