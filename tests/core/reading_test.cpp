#include "core/formats/reading.h"
#include "core/formats/writing.h"
#include "tests/support/boards.h"
#include "tests/support/run_tests.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace {

const char* const small = "31132 22102 31102 11110";

QString lines(const QString& rows, const QString& end = "\n")
{
    return QString(rows).replace(' ', end) + end;
}

void reads(const char* name, const QString& text, const QString& rows, const QString& warning = {})
{
    QTest::newRow(name) << text << rows << warning;
}

void refuses(const char* name, const QString& text, const QString& error)
{
    QTest::newRow(name) << text << error;
}

QString spelled(const Diagnostic& diagnostic)
{
    return QString("%1:%2: ").arg(diagnostic.place.line).arg(diagnostic.place.column)
           + QString::fromStdString(diagnostic.message.english());
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void ordinaryText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("warning");
        const QString twice = small + QString(" | ") + small;

        reads("Windows", lines(small, "\r\n"), small);
        reads("old Mac", lines(small, "\r"), small);
        reads("fenced and indented", "```text\n  " + lines(small, "\n  ") + "```", small);
        reads("no-break spaces", "3\u00A01\u00A02\n1 1 0", "312 110");
        reads("one line", small, small);
        reads("one line with commas", "31132, 22102, 31102, 11110", small);
        reads("one-line mazes", small + QString("\n32 10\n"), small + QString(" | 32 10"));
        reads("spaced, one cell wide", "3 2\n2 2\n1 0", "32 22 10");
        reads("titles", "Maze 1\n" + lines(small) + "# next\n" + lines(small), twice);
        reads("a title with a date", "Урок 25.12.2026\n" + lines(exampleSudoku), exampleSudoku);
        reads("remarks", "31132  # bottom\n22102\n31102\n11110 → 11 edges", small);
        reads("size in cells", "3 4\n" + lines(small), small);
        reads("size in characters", "4 5\n\n" + lines(small), small);
        reads("size like a maze", "1 1\n32\n10", "32 10");
        reads("stray blank line", "31132\n22102\n\n31102\n11110", small, "4:1: this row");
        reads("one of two cut", lines(small) + "\n31132\n\n22102\n31102\n11110", twice, "8:1:");
        reads("double-spaced", lines(exampleRook, "\n\n"), exampleRook, "3:1:");
        reads("double-spaced zeros", lines(exampleSudoku, "\n\n").replace('.', '0'), exampleSudoku, "3:1:");
        reads("upside down", "11110\n31102\n22102\n31132", "11110 31102 22102 31132", "upside down");
        reads("stray line", "313\n110", "313 110", "1:3: found 1 line pointing");
        reads("Cyrillic", lines(exampleRook).replace('B', "В").replace('p', "р"), exampleRook,
              "2:5: Cyrillic");
        reads("glyphs", lines(exampleRook).replace('R', "♖").replace('p', "♟"), exampleRook);
        reads("clean 8×8 maze", lines("311111112 " + QString("200000002 ").repeated(7) + "111111110"),
              "311111112 " + QString("200000002 ").repeated(7) + "111111110");

        const QString sheet =
            QString(exampleSudoku).split("", Qt::SkipEmptyParts).join(',').replace(", ,", "\n").remove('.')
            + '\n';
        reads("sheet under a title", ",,,,,,,,\nTask 1,,,,,,,,\n,,,,,,,,\n" + sheet + ",,,,,,,,\n",
              exampleSudoku);
        reads("sheet with a spare column", QString(sheet).replace("\n", ",\n"), exampleSudoku);
        reads("two sheets", sheet + ",,,,,,,,\n" + sheet, exampleSudoku + QString(" | ") + exampleSudoku);
        reads("labels decide the order", "sep=;\n;A;B;C;remark\n1;1;1;0;top\n\n0;3;1;2;\n", "312 110");
        reads("labels counting up", ",a,b,c\n0,3,1,2\n1,1,1,0\n", "312 110");
        reads("labels without letters", "1\t1\t1\t0\n0\t3\t1\t2\n", "312 110");
        reads("pandas", ",0,1,2\n0,3,1,2\n1,1,1,0\n", "312 110");
        reads("an empty code", "3,,2\n1,1,0\n", "302 110", "1:3: empty fields");
        reads("picture with text", "Final 2026\n  +--+--+\n  |     |\n  +--+--+\nsolved in 3 s", "312 110",
              "5:1: passed over 1 line");
        reads("two pictures", "o-o-o\n|   |\no-o-o\n\no-o-o\n| | |\no-o-o\n", "312 110 | 332 110");
        reads("clipped open row", "o---o\n\no   o\n|   |\no---o\n", "32 00 10");
        reads("unknown wall", "+---+---+\n|   .   |\n+---+---+\n", "312 110", "2:5: dots are unknown");
        reads("blocks with an exit", "#####\n#S  E\n#####\n", "310 110");
        reads("blocks off the lattice", "##A\nB##\n", "3332 3332 1110");
        reads("a framed comment", "#######\n# One #\n#######\n312\n110\n", "312 110");
        reads("mms neighbours disagree", "1 0 1 1 1 0\n0 0 1 1 1 1\n", "332 110",
              "2:1: cells b0 and a0 disagree");
        reads("spaced maze like mms", "3 1 1 1 1 0\n2 0 0 0 0 0\n1 1 1 1 1 0\n", "311110 200000 111110");
        reads("KuMir with words", "2 1 size\n0 0 robot\n0 0 2 0 0,5 0\n", "332 110");
        reads("a link", "lichess.org/analysis/standard/8/4p3/8/1pB1R1p1/8/4B3/4p3/8_w", exampleRook);
        reads("solution first", QString("123456789").repeated(9) + ',' + QString("0").repeated(81),
              QString("123456789 ").repeated(9).trimmed(), "first grid");
        reads("80 wide", lines('3' + QString("1").repeated(79) + "2 " + QString("1").repeated(80) + '0'),
              '3' + QString("1").repeated(79) + "2 " + QString("1").repeated(80) + '0');

        reads("a label before a row", "Input: 31132\n22102\n31102\ntop: 11110", small);
        reads("a label before a board", lines(small) + "\nMaze 2: " + small, twice);
        reads("a row like a size", "2 2\n3 2\n1 0\n", "22 32 10", "could be the size");
        reads("mms with tabs", "0\t0\t1\t0\t1\t1\n1\t0\t1\t1\t1\t0\n", "312 110");
        reads("a blank line in blocks", "#####\n#   #\n\n#####\n", "312 110", "3:1: blank lines");
        reads("a double-spaced picture", "o---o\n\n|   |\n\no---o\n", "32 10", "2:1: blank lines");
        reads("a size above blocks", "3 5\n#####\n#   #\n#####\n", "312 110");
        reads("a sheet from B2", ",,,\n,3,1,2\n,1,1,0\n", "312 110");
        reads(
            "bands in threes",
            "... 5.. ...\n... ..8 .92\n.74 ... ..5\n\n8.. .17 ..9\n157 ... .8.\n... 2.. .3.\n\n.1. 8.. ...\n28. ... 7..\n..9 .5. 3..",
            exampleSudoku, "5:1:");
        reads(
            "a chess diagram",
            "8 R . . . . . . .\n7 . . . . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n"
            "2 . . . . . . . .\n1 p . . . . . . .\n  a b c d e f g h",
            "R....... " + QString("........ ").repeated(6) + "p.......");

        reads("Python", "maze = ['31132', '22102', '31102', '11110',]", small);
        reads("bare, Word's quotes", "“31132”, “22102”, ‘31102’, ‘11110’", small);
        reads("Java", R"(String[] m = {"31132", "22102", "31102", "11110"};)", small);
        reads("numbers", "[[3, 1, 2.0], [1, 1, 0]]", "312 110");
        reads("one cell in numbers", "[[3, 2], [1, 0]]", "32 10");
        reads("in an object", R"({"name": "see [1]", "rows": ["312", "110"]})", "312 110");
        reads("list of boards", R"([["312", "110"], ["32", "10"]])", "312 110 | 32 10");
        reads(
            "statement",
            "The rook's task (see [1], 2024): cells 'R' or 'p'.\nm=['312', '110'] → [((0, 0), (1, 0)), ((1, 0), (1, 1))]\n"
            "Example 2 (it's short): ['32', '10']",
            "312 110 | 32 10");

        reads("quoted in a mail", "> 312\n> 110\n", "312 110");
        reads("a C array without inner braces", "int m[3][3] = {1, 1, 1,\n 1, 0, 1,\n 1, 1, 1};", "32 10");
        reads("sizes in a declaration", "int m[N + 2][N + 2] = {{1, 1, 1}, {1, 0, 1}, {1, 1, 1}};", "32 10");
        reads("a matrix cut by a blank line", "11111\n10001\n\n11111\n", "312 110", "4:1: this row");
        reads("codes that could be a matrix", "110\n000\n", "110 000", "could be a matrix");
        reads("codes named as such", "# maze\n111\n001\n", "111 001", "pointing out");
        reads("emoji", "🧱🧱🧱🧱🧱\n🧱🚩⬜\uFE0F🏁🧱\n🧱🧱🧱🧱🧱\n", "312 110");
        reads("spaced blocks", "# # # # #\n# S . E #\n# . # . #\n# . . . #\n# # # # #\n", "312 202 110");
        reads("digits in cells", "+---+---+\n| 0  12 |\n+---+---+\n", "312 110");
        reads("tall cells", "+--+--+\n|  |  |\n|  |  |\n+--+--+\n", "332 110");
        reads("compact box drawing", "┌─┬─┐\n│ ╵ │\n└───┘\n", "312 222 110");
        reads("an arrow in the border", "┌─┬─┐\n→ │ │\n└─┴─┘\n", "132 110");
        reads("wide underscores", "      ______End\n     |  |  |\nStart|__|__|\n", "332 110");
        reads("a bare cell on each line", "Codes\n1\n1\n1\n0\n0\n3\n1\n2\na\nb\nc\n", "312 110");
        reads("strings before a picture", "312\n110\n\no-o\n| |\no-o\n", "312 110 | 32 10");
        reads("cut strings after a picture", "o-o\n| |\no-o\n\n312\n\n110\n", "32 10 | 312 110",
              "7:1: this row");
        reads("double-spaced underscores", " _ _\n\n|_|_|\n", "332 110", "2:1: blank lines");
        reads("blocks before strings", "###\n# #\n###\n\n312\n110\n", "32 10 | 312 110");
    }

    static void ordinaryText()
    {
        QFETCH(QString, text);
        QFETCH(QString, rows);
        QFETCH(QString, warning);
        const auto reading = readBoards(text.toStdString());
        QVERIFY2(reading, qPrintable(reading ? QString() : spelled(reading.error())));
        QCOMPARE(rowsOf(reading->entries), rows);
        QCOMPARE(reading->warnings.size(), warning.isEmpty() ? 0 : 1);
        if (!warning.isEmpty())
            QVERIFY2(spelled(reading->warnings[0]).contains(warning),
                     qPrintable(spelled(reading->warnings[0])));
    }

    static void refusalSaysWhyTheExtensionsFormatDidNotFit()
    {
        const auto refusal = [](const char* text, const char* extension) {
            return spelled(readBoards(text, {.extension = extension}).error());
        };
        QVERIFY(refusal("31132\n22402\n11110", "w")
                    .contains("not in the format karel, because most of its lines are not items"));
        QVERIFY(refusal("31132\n22402\n11110", "csv")
                    .contains("because its first row has no cells parted by commas"));
        QVERIFY(!refusal("31132\n22402\n11110", "txt").contains("because"));
        for (const Format& format : coreFormats()) {
            if (format.recognise)
                QVERIFY2(!format.recognise({"?? !!", {"?? !!"}}).whyNot.english().empty(),
                         format.name.data());
        }
    }

    static void damagedText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");

        refuses("empty", "", "1:1: found no board");
        refuses("bad code", "31132\n22402\n11110", "2:3: '4' is not a corner code");
        refuses("short first row", "3113\n22102\n31102\n11110", "1:1: this row has 4 codes; expected 5");
        refuses("letters in the first row", "3ab32\n22102\n11110", "1:2: 'a'");
        refuses("letters in the last row", "31132\n22102\nlllIO", "3:1: 'l'");
        refuses("words behind a row", "31132 bottom\n22102\n31102\n11110", "1:7: 'b'");
        refuses("a word inside", "31132\n22102\nhello there\n31102\n11110",
                "3:1: 'hello there' stands inside");
        refuses("8×8 maze with a slip",
                lines("311111112 200040002 " + QString("200000002 ").repeated(6) + "111111110"), "2:5: '4'");
        refuses("wrong size", "4 4\n" + lines(small), "1:1: this line announces");
        refuses("seven ranks", lines(exampleRook).mid(9), "7:1: found 7 rows, but a rook board has 8");
        refuses("ten rows", lines(exampleSudoku) + "1........", "10:1: found 10 rows");
        refuses("queen", lines(exampleRook).replace("pB", "pq"), "4:3: black queen on c5");
        refuses("maze or sudoku", lines(QString("000010000 ").repeated(9)), "1:1: these digits could be");
        refuses("columns count characters", "задача=['312', '1я0']", "1:18: 'я'");
        refuses("unclosed bracket", "['312', '110'", "1:1: this bracket is never closed");
        refuses("lost quote", "['312', '202, '110']", "1:16:");
        refuses("lost first quote", "31132', '22102', '31102', '11110'", "1:1: '31132' looks like a row");
        refuses("lost last quote", "'31132', '22102', '31102', 11110'", "1:28: '11110' looks like a row");
        refuses("early bracket", "['31132', '22102'], '31102', '11110']", "'31102' looks like a row");
        refuses("two digits in a cell", "[[3, 1, 2], [1, 10, 0]]", "1:17: '10'");
        refuses("a spreadsheet's error", "#DIV/0!,1,2\n2,0,2\n1,1,0\n", "1:1: '#DIV/0!'");
        refuses("a missing labelled row", ",a,b\n2,1,0\n0,3,2\n", "3:1: found the row label '0'; expected 1");
        refuses("only column numbers", "\t0\t1\n", "too little");
        const QString puzzle = QString(exampleSudoku).remove(' ');
        refuses("letters for blanks", puzzle + '\n' + QString(puzzle).replace('.', "х"), "2:1: 'х'");
        refuses("a rounded puzzle", "5.3007E+80,easy\n" + puzzle + ",easy", "1:1: found '5.3007E+80");
        refuses("a wrapped puzzle", puzzle.left(40) + '\n' + puzzle.mid(40), "40 cells");
        refuses("two placements on a line", "8/8/8/3R4/8/8/8/8, 8/8/8/8/8/8/8/8", "1:20: a second board");
        refuses("a bad first post", "O---o---o\n|       |\no---o---o\n", "1:1: found 'O'");
        refuses("half a wall", "o---o\n|   |\no-- o\n", "3:4: found ' '");
        refuses("a cut picture", "o---o\n|   |\no   o\n|   |\n", "4:1: the picture breaks off");
        refuses("a stranger in blocks", "#####\n# X #\n#####\n", "2:3: found 'X'");
        refuses("letters like digits", "3lll2\n22102\n11110", "1:2: 'l'");
        refuses("a word for the first row", "hello\n22202\n31102\n11110", "1:1: 'hello' looks like");
        refuses("a Russian spreadsheet's error", "#ЧИСЛО!;#ЧИСЛО!;#ЧИСЛО!\n2;0;2\n1;1;0\n", "1:1: '#ЧИСЛО!'");
        refuses("a lost opening bracket", "3, 1, 1, 2],\n[2, 0, 0, 2],\n[1, 1, 1, 0]]", "1:10:");
        refuses("a lost closing bracket", "[[3, 1, 1, 2,\n[2, 0, 0, 2],\n[1, 1, 1, 0]]", "1:3:");
        refuses("a matrix with other values", "11111\n12001\n10101\n10031\n11111", "2:2: found '2'");

        refuses("nine rows of zeros", lines(QString("0,0,0,0,0,0,0,0,0 ").repeated(9)), "could be a maze");
        refuses("no format at all", "@@ ~~\n?? !!", "no known format");
        refuses("a missing mms cell", "0 0 0 0 1 1\n0 1 1 0 0 1\n1 1 1 1 0 0\n", "cell 1 0 is missing");
        refuses("a robot outside", "; field\n2 2\n5 0\n", "3:1: cell 5 0 lies outside");
        refuses("a short maz", QString(255, QChar(1)), "255 bytes");
        refuses("a long rank", "8/8/8/4R4/8/8/8/8", "1:7: rank 5 has 9 squares");
        refuses("a short puzzle before its solution",
                QString("5........").repeated(9).chopped(1) + ' ' + QString("123456789").repeated(9),
                "1:1: this puzzle has 80 cells");
        refuses("81 digits 0 to 3", lines(QString("0").repeated(81) + ' ' + QString("0").repeated(81)),
                "could be a maze");
        refuses("a huge field", "; field\n5000 5\n0 0\n", "4096×4096");
        refuses("too deep", QString("[").repeated(33), "1:33: brackets are nested deeper than the limit, 32");
        refuses("too wide", lines(QString("1").repeated(4098) + ' ' + QString("1").repeated(4098)),
                "4096×4096");
        refuses("too high", QString("22\n").repeated(4098), "4098:1: this is larger than the limit");
    }

    static void damagedText()
    {
        QFETCH(QString, text);
        QFETCH(QString, error);
        const auto reading = readBoards(text.toStdString());
        QVERIFY2(!reading, qPrintable(reading ? rowsOf(reading->entries) : QString()));
        QVERIFY2(spelled(reading.error()).contains(error), qPrintable(spelled(reading.error())));
    }

    static void quickCountsAgreeWithTheReaders()
    {
        for (const Format& format : coreFormats()) {
            if (!format.countBoards || !format.write)
                continue;
            std::vector<Entry> entries;
            for (const char* rows :
                 {exampleMaze, exampleRook, exampleSudoku, exampleMaze, exampleRook, exampleSudoku}) {
                if (const Board board = boardOf(rows); format.fits(kindOf(board)))
                    entries.push_back({board});
            }
            const std::string text = writeBoards(entries, format, {.labels = false}).value().text;
            QVERIFY2(format.countBoards(text) == entries.size(), text.c_str());
        }
    }

    static void tooManyBoardsAreRefused()
    {
        const auto reading = readBoards(QByteArray("32\n10\n\n").repeated(1'000'001).toStdString());
        QVERIFY(!reading && reading.error().message.english().contains("1,000,000"));
    }

    static void aNamedKindStartsANewBoard()
    {
        const auto reading = readBoards("31132\n22102\n\n# maze\n31102\n11110");
        QCOMPARE(rowsOf(reading.value().entries), "31132 22102 | 31102 11110");
    }

    static void usersTextIsNoPattern()
    {
        QCOMPARE(Message::tr("%1 and %2").arg("%2%n").arg(5).english(), "%2%n and 5");
    }

    static void readingCanBeCancelled()
    {
        const auto reading = readBoards("32\n10", {.progress = [](double) { return false; }});
        QVERIFY(!reading && reading.error().topic == Diagnostic::Topic::Cancelled);
    }
};

int core_reading_test(int argc, char** argv)
{
    return runTests<ReadingTest>(argc, argv);
}

#include "reading_test.moc"
