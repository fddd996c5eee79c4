#include "core/maze/border.h"
#include "core/maze/generators/generators.h"
#include "core/maze/generators/recipe.h"
#include "core/support/messages.h"
#include "tests/bench/measure.h"
#include "ui/editor/board/grid_view.h"
#include "ui/editor/model/preferences.h"
#include "ui/editor/tab_view.h"
#include "ui/editor/tools/board_editor.h"
#include "ui/paint/board_painter.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

// The real main window on a 1920×1080 display: latency, repainting, memory and the time to start.

using namespace gridwright;
using namespace gridwright::bench;

namespace {

constexpr int largest = 4096;

Maze mazeOf(int side, int loopPercent = 0)
{
    Random random(1);
    return generateMaze({side, side}, mazeGenerators().front(), loopPercent, random).value();
}

class Session : public QObject {
public:
    explicit Session(Maze maze)
    {
        m_window.setGeometry(0, 0, 1920, 1080);
        m_window.show();
        if (!QTest::qWaitForWindowExposed(&m_window))
            qFatal("the window did not appear");
        m_window.tabs().workspace().addBoard(std::move(maze));
        view().viewport()->installEventFilter(this);
        awaitAnalysis();
    }

    ~Session() override { QSettings().clear(); }
    Q_DISABLE_COPY_MOVE(Session)

    TabPage& page() const { return m_window.tabs().page(); }
    GridView& view() const { return page().view(); }
    void zoomTo(double cellSize) const { view().zoomBy(cellSize / view().camera().cellSize); }

    void show(std::initializer_list<bool Overlays::*> flags) const
    {
        page().tab().preferences().change([flags](Preferences::Values& values) {
            for (bool Overlays::* flag : flags)
                values.overlays.*flag = true;
        });
    }

    void awaitAnalysis() const
    {
        if (!QTest::qWaitFor([this] { return page().tab().editor().analysis().result() != nullptr; }, 60'000))
            qFatal("the analysis did not arrive");
        QTest::qWait(20);
    }

    /// Draws strokes, with pauses in which the analysis starts or ends. Returns each event's time to its
    /// frame.
    std::vector<double> draw(int strokes)
    {
        std::vector<double> times;
        Random random(1);
        for (int stroke = 0; stroke < strokes; ++stroke) {
            QPoint at = view().viewport()->mapTo(&m_window, view().viewport()->rect().center());
            at += {random.below(600) - 400, random.below(500) - 300};
            const QPoint step = stroke % 2 == 0 ? QPoint(20, 0) : QPoint(0, 20);
            times.push_back(timeToFrame(QTest::MouseMove, at));
            times.push_back(timeToFrame(QTest::MousePress, at));
            for (int i = 0; i < 7; ++i)
                times.push_back(timeToFrame(QTest::MouseMove, at += step));
            times.push_back(timeToFrame(QTest::MouseRelease, at));
            if (stroke % 20 == 19)
                awaitAnalysis();
            else if (stroke % 5 == 4)
                QTest::qWait(150);
        }
        return times;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_isPainted = m_isPainted || event->type() == QEvent::Paint;
        return false;
    }

private:
    double timeToFrame(QTest::MouseAction action, QPoint at)
    {
        m_isPainted = false;
        return millisecondsOf([&] {
            QTest::mouseEvent(action, m_window.windowHandle(),
                              action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {}, at);
            // The view asks for its repaint on one turn of the event loop, and is painted on the next.
            // An event beside the maze paints nothing, and must not be waited for.
            for (int turn = 0; turn < 2 || (!m_isPainted && turn < 1000); ++turn)
                QCoreApplication::processEvents();
        });
    }

    MainWindow m_window;
    bool m_isPainted = false;
};

void measureLatency()
{
    printHead({"Mouse event to frame", "64², median ms", "p99", "4096², median ms", "p99",
               "p99 against median", "p99 against 64²"});
    for (const int cellSize : {14, 26, 48}) {
        std::vector<std::vector<double>> times;
        for (const int side : {64, largest}) {
            Session session(mazeOf(side));
            session.zoomTo(cellSize);
            times.push_back(session.draw(100));
        }
        printRow({std::to_string(cellSize) + " pixels a cell", fixed(percentile(times[0], 0.5)),
                  fixed(percentile(times[0], 0.99)), fixed(percentile(times[1], 0.5)),
                  fixed(percentile(times[1], 0.99)),
                  fixed(percentile(times[1], 0.99) / percentile(times[1], 0.5), 2),
                  fixed(percentile(times[1], 0.99) / percentile(times[0], 0.99), 2)});
    }
}

void measureOtherGrids()
{
    printHead({"Mouse event to frame, 250,000 cells", "Fitted, median ms", "p99", "14 pixels a cell", "p99",
               "48 pixels a cell", "p99"});
    for (const GridKind& grid : allGrids()) {
        Random random(1);
        const Maze maze =
            makeMaze(borderedMazeOn(grid, grid.isRound() ? Size{283, 283} : Size{500, 500}).value(), {},
                     random)
                .value();
        std::vector<std::string> row{std::string(grid.name)};
        for (const int cellSize : {0, 14, 48}) {
            Session session(maze);
            if (cellSize > 0)
                session.zoomTo(cellSize);
            QTest::qWait(50);
            const std::vector<double> times = session.draw(40);
            row.insert(row.end(), {fixed(percentile(times, 0.5)), fixed(percentile(times, 0.99))});
        }
        printRow(row);
    }
}

/// The peer: each pixel is ink or paper by one wall of the cell under it.
void fillScanlines(QImage& image, const Maze& maze, const Viewport& camera)
{
    std::vector<int> columns(static_cast<std::size_t>(image.width()));
    for (int x = 0; int& column : columns)
        column = maze.cells().nearestTo(cellAt(camera.toBoard(QPoint(x++, 0)))).x;
    for (int y = 0; y < image.height(); ++y) {
        const int row = maze.cells().nearestTo(cellAt(camera.toBoard(QPoint(0, y)))).y;
        auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (const int column : columns)
            *pixel++ = maze.has({{column, row}, Line::Up}) ? 0xFF000000 : 0xFFFFFFFF;
    }
}

void measureRepaint()
{
    printHead(
        {"Full repaint of 4096²", "Worst zoom, pixels a cell", "ms", "Plain scanline fill, ms", "Ratio"});
    const Session session(mazeOf(largest));
    QImage image(session.view().viewport()->size(), QImage::Format_RGB32);
    for (const std::string name : {"Graph and codes", "With route and distances too"}) {
        std::tuple<double, double, double> worst;
        for (session.view().fit(); session.view().camera().cellSize < 200; session.view().zoomBy(1.08)) {
            QCoreApplication::processEvents();
            const Viewport& camera = session.view().camera();
            const double time = medianMilliseconds(7, [&] { session.view().viewport()->repaint(); });
            const double plain = medianMilliseconds(
                3, [&] { fillScanlines(image, session.page().tab().editor().as<Maze>(), camera); });
            worst = std::max(worst, {time, camera.cellSize, plain});
        }
        const auto [time, cellSize, plain] = worst;
        printRow({name, fixed(cellSize), fixed(time), fixed(plain), fixed(time / plain)});
        session.show({&Overlays::route, &Overlays::distances});
    }
}

void measureMemory(int side)
{
    Session session(mazeOf(side, 100));
    session.show({&Overlays::route, &Overlays::regions});
    session.zoomTo(20);
    session.draw(1000);
    printRow(
        {std::to_string(side) + "², open, with route and regions", fixed(peakMebibytes() * 1.048576, 0)});
}

/// Strokes in a maze whose marks lie around the middle of the view, or in the same maze with none.
void measureMarks(const QString& sort)
{
    Maze maze = mazeOf(largest);
    for (const Cell cell : cellsOf({1000, sort == "None" ? 0 : 1000}).movedBy({1548, 1548}))
        maze.marks().floors.set(cell, {.painted = sort == "Paint", .dot = sort == "Dots"});
    Session session(std::move(maze));
    session.zoomTo(26);
    const std::vector<double> walls = session.draw(40);
    session.page().tab().editor().chooseTool("paint");
    const std::vector<double> paint = session.draw(40);
    printRow({sort.toStdString(), fixed(percentile(walls, 0.5)), fixed(percentile(walls, 0.99)),
              fixed(percentile(paint, 0.5)), fixed(percentile(paint, 0.99)),
              fixed(peakMebibytes() * 1.048576, 0)});
}

void runChild(const QString& program, const QStringList& arguments)
{
    if (QProcess::execute(program, arguments) != 0)
        qFatal("%s failed", qPrintable(program));
}

void measureStart()
{
    printHead({"Start to first frame", "Gridwright, ms", "Empty window, ms", "Ratio"});
    for (const QString screen : {"The start page", "The editor"}) {
        std::vector<double> ours;
        std::vector<double> empty;
        for (int run = 0; run < 21; ++run) {
            ours.push_back(millisecondsOf(
                [&] { runChild(QCoreApplication::applicationDirPath() + "/bench_full_window", {screen}); }));
            empty.push_back(millisecondsOf(
                [] { runChild(QCoreApplication::applicationDirPath() + "/bench_empty_window", {}); }));
        }
        printRow({screen.toStdString(), fixed(percentile(ours, 0.5), 0), fixed(percentile(empty, 0.5), 0),
                  fixed(percentile(ours, 0.5) / percentile(empty, 0.5), 2)});
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    installTranslations();
    const QStringList parts = QApplication::arguments().mid(1);
    if (parts.startsWith("memory-of")) {
        measureMemory(parts.last().toInt());
        return 0;
    }

    if (parts.startsWith("marks-of")) {
        measureMarks(parts.last());
        return 0;
    }

    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    const auto isWanted = [&parts](const char* part) { return parts.isEmpty() || parts.contains(part); };
    if (isWanted("start"))
        measureStart();
    if (isWanted("latency"))
        measureLatency();
    if (isWanted("grids"))
        measureOtherGrids();
    if (isWanted("repaint"))
        measureRepaint();
    if (isWanted("marks")) {
        printHead({"A million marks in 4096²", "Drawing walls, median ms", "p99", "Painting, median ms",
                   "p99", "Peak MB"});
        for (const char* sort : {"None", "Paint", "Dots"})
            runChild(QApplication::applicationFilePath(), {"marks-of", sort});
    }
    if (isWanted("memory")) {
        printHead({"Peak memory after 1,000 strokes", "MB"});
        for (const int side : {64, largest})
            runChild(QApplication::applicationFilePath(), {"memory-of", QString::number(side)});
    }
    return 0;
}
