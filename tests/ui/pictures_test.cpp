#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/files/images.h"
#include "core/maze/border.h"
#include "core/maze/generators/recipe.h"
#include "core/support/messages.h"
#include "tests/support/boards.h"
#include "tests/support/editor.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"
#include "ui/editor/dialogs/picture_view.h"

#include <QBuffer>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace {

Maze picturedMaze(Size size, Random& random)
{
    Maze maze = makeMaze(borderedMaze(size),
                         {.loopPercent = random.below(2) * 8, .entrances = Entrances::Opposite}, random)
                    .value();
    maze.marks() = {};
    return maze;
}

QImage plainDrawing(const Maze& maze, int wall, int pitch, int margin, QColor ink = Qt::black,
                    QColor paper = Qt::white)
{
    QImage image(QSize(maze.size().width, maze.size().height) * pitch + QSize(1, 1) * (wall + 2 * margin),
                 QImage::Format_RGB32);
    image.fill(paper);
    QPainter painter(&image);
    for (const Cell corner : cellsOf(maze.corners())) {
        const QPoint post(margin + corner.x * pitch, margin + (maze.size().height - corner.y) * pitch);
        painter.fillRect(QRect(post, QSize(maze.has({corner, Line::Right}) ? pitch + wall : wall, wall)),
                         ink);
        if (maze.has({corner, Line::Up}))
            painter.fillRect(post.x(), post.y() - pitch, wall, pitch, ink);
    }
    return image;
}

QImage smoothlyScaled(const QImage& image, QSize size)
{
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QByteArray bytesOfImage(const QImage& image, const char* format = "PNG", int quality = -1)
{
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

/// Recolours, scales, blurs, frames and compresses a maze's picture, each at random.
QByteArray spoiltPicture(const Maze& maze, Random& random)
{
    const auto colour = [&random](int least, int range) {
        return QColor(least + random.below(range), least + random.below(range), least + random.below(range));
    };
    const int pitch = 8 + random.below(10);
    const int wall = random.below(5) == 0 ? pitch / 2 : 1 + random.below(3);
    const bool isFramed = random.below(4) == 0;
    const bool isColoured = random.below(2) == 0;
    QImage image =
        plainDrawing(maze, wall, pitch, isFramed ? 4 + random.below(20) : random.below(2) * random.below(20),
                     isColoured ? colour(0, 150) : Qt::black, isColoured ? colour(215, 41) : Qt::white);
    if (isFramed) {
        const int frame = 2 + random.below(14);
        QImage framed(image.size() + QSize(2, 2) * frame, QImage::Format_RGB32);
        framed.fill(colour(20, 120));
        QPainter(&framed).drawImage(frame, frame, image);
        image = framed;
    }
    if (random.below(4) > 0)
        image = smoothlyScaled(image, image.size() * (0.65 + random.below(85) / 100.0));
    if (random.below(3) == 0)
        image = smoothlyScaled(smoothlyScaled(image, image.size() * 0.8), image.size());
    return random.below(2) == 0 ? bytesOfImage(image, "BMP")
                                : bytesOfImage(image, "JPEG", 55 + random.below(40));
}

Result<Maze> mazeInPicture(const QByteArray& bytes)
{
    const Result<Reading> reading = readText(bytes.toStdString());
    return reading ? Result<Maze>(std::get<Maze>(reading->entries.front().board)) : failure(reading);
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aSpoiltPictureIsReadRightOrNotAtAll()
    {
        int read = 0;
        QStringList misread;
        for (int seed = 0; seed < 1000; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            const Maze maze = picturedMaze({4 + random.below(13), 4 + random.below(13)}, random);
            const QByteArray bytes = spoiltPicture(maze, random);
            const Result<Maze> found = mazeInPicture(bytes);
            read += found ? 1 : 0;
            if (found && *found != maze)
                misread << QString::number(seed);
        }
        QCOMPARE(misread.join(' '), "");
        QCOMPARE_GE(read, 950);
    }

    static void halfAWallIsRefusedWithItsPlace()
    {
        Random random(1);
        Maze maze = picturedMaze({8, 8}, random);
        maze.set({{3, 7}, Line::Up}, false);
        QImage image = plainDrawing(maze, 2, 20, 0);
        QPainter(&image).fillRect(60, 0, 2, 10, Qt::black);
        const Result<Maze> found = mazeInPicture(bytesOfImage(image));
        QVERIFY(!found
                && toSentence(found.error()).contains("first 61 pixels from the left and 11 from the top"));
    }

    static void spotsAreTheEndsAndLightWallsAreWalls()
    {
        Random random(2);
        Maze maze = picturedMaze({9, 7}, random);
        QImage image = plainDrawing(maze, 2, 20, 9, Qt::white, Qt::black);
        QPainter(&image).fillRect(35, 15, 10, 10, Qt::green);
        QPainter(&image).fillRect(95, 135, 10, 10, Qt::red);
        maze.marks() = {Cell{1, 6}, {{4, 0}}};
        QVERIFY(mazeInPicture(bytesOfImage(image)) == maze);
    }

    static void ourOwnDrawingIsReadAndAnEndlessOneIsRefused()
    {
        Editor editor;
        Random random(3);
        const Maze maze = picturedMaze({11, 6}, random);
        editor.folder.write("a.txt", rowsOf(maze).toUtf8());
        QCOMPARE(runGridwright({"render", editor.folder.path("a.txt"), "--style", "plain", "-o",
                                editor.folder.path("a.svg")})
                     .exitCode,
                 0);
        QCOMPARE(rowsOf(mazeInPicture(editor.folder.read("a.svg")).value()), rowsOf(maze));

        QByteArray doubling = "<svg xmlns='http://www.w3.org/2000/svg'><path id='p0' d='M0 0h9'/>";
        for (int level = 1; level < 60; ++level)
            doubling += QString("<g id='p%1'><use href='#p%2'/><use href='#p%2'/></g>")
                            .arg(level)
                            .arg(level - 1)
                            .toUtf8();
        QCOMPARE(mazeInPicture(doubling + "</svg>").error().topic, Diagnostic::Topic::Limit);
    }

    static void aMaskGoesByItsTransparency()
    {
        const Folder folder;
        QImage gold(2, 1, QImage::Format_ARGB32);
        gold.setPixel(0, 0, 0xFFFFFF80);
        gold.setPixel(1, 0, 0);
        const QImage mask = loadMask(folder.write("gold.png", bytesOfImage(gold))).value();
        QVERIFY(qGray(mask.pixel(0, 0)) == 0 && qGray(mask.pixel(1, 0)) == 255);
    }

    static void aPhotographIsReadOnceItsCornersAreDragged()
    {
        Random random(4);
        const Maze maze = picturedMaze({12, 9}, random);
        const QImage page = plainDrawing(maze, 4, 40, 60);
        const QPolygonF onPage = QPolygonF(QRectF(62, 62, 480, 360)).first(4);
        const QPolygonF onPhotograph({{130, 90}, {640, 140}, {600, 520}, {80, 470}});
        QImage photograph(720, 600, QImage::Format_RGB32);
        photograph.fill(0xFF806040);
        QTransform slant;
        QTransform::quadToQuad(onPage, onPhotograph, slant);
        QPainter painter(&photograph);
        painter.setTransform(slant);
        painter.drawImage(0, 0, page);
        QLinearGradient shadow(0, 0, 600, 400);
        shadow.setStops({{0, Qt::transparent}, {1, QColor(0, 0, 20, 130)}});
        painter.fillRect(page.rect(), shadow);
        painter.end();

        Editor editor;
        editor.onDialog([&](QWidget& dialog) {
            auto* view = dialog.findChild<PictureView*>();
            const double scale = QLineF(view->handleOf(0), view->handleOf(2)).length()
                                 / QLineF(view->corners()[0], view->corners()[2]).length();
            const QPointF origin = view->handleOf(0) - view->corners()[0] * scale;
            for (const int corner : {0, 1, 2, 3, 0, 1, 2, 3}) {
                QTest::mousePress(view, Qt::LeftButton, {}, view->handleOf(corner).toPoint());
                QTest::mouseMove(view, (origin + onPhotograph[corner] * scale).toPoint() + QPoint(1, -2));
                QTest::mouseRelease(view, Qt::LeftButton);
            }
            dialog.findChildren<QSpinBox*>()[0]->setValue(12);
            dialog.findChildren<QSpinBox*>()[1]->setValue(9);
            QTRY_COMPARE(dialog.findChild<QLabel*>("outcome")->text(), "The walls agree with the picture.");
            Editor::acceptWhenReady(dialog);
        });
        editor.open("page.jpg", bytesOfImage(photograph, "JPEG"));
        QTRY_COMPARE(rowsOf(editor.document().board()), rowsOf(maze));

        editor.click({3, 3.5});
        const Entry edited = editor.document().entry();
        editor.chooseFile("page.gridwright");
        editor.trigger("save");
        QVERIFY(edited.underlay
                && loadFile(editor.folder.path("page.gridwright")).value().reading.entries.front() == edited);
        editor.trigger("trace");
        QVERIFY(!editor.tab().scene().tracing);
        editor.trigger("undo");
        QVERIFY(editor.tab().scene().tracing);
    }
};

int ui_pictures_test(int argc, char** argv)
{
    return runTests<PicturesTest>(argc, argv);
}

#include "pictures_test.moc"
