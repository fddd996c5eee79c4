#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/files/native_format.h"
#include "core/formats/writing.h"
#include "core/support/messages.h"
#include "tests/support/boards.h"
#include "tests/support/folder.h"
#include "tests/support/run_tests.h"

#include <QJsonDocument>
#include <QTest>

#include <rapidcheck.h>

using namespace gridwright;
using namespace gridwright::test;

namespace {

Entry anyMarkedEntry(std::optional<Kind> kind = {})
{
    Entry entry{anyBoard(kind),
                {*rc::gen::element<std::string>("", "a \"b\"\\\u00A0\t", "Поле"),
                 *rc::gen::element<std::string>("", "x\n]}\n")}};
    for (int count = anyInt(0, 6); count > 0; --count) {
        const Cell cell = anyCell(sizeOf(entry.board));
        if (auto* maze = std::get_if<Maze>(&entry.board)) {
            maze->marks().start = cell;
            maze->marks().goals.insert(anyCell(maze->size()));
            maze->marks().floors.set(
                cell, {anyInt(0, 1) == 1, anyInt(0, 1) == 1, *rc::gen::element(U'\0', U'Ж', U'"'),
                       *rc::gen::element(U'\0', U';', U'😀'), anyInt(0, 9) / 7.0, anyInt(-2, 2) * 1e30});
        } else if (auto* sudoku = std::get_if<Sudoku>(&entry.board)) {
            sudoku->setGiven(cell, true);
            sudoku->setPencilMarks(cell, static_cast<Digits>(anyInt(1, 511)));
        }
    }
    return entry;
}

QString lossesIn(const char* format, const Entry& entry)
{
    return toPhrase(writeBoards({&entry, 1}, *formatNamed(format)).value().losses);
}

} // namespace

class NativeFormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void itHoldsEverything()
    {
        QVERIFY(holds([] {
            const std::vector<Entry> entries{anyMarkedEntry(), anyMarkedEntry()};
            const std::string text = writeBoards(entries, nativeFormat()).value().text;
            RC_ASSERT(readText(text).value().entries == entries);
            const QByteArray resorted = QJsonDocument::fromJson(QByteArray::fromStdString(text)).toJson();
            RC_ASSERT(readText(resorted.toStdString()).value().entries == entries);
        }));
    }

    static void marksSurviveTheFormatsThatHoldThem()
    {
        QVERIFY(holds([] {
            const Entry entry{anyMarkedEntry(Kind::Maze).board};
            const auto through = [&entry](const char* format) {
                const auto text = writeBoards({&entry, 1}, *formatNamed(format)).value().text;
                return std::get<Maze>(readText(text).value().entries.at(0).board).marks();
            };
            Marks marks = std::get<Maze>(entry.board).marks();
            RC_ASSERT(through("kumir").floors == marks.floors);
            RC_ASSERT(through("kumir").start == marks.start.value_or(Cell{}));
            marks.floors = {};
            marks.goals.erase(marks.start.value_or(Cell{-1, -1}));
            RC_ASSERT(through("micromouse") == marks);
            RC_ASSERT(through("blocks") == marks);
        }));
    }

    static void muchPaintIsWrittenAsRows()
    {
        Maze maze({150, 100});
        for (const Cell cell : maze.cells())
            maze.marks().floors.set(cell, {.painted = cell.x % 7 != 0, .dot = cell.x == cell.y});
        const std::vector<Entry> entries{{maze}};
        const std::string text = writeBoards(entries, nativeFormat()).value().text;
        QVERIFY(text.contains("\"gridwright\": 3") && text.contains("\".######.######"));
        QVERIFY(text.size() < 3 * maze.size().area());
        QVERIFY(readText(text).value().entries == entries);
    }

    static void versionOneOpensWhole()
    {
        const QString path = fixturePath("stored/document-1.gridwright");
        const std::vector<Entry> entries = loadFile(path).value().reading.entries;
        QCOMPARE(entries.size(), 3);
        QVERIFY(entries[0].caption == (Caption{"Поле <1> \"A\"", "First line\nSecond line"}));
        Marks expected{.start = Cell{0, 0}, .goals = {{0, 0}, {2, 1}}};
        expected.floors.set({2, 0}, {true, true, U'A', U'Б', 1.5, -20});
        QVERIFY(std::get<Maze>(entries[0].board).marks() == expected);
        const auto& sudoku = std::get<Sudoku>(entries[2].board);
        QVERIFY(sudoku.isGiven({3, 0}) && sudoku.pencilMarks({1, 0}) == (onlyDigit(2) | onlyDigit(6)));
        QCOMPARE(QJsonDocument::fromJson(
                     QByteArray::fromStdString(writeBoards(entries, nativeFormat()).value().text)),
                 QJsonDocument::fromJson(contentOf(path).replace("wright\": 1", "wright\": 3")));

        QCOMPARE(lossesIn("kumir", entries[0]), "titles, notes and the goals");
        QCOMPARE(lossesIn("line", entries[2]), "pencil marks and givens");
        QVERIFY(lossesIn("micromouse", entries[0])
                    .contains("shares the start's cell, painted cells, dots, letters"));
    }

    static void faultsAreNamed()
    {
        const auto errorAfter = [](const char* before, const char* after) {
            const auto reading = readText(
                contentOf(fixturePath("stored/document-1.gridwright")).replace(before, after).toStdString());
            return reading ? QString() : toSentence(reading.error());
        };
        QVERIFY(errorAfter("wright\": 1", "wright\": 4").contains("format version 4"));
        QVERIFY(toSentence(readText(R"({"boards": [{"kind": "cube"}], "gridwright": 4})").error())
                    .contains("format version 4"));
        QVERIFY(errorAfter("2202", "2292").startsWith("Line 10, column 7: '9'"));
        QVERIFY(errorAfter("[2,1]", "[3,1]").startsWith("Line 14, column 3: 'goals'"));
        QVERIFY(errorAfter("\"rook\",", "\"rook\"").startsWith("Line 24"));
        QVERIFY(errorAfter("\n]\n}", "").contains("not valid JSON"));
    }
};

int ui_native_format_test(int argc, char** argv)
{
    return runTests<NativeFormatTest>(argc, argv);
}

#include "native_format_test.moc"
