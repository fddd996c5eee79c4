#include "core/maze/analysis.h"
#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/entrances.h"
#include "tests/support/editor.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"
#include "ui/editor/panels/side_panel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QSpinBox>
#include <QToolBar>

using namespace gridwright;
using namespace gridwright::test;

namespace {

const char* const emptyRoom = "311112 200002 200002 200002 111110";

const Maze& mazeOf(const Editor& editor)
{
    return std::get<Maze>(editor.document().board());
}

/// Lines up a dialog in which these choices are taken, each as the field's name and the choice's text.
void choose(Editor& editor, const QMap<QString, QString>& choices)
{
    editor.onDialog([choices](QWidget& dialog) {
        for (const auto& [name, text] : choices.asKeyValueRange()) {
            if (auto* choice = dialog.findChild<QComboBox*>(name)) {
                QVERIFY2(choice->findText(text) >= 0, qPrintable(text));
                choice->setCurrentText(text);
            } else if (auto* number = dialog.findChild<QSpinBox*>(name)) {
                number->setValue(text.toInt());
            } else {
                QTest::keyClicks(dialog.findChild<QLineEdit*>(name), text);
            }
        }
        Editor::acceptWhenReady(dialog);
    });
}

QStringList labelledButtons(const Editor& editor)
{
    QStringList labels;
    for (const QToolBar* bar : editor.window().findChildren<QToolBar*>()) {
        for (const QAction* action : bar->isVisible() ? bar->actions() : QList<QAction*>()) {
            if (action->isVisible() && !action->icon().isNull())
                labels << action->iconText();
        }
    }
    return labels;
}

int pagesOf(const QString& path)
{
    return static_cast<int>(contentOf(path).count("/Type /Page\n"));
}

} // namespace

class DesignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:

    static void theFirstRunLeadsToAHeartOnPaper()
    {
        Editor editor;
        editor.window().start({});
        editor.settle();
        QVERIFY(!editor.view().isVisible());
        choose(editor, {{"shape", "heart"}});
        editor.clickButton("Make a maze to print");
        QVERIFY(editor.view().isVisible() && editor.tab().isInWallsView());
        QVERIFY(mazeOf(editor).solidCount() > 50 && doorsOf(mazeOf(editor)).in
                && doorsOf(mazeOf(editor)).out);
        QCOMPARE(editor.part<QLabel>("grade").text(), "Easy");

        choose(editor, {{"type", "PDF"}, {"solution", "the puzzle and its solution"}});
        editor.chooseFile("heart");
        editor.key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(pagesOf(editor.folder.path("heart.pdf")), 2);
        choose(editor, {{"type", "PNG"}, {"solution", "the puzzle and its solution"}});
        editor.chooseFile("heart");
        editor.key(Qt::Key_E, Qt::ControlModifier);
        const QImage solution(editor.folder.path("heart-solution.png"));
        QVERIFY(!solution.isNull() && solution != QImage(editor.folder.path("heart.png")));

        editor.restart();
        editor.window().start({});
        editor.settle();
        editor.onDialog(Editor::acceptWhenReady);
        editor.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(editor.tab().isInWallsView() && mazeOf(editor).solidCount() > 50);
    }

    static void everyShowpieceHasALongRoute()
    {
        const Editor editor;
        for (const Showpiece& showpiece : showpieces()) {
            editor.trigger("showpiece-" + showpiece.id);
            QVERIFY(editor.tab().isInWallsView() && analyze(mazeOf(editor)).value().routeSteps > 20);
        }
    }

    static void theViewOfWallsAndRouteSpeaksOfNoCodes()
    {
        const Editor editor(emptyRoom);
        editor.clickButton("Walls and Route");
        const Overlays shown = editor.view().scene().overlays;
        QVERIFY(!shown.codes && !shown.labels && !shown.answer && shown.route);
        QVERIFY(labelledButtons(editor).join(',').contains(
            "Wall,Corner,Select,Room,Carve,Eraser,Solid,Start and Goal"));
        for (const Notice* notice : editor.page().findChildren<Notice*>())
            QCOMPARE(notice->text(), "");
        editor.moveTo({2, 1.5});
        QCOMPARE(editor.hint(), "Click to add a wall here, or drag to draw more.");
        editor.key(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(!editor.part<SidePanel>().isVisible());
        editor.key(Qt::Key_F6);
        QVERIFY(editor.part<SidePanel>().isVisible() && !editor.tab().isInWallsView());
        editor.trigger("examples/maze-4x3.txt");
        QVERIFY(!editor.tab().isInWallsView());
    }

    static void carvingCutsEntrancesAndFillingLeavesThem()
    {
        const Editor editor(emptyRoom);
        editor.key(Qt::Key_F3);
        editor.key(Qt::Key_V);
        editor.drag({{0.5, 1.5}, {-0.2, 1.5}});
        QCOMPARE(borderGaps(mazeOf(editor)), 0);
        editor.drag({{-0.6, 2.5}, {2.5, 2.5}, {2.5, 4.7}});
        QCOMPARE(editor.part<QLabel>("routeFigures").text().section(',', 0, 0), "The route has 3 steps");
        editor.trigger("fillWalls");
        QCOMPARE(borderGaps(mazeOf(editor)), 2);
        QCOMPARE(editor.part<QLabel>("grade").text(), "No route");
        editor.clickButton("Connect All Regions");
        QCOMPARE(editor.verdict(), "Perfect maze");
    }

    static void oneToolPlacesAndMovesBothEnds()
    {
        const Editor editor(emptyRoom);
        editor.key(Qt::Key_T);
        editor.click({0.5, 1.5});
        editor.click({3.5, 2.5});
        editor.drag({{0.5, 1.5}, {1.5, 0.5}});
        QCOMPARE(mazeOf(editor).marks().start, Cell(1, 0));
        QVERIFY(mazeOf(editor).marks().goals == std::set<Cell>({{3, 2}}));
        editor.click({3.5, 2.5}, Qt::RightButton);
        QVERIFY(mazeOf(editor).marks().goals.empty());
    }

    static void generatingInTheDesignViewGivesAWayIn()
    {
        Editor editor(emptyRoom);
        editor.key(Qt::Key_F3);
        editor.onDialog(Editor::acceptWhenReady);
        editor.clickButton("generateMaze");
        QCOMPARE(borderGaps(mazeOf(editor)), 2);
    }

    static void aNameIsMadeHarderInOneStep()
    {
        Editor editor;
        choose(editor, {{"shape", "words, such as a name"}, {"words", "OLA"}, {"seed", "1"}});
        editor.key(Qt::Key_N, Qt::ControlModifier);
        const Maze before = mazeOf(editor);
        QVERIFY(before.size().width > 2 * before.size().height && analyze(before).value().isPerfect());
        editor.clickButton("Make Harder");
        QVERIFY(analyze(mazeOf(editor)).value().figures.difficulty()
                > analyze(before).value().figures.difficulty());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(mazeOf(editor) == before);
    }

    static void theChecklistFollowsEachEdit()
    {
        Editor editor;
        editor.open("a.num", runLine("generate maze --contest --seed 1 --to mms").out.toUtf8());
        QCOMPARE(editor.part<QLabel>("contestSummary").text(), "All contest rules are kept");
        QCOMPARE(goalsOf(mazeOf(editor)).size(), 4);
        const QColor usual = editor.colourAt({1, 0.5});
        editor.click({1, 0.5});
        editor.moveTo({5.5, 5.5});
        QVERIFY(editor.part<QLabel>("start-walls").property("trouble").toBool());
        QVERIFY(editor.colourAt({1, 0.5}) != usual
                && editor.colourAt({1, 0.5}).red() > editor.colourAt({1, 0.5}).blue() + 50);
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.document().isModified());
    }

    static void anExtensionThatCannotBeWrittenIsAQuestion()
    {
        Editor editor;
        editor.chooseFile("mine.docx");
        editor.answer("Another Name…");
        editor.chooseFile("mine.tmx");
        editor.trigger("saveAs");
        QVERIFY(editor.questions.contains("cannot save a document as .docx")
                && !QFileInfo::exists(editor.folder.path("mine.docx")));
        QVERIFY(editor.folder.read("mine.tmx").contains("<map ")
                && !QImage(editor.folder.path("gridwright-tiles.png")).isNull());
    }

    static void aMapsSolidTilesAreChosenInTheWindow()
    {
        Editor editor;
        editor.onDialog([](QWidget& dialog) {
            const auto* tiles = dialog.findChild<QListWidget*>();
            QTRY_COMPARE(tiles->count(), 3);
            tiles->item(1)->setCheckState(Qt::Checked);
            QTRY_VERIFY(dialog.findChild<QLabel*>("caption")->text() != " ");
            Editor::acceptWhenReady(dialog);
        });
        editor.open(
            "a.tmx",
            "<map orientation='orthogonal' width='4' height='2'><layer name='a'><data encoding='csv'>1,1,1,1,1,2,3,1</data></layer></map>");
        QCOMPARE(mazeOf(editor).solidCount(), 7);
    }

    static void aComparisonFollowsEachEdit()
    {
        Editor editor("312 222 110");
        editor.folder.write("other.txt", "332 202 110");
        editor.chooseFile("other.txt");
        editor.trigger("compare");
        QVERIFY(
            editor.part<QLabel>("changes").text().contains("1 wall opened, dotted in orange\n1 wall closed"));
        editor.click({1, 0.5});
        QVERIFY(editor.part<QLabel>("changes").text().contains("0 walls opened"));
        QVERIFY(editor.part<QLabel>("figures").text().contains(
            "Regions</td><td align='right'><b>2</b></td><td align='right'><b>1<"));
        editor.trigger("endActivity");
        editor.folder.write("larger.txt", exampleMaze);
        editor.chooseFile("larger.txt");
        editor.trigger("compare");
        QVERIFY(editor.banner().contains("2×2 against 7×5"));
    }

    static void aComparisonMarksEveryDifferenceInView()
    {
        for (const int side : {400, 60}) {
            Editor editor;
            Maze full = borderedMaze({side, side});
            setInnerWalls(full, full.cells(), true);
            editor.workspace().addBoard(full);
            editor.workspace()
                .addBoard(borderedMaze({side, side}))
                .setView(Preferences::MazeView::WallsAndRoute);
            editor.answer("OK");
            editor.trigger("compare");
            const QImage view = editor.view().viewport()->grab().toImage();
            for (const QPointF place : {QPointF(0.1, 0.1), {0.8, 0.1}, {0.1, 0.8}, {0.8, 0.8}}) {
                const QImage part = view.copy(QRect(editor.pixelOf(place * side), QSize(16, 16)));
                const std::span pixels(reinterpret_cast<const QRgb*>(part.constBits()), 16UL * 16);
                QVERIFY(std::ranges::count(pixels, Theme::light().trouble.rgb()) > 16);
            }
        }
    }

    static void aPictureLiesUnderTheGrid()
    {
        Editor editor(emptyRoom);
        QImage red(5, 4, QImage::Format_RGB32);
        red.fill(Qt::red);
        red.save(editor.folder.path("red.png"));
        editor.chooseFile("red.png");
        editor.onDialog(Editor::acceptWhenReady);
        editor.trigger("trace");
        QVERIFY(editor.colourAt({2.7, 1.7}).red() > editor.colourAt({2.7, 1.7}).blue() + 50);
        editor.trigger("trace");
        QCOMPARE(editor.colourAt({2.7, 1.7}), QColor(Qt::white));
    }

    static void aChildsNameIsNeverRefusedForItsGrade()
    {
        Editor editor;
        choose(editor, {{"shape", "words, such as a name"}, {"words", "Emma"}, {"seed", "0"}});
        editor.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(mazeOf(editor).solidCount() > 50 && doorsOf(mazeOf(editor)).out);
    }

    static void newEntrancesAreGapsThatCanBeMoved()
    {
        Editor editor;
        editor.onDialog(Editor::acceptWhenReady);
        editor.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(unmarkedEntrances(mazeOf(editor)));
    }
};

int ui_design_test(int argc, char** argv)
{
    return runTests<DesignTest>(argc, argv);
}

#include "design_test.moc"
