#include "core/analysis.h"
#include "core/grid/random.h"
#include "core/maze/border.h"
#include "core/maze/graph.h"
#include "tests/support/editor.h"
#include "tests/support/run_tests.h"
#include "ui/editor/tools/board_editor.h"
#include "ui/paint/theme.h"

#include <QScreen>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// A corridor from a0 over b0 and b1 to c1, the dead end a1, and c0 shut off.
const char* const corridor = "3132 3012 1110";

/// In grey levels.
int largestDifference(const QImage& one, const QImage& other)
{
    const QImage a = one.convertToFormat(QImage::Format_Grayscale8);
    const QImage b = other.convertToFormat(QImage::Format_Grayscale8);
    int largest = a.size() == b.size() ? 0 : 255;
    for (int y = 0; y < a.height() && largest < 255; ++y) {
        const uchar* rowA = a.constScanLine(y);
        const uchar* rowB = b.constScanLine(y);
        for (int x = 0, width = a.width(); x < width; ++x)
            largest = std::max(largest, std::abs(rowA[x] - rowB[x]));
    }
    return largest;
}

} // namespace

class MazeAnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theVerdictFollowsEveryEditAtOnce()
    {
        const Editor editor;
        QCOMPARE(editor.verdict(), "Perfect maze");
        editor.click({2, 0.5});
        QCOMPARE(editor.verdict(), "1 loop, all cells reachable");
        editor.click({1, 0.5});
        QCOMPARE(editor.verdict(), "1 loop, 34 unreachable cells");
    }

    static void overlaysShowOnTheBoard()
    {
        const Editor editor(corridor);
        const Theme& theme = Theme::light();
        editor.key(Qt::Key_G);
        editor.key(Qt::Key_R, Qt::ShiftModifier);
        QCOMPARE(editor.colourAt({1.5, 1}), theme.route);
        QVERIFY(editor.colourAt({0.9, 1.5}) != theme.route);
        editor.key(Qt::Key_E, Qt::ShiftModifier);
        QCOMPARE(editor.colourAt({0.5, 1.5}), theme.troubleText);

        editor.key(Qt::Key_D, Qt::ShiftModifier);
        QVERIFY(editor.part<QWidget>("legend").isVisible());
        QCOMPARE(editor.colourAt({0.2, 0.8}).rgb(), theme.heatAt(0).rgb());
        QCOMPARE(editor.colourAt({2.2, 1.8}).rgb(), theme.heatAt(1).rgb());
        QCOMPARE(editor.colourAt({2.2, 0.8}), theme.paper);

        editor.key(Qt::Key_G, Qt::ShiftModifier);
        QVERIFY(!editor.part<QWidget>("legend").isVisible());
        QCOMPARE(editor.colourAt({0.2, 0.8}), editor.colourAt({2.2, 1.8}));
        QVERIFY(editor.colourAt({0.2, 0.8}) != editor.colourAt({2.2, 0.8}));
    }

    static void theStartAndTheGoalCanBeDragged()
    {
        const Editor editor(corridor);
        const QLabel& details = editor.part<QLabel>("verdictDetails");
        editor.key(Qt::Key_R, Qt::ShiftModifier);
        editor.press({0.5, 0.5});
        editor.moveTo({1.5, 1.5});
        QVERIFY(details.text().startsWith("route of 1 step,"));
        editor.release({1.5, 1.5});
        editor.drag({{2.5, 1.5}, {2.5, 0.5}});
        QVERIFY(details.text().startsWith("no route"));
        QCOMPARE(editor.rows(), corridor);
    }

    static void aWalkIsStoppedByWallsAndMeasuredAgainstTheRoute()
    {
        const Editor editor(corridor);
        editor.key(Qt::Key_A);
        editor.key(Qt::Key_Up);
        QCOMPARE(editor.remark(), "0 steps so far. The shortest route has 3. A wall is in the way.");
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Up, Qt::Key_Left, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left})
            editor.key(key);
        QCOMPARE(editor.remark(), "You reached the goal in 5 steps. The shortest route has 3.");
        editor.clickButton("Start Again");
        editor.click({2.5, 0.5});
        QVERIFY(editor.view().scene().walker == (Cell{1, 0}));
        editor.click({1.5, 1.5});
        editor.click({2.5, 1.5});
        QCOMPARE(editor.remark(), "You reached the goal in 3 steps. No route is shorter.");
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.remark(), "");
        QVERIFY(!editor.document().isModified());
    }

    static void aLargeMazeNeverShowsAStaleResult()
    {
        const Editor editor;
        editor.workspace().addBoard(borderedMaze({300, 300}));
        QTRY_COMPARE(editor.verdict().replace("89,", "89"), "89401 loops, all cells reachable");
        editor.key(Qt::Key_Up);
        editor.key(Qt::Key_R);
        QCOMPARE(editor.verdict(), "Analysing…");
        QVERIFY(!editor.view().scene().analysis);

        // Edits that come while the worker runs must not be answered by its result.
        connect(&editor.tab().editor(), &BoardEditor::changed, &editor.view(), [&editor] {
            if (const Analysis* analysis = editor.view().scene().analysis)
                QCOMPARE(std::get<MazeAnalysis>(analysis->facts).edges,
                         EdgeIndex(editor.tab().editor().as<Maze>()).count());
        });
        QTimer edits;
        edits.callOnTimeout([&editor, &edits] {
            editor.key(Qt::Key_Up);
            editor.key(Qt::Key_R);
            // The pauses straddle the moment at which the analysis starts.
            edits.interval() < 146 ? edits.start(edits.interval() + 4) : edits.stop();
        });
        edits.start(110);
        QTRY_COMPARE_WITH_TIMEOUT(editor.verdict().replace("89,", "89"), "89390 loops, all cells reachable",
                                  60'000);
        editor.tab().editor().disconnect(&editor.view());
    }

    static void zoomedOutViewsShowWallsRouteAndRegions()
    {
        Maze maze = borderedMaze({2000, 2000});
        maze.plane(Line::Up).fill({{1000, 0}, {1000, 1999}}, true);
        maze.marks().goals = {{500, 0}};
        maze.marks().start = {500, 1999};
        const Editor editor;
        editor.workspace().addBoard(maze);
        editor.key(Qt::Key_R, Qt::ShiftModifier);
        editor.key(Qt::Key_G, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(editor.view().scene().analysis, 30'000);
        const QImage image = editor.view().viewport()->grab().toImage();
        QList<QRgb> colours;
        for (QPoint at = editor.pixelOf({100, 1000}); at.x() < editor.pixelOf({1900, 1000}).x(); ++at.rx()) {
            if (!colours.endsWith(image.pixel(at)))
                colours << image.pixel(at);
        }
        const Theme& theme = Theme::light();
        QCOMPARE(colours.size(), 5);
        QCOMPARE(colours[0], theme.regionColour(0).rgb());
        QCOMPARE(colours[1], theme.route.rgb());
        // The wall shades whichever region its pixel falls in.
        const auto isShadeOf = [wall = colours[3]](QRgb ground) {
            return qRed(wall) < qRed(ground) && qGreen(wall) < qGreen(ground) && qBlue(wall) < qBlue(ground);
        };
        QVERIFY(isShadeOf(colours[2]) || isShadeOf(colours[4]));
        QCOMPARE(colours[4], theme.regionColour(1).rgb());
    }

    static void aRouteThroughTinyCellsIsUnbrokenAndPaintShows()
    {
        Maze maze = borderedMaze({200, 200});
        maze.marks().start = {0, 100};
        maze.marks().goals = {{199, 100}};
        for (const Cell cell : cellsOf({200, 90}))
            maze.marks().floors.set(cell, {.painted = true});
        const Editor editor;
        editor.workspace().addBoard(maze);
        editor.key(Qt::Key_R, Qt::ShiftModifier);
        editor.view().zoomBy(1.5 / editor.view().camera().cellSize);
        QVERIFY(editor.view().camera().cellSize < 2);
        const QImage image = editor.view().viewport()->grab().toImage();
        for (QPoint at = editor.pixelOf({60, 100}); at.x() < editor.pixelOf({140, 100}).x(); ++at.rx()) {
            const auto isRoute = [&](int down) {
                return image.pixel(at + QPoint(0, down)) == Theme::light().route.rgb();
            };
            QVERIFY(std::ranges::any_of(std::array{-2, -1, 0, 1}, isRoute));
        }
        QVERIFY(editor.colourAt({100, 60}).lightness() < editor.colourAt({100, 140}).lightness());
    }

    static void repaintingOnlyWhatChangedLeavesNoTrace()
    {
        const Editor editor;
        editor.workspace().addBoard(borderedMaze({150, 150}));
        editor.trigger("showMinimap");
        Random random(1);
        for (const double cellSize : {1.5, 5.0, 14.0, 25.0, 60.0}) {
            editor.view().zoomBy(cellSize / editor.view().camera().cellSize);
            const auto anyPoint = [&] {
                return QPointF(75, 75) + QPointF(random.below(200) - 100, random.below(200) - 100) / cellSize;
            };
            for (const Qt::Key key : {Qt::Key_W, Qt::Key_O, Qt::Key_E, Qt::Key_V, Qt::Key_M, Qt::Key_C}) {
                editor.key(key);
                editor.drag({anyPoint(), anyPoint(), anyPoint()});
                editor.moveTo(anyPoint());
                editor.key(key == Qt::Key_O ? Qt::Key_U : Qt::Key_Left);
                editor.key(Qt::Key_Z, key == Qt::Key_E ? Qt::ControlModifier : Qt::NoModifier);
                QCoreApplication::processEvents();
                QWidget& board = *editor.view().viewport();
                const QImage screen = editor.window()
                                          .screen()
                                          ->grabWindow(editor.window().winId())
                                          .toImage()
                                          .copy(QRect(board.mapTo(&editor.window(), QPoint()), board.size()));
                QCOMPARE(largestDifference(screen, board.grab().toImage()) / 32, 0);
            }
        }
    }

    static void theMinimapComesWithZoomAndPans()
    {
        const Editor editor;
        editor.workspace().addBoard(borderedMaze({200, 200}));
        auto& minimap = editor.part<QWidget>("minimap");
        QVERIFY(!minimap.isVisible());
        for (int i = 0; i < 5; ++i)
            editor.key(Qt::Key_Plus, Qt::ControlModifier);
        QVERIFY(minimap.isVisible());
        QTest::mouseClick(&minimap, Qt::LeftButton, {}, QPoint(minimap.width() / 4, minimap.height() / 4));
        const QPointF middle = editor.view().camera().toBoard(editor.view().viewport()->rect().center());
        QVERIFY((middle - QPointF(48, 152)).manhattanLength() < 6);
        QVERIFY(!editor.document().isModified());
        editor.key(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(!minimap.isVisible());
    }
};

int ui_maze_analysis_test(int argc, char** argv)
{
    return runTests<MazeAnalysisTest>(argc, argv);
}

#include "maze_analysis_test.moc"
