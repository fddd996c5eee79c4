#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/entrances.h"
#include "core/maze/graph.h"
#include "tests/support/editor.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"
#include "ui/editor/tools/stroke.h"
#include "ui/paint/board_painter.h"

#include <QClipboard>
#include <QToolButton>

using namespace gridwright;
using namespace gridwright::test;

namespace {

QPointF placeOf(Point point)
{
    return {point.x, point.y};
}

const Maze& openBlank(const Editor& editor, const char* grid, Size size, bool hasWalls = false)
{
    Maze maze = borderedMazeOn(*gridNamed(grid), size).value();
    setInnerWalls(maze, hasWalls);
    editor.workspace().addBoard(maze).setView(Preferences::MazeView::CodesAndGraph);
    editor.settle();
    return editor.tab().editor().as<Maze>();
}

QString answerOf(const Editor& editor)
{
    editor.trigger("copyAnswer");
    return QGuiApplication::clipboard()->text();
}

} // namespace

class OtherGridsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aClickChangesTheStringsAndTheAnswerAndIsUndone()
    {
        const Editor editor;
        const Maze& maze = openBlank(editor, "hexagons", {2, 2});
        QCOMPARE(editor.text(), "# hexagons\n752\n246\n451");
        editor.click(placeOf(maze.tiling()->curveOf({{0, 1}, Line::Third}).middle()));
        QCOMPARE(editor.text(), "# hexagons\n752\n646\n451");
        QCOMPARE(answerOf(editor), "a0 - a1; a0 - b0; b0 - b1; a1 - b1");
        editor.trigger("undo");
        QCOMPARE(editor.headline(), "5 edges");
    }

    static void aWobblyStrokeFollowsTheLineThatWasMeant_data()
    {
        QTest::addColumn<QString>("grid");
        for (const char* grid : {"hexagons", "triangles", "rings"})
            QTest::newRow(grid) << grid;
    }

    static void aWobblyStrokeFollowsTheLineThatWasMeant()
    {
        QFETCH(QString, grid);
        const Maze maze = borderedMazeOn(*gridNamed(grid.toStdString()), {12, 9}).value();
        std::vector<Wall> meant;
        for (int step = 1; step < 7; ++step) {
            if (grid == "hexagons")
                meant.insert(meant.end(), {{{step, 4}, Line::Right}, {{step, 4}, Line::Third}});
            else
                meant.push_back(grid == "rings" ? Wall{{step, 6}, Line::Right}
                                                : Wall{{step, step}, Line::Up});
        }
        for (int phase = 0; phase < 20; ++phase) {
            std::unique_ptr<WallPath> stroke;
            std::vector<Wall> drawn;
            for (std::size_t tenth = 1; tenth < 10 * meant.size(); ++tenth) {
                const Curve wall = maze.tiling()->curveOf(meant[tenth / 10]);
                const Curve along = wall.from.x < wall.to.x ? wall : wall.reversed();
                const QPointF at =
                    placeOf(along.at(static_cast<double>(tenth % 10) / 10)
                            + along.leftward() * (0.17 * std::sin(phase + static_cast<double>(tenth) / 3)));
                if (!stroke)
                    stroke = strokeFrom(maze, at, 0);
                std::ranges::copy(stroke->moveTo(at), std::back_inserter(drawn));
            }
            drawn.erase(std::ranges::unique(drawn).begin(), drawn.end());
            QVERIFY2(drawn == meant, qPrintable(QString::number(phase)));
        }
    }

    static void carvingCutsTheBorderAndGoesRoundARing()
    {
        const Editor editor;
        const Maze& maze = openBlank(editor, "rings", {3, 3}, true);
        editor.trigger("carve");
        const auto at = [&](Cell cell) { return centreOf(editor.document().board(), cell); };
        editor.drag({at({0, 3}), at({0, 2}), at({11, 2}), at({5, 1}), at({0, 0})});
        QCOMPARE(answerOf(editor), "a0 - f1; f1 - l2; a2 - l2");
        QCOMPARE(gapsOf(maze).size(), 1U);
    }

    static void theKeyboardReachesAllSixSidesAndWalks()
    {
        const Editor editor;
        openBlank(editor, "hexagons", {3, 3}, true);
        editor.trigger("carve");
        editor.key(Qt::Key_Right);
        editor.key(Qt::Key_Up, Qt::ShiftModifier);
        editor.key(Qt::Key_Up);
        editor.key(Qt::Key_Right);
        QCOMPARE(answerOf(editor), "a0 - b0; b0 - a1; a1 - b2; b2 - c2");
        editor.trigger("walk");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Up, Qt::Key_Up, Qt::Key_Right})
            editor.key(key);
        QVERIFY2(editor.remark().contains("reached the goal in 4 steps"), qPrintable(editor.remark()));
    }

    static void solidCellsMarksAndTheEraserWorkOnTriangles()
    {
        const Editor editor;
        const Maze& maze = openBlank(editor, "triangles", {4, 2}, true);
        const auto at = [&](Cell cell) { return centreOf(editor.document().board(), cell); };
        editor.trigger("solid");
        editor.click(at({1, 1}));
        editor.trigger("ends");
        editor.click(at({0, 0}));
        editor.click(at({3, 0}));
        editor.trigger("eraser");
        editor.drag({at({0, 0}), at({1, 0}), at({2, 0}), at({3, 0})});
        QVERIFY(maze.isSolid({1, 1}) && maze.solidCount() == 1);
        QCOMPARE(answerOf(editor), "a0 - b0; b0 - c0; c0 - d0");
        QVERIFY(maze.marks().start == Cell{} && maze.marks().goals.contains({3, 0}));
    }

    static void whatNeedsSquaresIsNotOffered()
    {
        const Editor editor;
        editor.trigger("select");
        openBlank(editor, "rings", {3, 3});
        for (const char* id : {"select", "room", "corner", "robot", "contestRules", "predict", "compare",
                               "resize", "copyAs-python", "topic-robot", "tiledCode4"})
            QVERIFY2(!editor.action(id).isVisible(), id);
        QVERIFY(editor.action("wall").isChecked());
        editor.trigger("topic-bfs");
        editor.trigger("lastStep");
        QCOMPARE(editor.tab().scene().notes->numbers.size(), 19U);
    }

    static void newMazeMakesARoundMazeThatEndsAtItsCentre()
    {
        Editor editor;
        editor.onDialog([](QWidget& dialog) {
            QTest::mouseClick(dialog.findChild<QToolButton*>("rings"), Qt::LeftButton);
            Editor::acceptWhenReady(dialog);
        });
        editor.trigger("newMaze");
        const auto& maze = editor.tab().editor().as<Maze>();
        QCOMPARE(maze.grid().name, "rings");
        QVERIFY(maze.marks().goals == std::set{Cell{}} && doorsOf(maze).in);
    }

    static void outlinesLieAlongTheGridAndArcsAreCurves()
    {
        const auto freeCells = [](const QString& options) {
            return runLine("answer - --names", runLine("generate maze --seed 1 " + options).out)
                       .out.count('-')
                   + 1;
        };
        QCOMPARE(freeCells("--grid triangles --shape triangle --size 16x8"), 64);
        QCOMPARE(freeCells("--grid triangles --shape hexagon --size 12x6"), 54);
        QCOMPARE(freeCells("--grid hexagons --shape hexagon --size 7x7"), 37);

        const Folder folder;
        const QString maze =
            folder.write("round.txt", runLine("generate maze --grid rings --size 4 --seed 1").out.toUtf8());
        QCOMPARE(runGridwright({"render", maze, "--plain", "-o", folder.path("round.svg")}).exitCode, 0);
        QVERIFY(folder.read("round.svg").count(" C") >= 24);
        for (const QStringList& call : {QStringList{"check", maze, maze},
                                        {"diff", maze, maze},
                                        {"analyze", maze, "--contest"},
                                        {"robot", maze, maze}})
            QVERIFY2(runGridwright(call).err.contains("needs squares"), qPrintable(call.first()));
    }
};

int ui_other_grids_test(int argc, char** argv)
{
    return runTests<OtherGridsTest>(argc, argv);
}

#include "other_grids_test.moc"
