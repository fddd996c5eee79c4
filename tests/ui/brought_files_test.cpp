#include "core/files/encoding.h"
#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/files/native_format.h"
#include "core/formats/writing.h"
#include "core/maze/border.h"
#include "core/maze/solid.h"
#include "core/support/messages.h"
#include "tests/support/editor.h"
#include "tests/support/run_tests.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QJsonDocument>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <rapidcheck.h>

using namespace gridwright;
using namespace gridwright::test;

namespace {

constexpr const char* broughtMaze = "331112 213102 300302 111110";

const Maze& mazeIn(const Editor& editor)
{
    return std::get<Maze>(editor.document().board());
}

Maze readOneMaze(const QByteArray& text, const CellReading& cells = {})
{
    return std::get<Maze>(readText(text.toStdString(), {.cells = cells}).value().entries.at(0).board);
}

QString writtenTo(const char* name, const char* format, const std::vector<Entry>& entries)
{
    const Encoded encoded = encodeBoards(entries, newFile(name, *formatNamed(format))).value();
    return toQString(encoded.bytes) + toPhrase(encoded.cautions);
}

} // namespace

class BroughtFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void eachFormGivesItsMaze()
    {
        for (const QString name :
             {"matrix-bare.txt", "matrix-spaced.txt", "matrix-commas.csv", "matrix-list.py", "stars.txt",
              "full-blocks.txt", "crosses.txt", "wide.txt", "two-matrices.txt", "hex-cells.txt",
              "underscores.txt", "box-drawing.txt", "equals.txt", "karel.w", "table-a-cell-a-line.txt",
              "markdown-table.md", "two-line-title.csv"})
            QCOMPARE(name + rowsOf(loadFile(fixturePath("brought/") + name).value().reading.entries),
                     name + broughtMaze);
        QCOMPARE(rowsOf(readOneMaze(contentOf(fixturePath("brought/matrix-inverted.txt")), {"0"})),
                 broughtMaze);
        for (const QString name : {"cave.txt", "cave-dots.txt", "cave-letters.txt", "pacman.lay",
                                   "cave-matrix.json", "moving-ai.map"}) {
            const Maze maze = readOneMaze(contentOf(fixturePath("brought/") + name));
            QVERIFY2(maze.size() == (Size{12, 6}) && maze.solidCount() == 37 && maze.isSolid({3, 4}),
                     qPrintable(name));
            QVERIFY(name.contains("matrix") || name.contains("ai")
                    || (maze.marks().start == Cell{1, 4} && maze.marks().goals == std::set{Cell{10, 1}}));
        }
        for (const QString name : {"fen-query.txt", "fen-escaped.txt", "fen-tag.pgn"})
            QCOMPARE(rowsOf(loadFile(fixturePath("brought/") + name).value().reading.entries), exampleRook);
    }

    static void numbersAroundAGridGiveItsSizeAndItsEnds()
    {
        for (const char* rows : {"1111\n1001\n1011\n", "1 1 1 1\n1 0 0 1\n1 0 1 1\n", "####\n#  #\n# ##\n"}) {
            for (const QByteArray& text :
                 {"4 3\n2 1\n1 2\n" + QByteArray(rows), "3 4\n" + QByteArray(rows) + "1 2\n2 1\n"}) {
                const Maze maze = readOneMaze(text);
                QVERIFY2(maze.size() == (Size{4, 3}) && maze.marks().start == (Cell{2, 1})
                             && maze.marks().goals == (std::set{Cell{1, 0}}),
                         text);
            }
            QVERIFY(!readText("5 3\n" + std::string(rows)));
        }
    }

    static void solidCellsSurviveTheFormatsThatHoldThem()
    {
        QVERIFY(holds([] {
            Maze maze = borderedMaze({anyInt(3, 9), anyInt(3, 9)});
            for (int count = anyInt(1, 40); count > 0; --count)
                maze.setSolid(anyCell(maze.size()), true);
            const std::vector<Entry> entries(static_cast<std::size_t>(anyInt(1, 2)), {maze});
            for (const auto& [name, format] : {std::pair("a.txt", "blocks"),
                                               {"a.txt", "matrix"},
                                               {"a.csv", "matrix"},
                                               {"a.json", "matrix"},
                                               {"a.py", "matrix"},
                                               {"a", "gridwright"}}) {
                RC_LOG() << name << format << boardText(maze, *formatNamed("blocks"), {});
                const Reading reading = readText(writtenTo(name, format, entries).toStdString()).value();
                RC_ASSERT(reading.entries == entries);
                RC_ASSERT(!reading.alternative.value_or(Alternative{}).isInDoubt);
            }
        }));
    }

    static void karelsWorldSurvivesLoadEditAndSave()
    {
        Editor editor;
        editor.open(
            "a.w",
            "dimension: (3, 2)\nBeeper: (2, 1); 2\nBeeper: (2, 1); 1\nColor: (3, 2); dark gray\nKarel: (1, 2); south\nBeeperBag: INFINITY\nSpeed: 0.5\n");
        editor.click({1, 0.5});
        editor.trigger("save");
        QCOMPARE(
            editor.folder.read("a.w"),
            "Dimension: (3, 2)\nWall: (2, 1); West\nBeeper: (2, 1); 3\nColor: (3, 2); Dark Gray\nKarel: (1, 2); South\nBeeperBag: INFINITY\nSpeed: 0.5\n");
        editor.workspace().addBoard(boardOf("32 10"));
        editor.chooseFile("b.w");
        editor.trigger("saveAs");
        QVERIFY(editor.folder.read("b.w").startsWith("Dimension: (1, 1)"));
    }

    static void whatReleasesStoredOpensWhole()
    {
        for (const char* encoding :
             {"utf8", "utf8-bom", "cp1251", "utf16le", "utf16be", "utf16le-bom", "utf16be-bom"}) {
            const QString path = fixturePath("stored/strings-1-") + encoding + ".txt";
            const LoadedFile file = loadFile(path).value();
            QCOMPARE(toQString(file.reading.entries.at(0).caption.title) + rowsOf(file.reading.entries),
                     "Лабиринт «7Б»312 110");
            QCOMPARE(QByteArray::fromStdString(encodeBoards(file.reading.entries, file.origin).value().bytes),
                     contentOf(path));
        }
        const QByteArray text = contentOf(fixturePath("stored/document-2.gridwright"));
        const Maze maze = readOneMaze(text);
        QVERIFY(maze.isSolid({2, 0}) && maze.marks().heading == Direction::Up
                && maze.marks().bag == Marks::endlessBag);
        QVERIFY(maze.marks().floors.at({1, 1}) == (Floor{.beepers = 3, .colour = Colour::DarkGray}));
        QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(boardText(maze, nativeFormat(), {}))),
                 QJsonDocument::fromJson(QByteArray(text).replace("\"gridwright\": 2", "\"gridwright\": 3")));
    }

    static void aTitleOfOneWordInWindows1251IsReadRight()
    {
        // The detectors of ICU and uchardet each take these for another encoding.
        for (const auto& [bytes, word] :
             {std::pair("\xA8\xE6", "Ёж"), {"\xCD\xE8\xEB", "Нил"}, {"\xD0\xFB\xE1\xEA\xE0", "Рыбка"}})
            QCOMPARE(decodeText(std::string("# ") + bytes + "\n32\n10\n").value().utf8,
                     std::string("# ") + word + "\n32\n10\n");
    }

    static void aFileIsWrittenAsItsOwnerNeedsIt()
    {
        installTranslations(Language::English);
        QCOMPARE(writtenTo("a.sdk", "grid", {{boardOf(exampleSudoku)}}),
                 QString(exampleSudoku).replace(' ', '\n') + '\n');
        QVERIFY(writtenTo("a.epd", "fen", {{boardOf(exampleRook)}}).endsWith("/8 w - -\n"));
        QVERIFY(writtenTo("a.map", "micromouse", {{boardOf("32 10")}}).endsWith("o\n"));
        QVERIFY(writtenTo("a.map", "micromouse", {{boardOf("30 10")}}).endsWith("has a gap"));
        QVERIFY(
            writtenTo("a.map", "micromouse", {{boardOf("32 10")}, {boardOf("32 10")}}).endsWith("one maze"));
        QCOMPARE(writtenTo("a.json", "matrix", {{boardOf("32 10")}}),
                 "[\n    [1, 1, 1],\n    [1, 0, 1],\n    [1, 1, 1]\n]\n");
        installTranslations(Language::Russian);
        const QString sheets = writtenTo("a.csv", "csv", {{boardOf("32 10")}})
                               + writtenTo("a.csv", "matrix", {{boardOf("32 10")}});
        installTranslations(Language::English);
        QCOMPARE(sheets, ";a;b\n1;1;0\n0;3;2\n1,1,1\n1,0,1\n1,1,1\n");
    }

    static void valuesThatKumirRefusesCannotBeEntered()
    {
        Editor editor("312 110");
        editor.onDialog([](QWidget& dialog) {
            for (QDoubleSpinBox* field : dialog.findChildren<QDoubleSpinBox*>())
                field->setValue(-500);
            Editor::acceptWhenReady(dialog);
        });
        editor.key(Qt::Key_L);
        QVERIFY(mazeIn(editor).marks().floors.at({}) == Floor{.temperature = -273});
    }

    static void theSolidToolPaintsAndDigsAndCanBeUndone()
    {
        const Editor editor("3112 2002 1110");
        editor.key(Qt::Key_S);
        editor.key(Qt::Key_B);
        editor.drag({{0.5, 0.5}, {1.5, 0.5}});
        editor.moveTo({2.5, 1.5});
        QCOMPARE(editor.rows(), "3332 3102 1110");
        QVERIFY(mazeIn(editor).solidCount() == 2 && !mazeIn(editor).marks().start);
        QCOMPARE(editor.colourAt({1.5, 0.5}), editor.tab().preferences().theme().ink);
        QCOMPARE(editor.verdict(), "Perfect maze");

        for (const Qt::Key tool : {Qt::Key_W, Qt::Key_E, Qt::Key_V}) {
            editor.key(tool);
            editor.drag({{0, 1}, {2, 1}});
            editor.drag({{0.5, 0.5}, {0.5, 1.5}});
            QVERIFY(mazeIn(editor).has({{0, 1}, Line::Right}) && mazeIn(editor).has({{1, 1}, Line::Right}));
        }
        while (mazeIn(editor).solidCount() > 0)
            editor.trigger("undo");
        QVERIFY(editor.rows() == "3112 2002 1110" && mazeIn(editor).marks().start);
        editor.trigger("redo");
        editor.key(Qt::Key_B);
        editor.drag({{0.5, 0.5}, {1.5, 0.5}}, Qt::RightButton);
        QCOMPARE(editor.rows(), "3112 2002 1110");
    }

    static void bothReadingsAreShownOnRequestOrInDoubt()
    {
        Editor editor;
        editor.open("a.txt", contentOf(fixturePath("brought/stars.txt")));
        QCOMPARE(editor.rows(), broughtMaze);
        editor.answer("Cancel");
        editor.clickButton("Other Reading…");
        editor.onDialog([](const QWidget& dialog) {
            QToolButton* second = dialog.findChildren<QToolButton*>().at(1);
            second->activateWindow();
            second->setFocus();
            QTRY_VERIFY(second->hasFocus());
            QTest::keyClick(second, Qt::Key_Return);
        });
        editor.clickButton("Other Reading…");
        QCOMPARE(mazeIn(editor).solidCount(), 48);
        QVERIFY(!editor.document().isModified());

        editor.answer("2. Maze 5×3");
        editor.open(
            "b.txt",
            contentOf(fixturePath("brought/matrix-inverted.txt")).replace("01011111110", "01011111111"));
        editor.click({5, 0.5});
        editor.trigger("save");
        QCOMPARE(editor.folder.read("b.txt"), contentOf(fixturePath("brought/matrix-inverted.txt")));
    }

    static void gapsListsAndProgramsAreReadAsMeant()
    {
        const Maze cave = readOneMaze("# ###\n#   #\n### #\n### #\n");
        QVERIFY(cave.solidCount() == 14 && !cave.has(wallOf({1, 3}, Direction::Up))
                && !cave.has(wallOf({3, 0}, Direction::Down)));
        for (const char* text :
             {"[[0, 1, 0], [1, 1, 0]]", ">>> a = [[0, 1, 0],\n...      [1, 1, 0]]",
              "int a[2][3] = {{0,1,0},{1,1,0}};\nint f(int x) { return a[0][(x - 1) / 2]; }"})
            QCOMPARE(readOneMaze(text).solidCount(), 3);
        QCOMPARE(rowsOf(readOneMaze("*-*-*\n|   |\n*-*-*\n")), "312 110");
        const Maze stated =
            readOneMaze("3x5 *12\n*****\n*1#2*\n*****\n", {.wall = "*", .start = "1", .goal = "2"});
        QVERIFY(stated.marks().start == Cell(0, 0) && stated.marks().goals == std::set{Cell(1, 0)});
    }

    static void aRefusedFileCanBeOpenedAsTheUserSays()
    {
        Editor editor;
        editor.onDialog([](QWidget& dialog) {
            QTRY_VERIFY(dialog.findChild<QComboBox*>("role @"));
            QTest::keyClicks(dialog.findChild<QComboBox*>("role @"), "s");
            QTRY_VERIFY(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
            Editor::acceptWhenReady(dialog);
        });
        editor.open("a.txt", "WWWW\nW~@W\nWWWW\n");
        QVERIFY(mazeIn(editor).solidCount() == 10 && mazeIn(editor).marks().start == Cell(2, 1));
        QCOMPARE(editor.document().name(), "a.txt");
    }
};

int ui_brought_files_test(int argc, char** argv)
{
    return runTests<BroughtFilesTest>(argc, argv);
}

#include "brought_files_test.moc"
