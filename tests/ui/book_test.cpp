#include "core/maze/analysis.h"
#include "core/maze/border.h"
#include "core/maze/entrances.h"
#include "core/maze/shape.h"
#include "core/teach/puzzles.h"
#include "tests/support/editor.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"
#include "ui/book/book_pages.h"
#include "ui/book/book_plan.h"
#include "ui/book/pages_dialog.h"
#include "ui/book/puzzle_painter.h"
#include "ui/paint/masks.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPrinter>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

using namespace gridwright;
using namespace gridwright::test;

namespace {

void makeBook(Editor& editor, int count)
{
    editor.onDialog([count](QWidget& dialog) {
        dialog.findChild<QSpinBox*>("count")->setValue(count);
        dialog.findChild<QSpinBox*>("seed")->setValue(1);
        QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "Emily");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    editor.trigger("booklet");
}

QString wordsOfBook(const QString& path)
{
    return runProgram("pdftotext", {path, "-"}).out;
}

/// The parts of a shape's solid cells that do not reach its border.
std::size_t holesOf(const Maze& shape)
{
    const BitPlane body = bodyOf(shape);
    const Size around{shape.size().width + 2, shape.size().height + 2};
    const auto isOutside = [&](Cell cell) {
        return !shape.isFree(cell - Cell{1, 1}) || !body.test(cell - Cell{1, 1});
    };
    return cellOfEachPart(shapeOf(around, isOutside)).size() - 1;
}

Maze shapeOfWords(const QString& words)
{
    const Mask mask{.words = words};
    return shapeOfMask(mask, squareGrid(),
                       sizeForMask(mask, squareGrid(), heightForWords(words, squareGrid())))
        .value();
}

} // namespace

class BookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aBookRisesAndEndsWithItsKey()
    {
        Editor editor;
        makeBook(editor, 21);
        QCOMPARE(editor.document().count(), 21);
        QTRY_COMPARE(editor.part<QLabel>("bookHeading").text(), "A book of 24 pages");
        std::vector<Difficulty> grades;
        for (const Entry& entry : editor.document().entries())
            grades.push_back(gradeOfPuzzle(entry.board).value().value());
        QVERIFY(std::ranges::is_sorted(grades) && grades.front() < grades.back());

        editor.chooseFile("book");
        editor.clickButton("Save as PDF…");
        QVERIFY(editor.folder.read("book.pdf").contains("/FontFile2"));
        SKIP_UNLESS_LINUX();
        const QString text = wordsOfBook(editor.folder.path("book.pdf"));
        QCOMPARE(text.count('\f'), 24);
        for (const char* words : {"Fly the rocket to the planet.", "Emily", "Solutions"})
            QVERIFY2(text.contains(words), qPrintable(text));

        editor.chooseFile("book.gridwright");
        editor.trigger("save");
        QCOMPARE(runGridwright({"worksheet", "--plain", editor.folder.path("book.gridwright"), "-o",
                                editor.folder.path("again.pdf")})
                     .exitCode,
                 0);
        QCOMPARE(wordsOfBook(editor.folder.path("again.pdf")), text);
    }

    static void aPageIsMadeAgainMovedAndReplacedWithUndo()
    {
        Editor editor;
        makeBook(editor, 4);
        const QList<Entry> before = editor.document().entries();
        editor.key(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(editor.document().board() != before[0].board
                && sizeOf(editor.document().board()) == sizeOf(before[0].board));
        QCOMPARE(gradeOfPuzzle(editor.document().board()).value(), gradeOfPuzzle(before[0].board).value());
        editor.key(Qt::Key_Down, Qt::AltModifier);
        QVERIFY(editor.document().entries()[0] == before[1]
                && editor.document().entry().page == before[0].page);
        editor.paste(exampleSudoku);
        QVERIFY(editor.document().count() == 4 && editor.rows() == exampleSudoku
                && editor.document().entry().page == before[0].page);
        editor.trigger("addRook");
        QVERIFY(editor.document().design() == before[0].page.design);
        for (int step = 0; step < 4; ++step)
            editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.document().entries() == before);
    }

    static void theDesignIsUndoneAndSavedWithItsPictures()
    {
        Editor editor;
        makeBook(editor, 3);
        QImage picture(40, 30, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        QVERIFY(picture.save(editor.folder.path("own.png")));
        editor.document().setCurrentIndex(1);
        editor.onDialog([](QWidget& dialog) {
            dialog.findChild<QComboBox*>("paper")->setCurrentText("A5");
            dialog.findChild<QCheckBox*>("cover")->click();
            QTimer::singleShot(0, dialog.findChild<QPushButton*>("startPicture"), &QPushButton::click);
        });
        editor.chooseFile("own.png");
        editor.onDialog([](QWidget& dialog) {
            QTRY_COMPARE(dialog.findChild<QPushButton*>("startPicture")->text(), "Remove Start");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.clickButton("Design…");
        const BookDesign design = *editor.document().design();
        QVERIFY(design.paper.width == 148 && !design.hasCover && editor.document().currentIndex() == 1);
        const QImage page =
            imageOfPage(pagesOfBook({spanOf(editor.document().entries()), design}), 0, {200, 200}).value();
        QVERIFY(page.createMaskFromColor(QColor(Qt::magenta).rgb())
                != page.createMaskFromColor(qRgb(1, 2, 3)));

        editor.chooseFile("book.gridwright");
        editor.trigger("save");
        const QList<Entry> saved = editor.document().entries();
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.document().design()->hasCover);
        editor.open("copy.gridwright", editor.folder.read("book.gridwright"));
        QVERIFY(editor.document().entries() == saved && editor.page().documentPanel());
    }

    static void aMazeWithNoRouteIsNamedBeforePrinting()
    {
        Editor editor("332 222 110");
        editor.onDialog([](QWidget& dialog) {
            dialog.findChild<QComboBox*>("boards")->setCurrentText("Those of this document");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.trigger("booklet");
        QTRY_COMPARE(editor.part<QLabel>("pageFacts").text(),
                     "This maze has no route from the start to a goal.");
        editor.key(Qt::Key_P, Qt::ControlModifier);
        QVERIFY2(editor.banner().contains("Board 1: this maze has no route"), qPrintable(editor.banner()));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.document().design() && !editor.page().documentPanel());
    }

    static void passagesAreAsWideAsTheAgeNeeds()
    {
        using enum PageKind;
        for (const AgeGroup& age : allAgeGroups().first(3)) {
            BookPlan plan{designForChildren(), age, 8, {Squares, Shapes, Rings, Hexagons, Triangles}};
            plan.design.name = "Ян";
            plan.design.paper = {215.9, 279.4, 14, 10};
            const std::vector<Entry> entries = fillBook(plan).value();
            for (const Entry& entry : entries) {
                const Maze& maze = std::get<Maze>(entry.board);
                QVERIFY(analyze(maze).value().isPerfect());
                QVERIFY(passageWidthOf(maze, plan.design) >= age.passage);
                QVERIFY(std::min(maze.extent().width, maze.extent().height) * age.passage < 215.9 - 38);
            }
        }
    }

    static void aWideMazeTurnsItsPageAndNothingLiesInTheGutter()
    {
        const std::vector<Entry> entries{
            {borderedMaze({40, 10})}, {borderedMaze({20, 30})}, {borderedMaze({20, 30})}};
        const Pages pages = pagesOfBook({entries, {.paper = {200, 300, 10, 30}}});
        QVERIFY(pages.at(0).isTurned && !pages.at(1).isTurned);
        for (const auto& [index, left, right] : {std::tuple(1, 10, 160), {2, 40, 190}}) {
            const QImage page = imageOfPage(pages, index, {200, 300}).value();
            QRect ink;
            for (const Cell pixel : cellsOf({page.width(), page.height()}))
                ink |= qGray(page.pixel(pixel.x, pixel.y)) < 220 ? QRect(pixel.x, pixel.y, 1, 1) : QRect();
            QVERIFY(std::abs(ink.left() - left) <= 3 && std::abs(ink.right() - right) <= 3);
        }
    }

    static void aPrinterGetsUprightSheetsAndOnlyTheChosenPages()
    {
        SKIP_UNLESS_LINUX();
        const Folder folder;
        const std::vector<Entry> entries{{borderedMaze({5, 5})}, {borderedMaze({40, 10}), {"Wide"}}};
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(folder.path("a.pdf"));
        printer.setFromTo(2, 2);
        const BookDesign design{.paper = {148, 210}};
        loadPaper(printer, design.paper);
        QVERIFY(printPages(printer, pagesOfBook({entries, design})));
        QVERIFY(runProgram("pdfinfo", {folder.path("a.pdf")}).out.contains("420 x 595"));
        QCOMPARE(wordsOfBook(folder.path("a.pdf")).simplified().split(' ').size(), 3);
        QVERIFY(wordsOfBook(folder.path("a.pdf")).contains("2. Wide"));
    }

    static void figuresThatWouldHideEachOtherGiveWayToArrows()
    {
        Maze maze = borderedMaze({20, 20});
        setEntrances(maze, {{{{3, 19}, Direction::Up}, {{15, 19}, Direction::Up}}});
        QCOMPARE(placePuzzle(maze, bodyOf(Paper()), true).figures.size(), 2);
        setEntrances(maze, {{{{3, 19}, Direction::Up}, {{4, 19}, Direction::Up}}});
        QVERIFY(placePuzzle(maze, bodyOf(Paper()), true).figures.isEmpty());
    }

    static void lettersKeepTheirHolesAndDots()
    {
        QCOMPARE(holesOf(shapeOfWords("Bob")), 4);
        QCOMPARE(holesOf(shapeOfWords("Вова")), 6);
        const Maze name = shapeOfWords("il");
        const BitPlane body = bodyOf(name);
        QCOMPARE(cellOfEachPart(shapeOf(name.size(), [&body](Cell cell) { return body.test(cell); })).size(),
                 3);
        QVERIFY(shapeOfWords("Alexandra").size().height > 2 * shapeOfWords("Alex").size().height - 4);
        QVERIFY(shapeOfMask({.words = "Emily"}, squareGrid(), {20, 8})
                    .error()
                    .message.english()
                    .contains("to be read"));
    }
};

int ui_book_test(int argc, char** argv)
{
    return runTests<BookTest>(argc, argv);
}

#include "book_test.moc"
