#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/maze/analysis.h"
#include "core/maze/border.h"
#include "core/maze/entrances.h"
#include "core/maze/generators/recipe.h"
#include "core/support/messages.h"
#include "tests/support/boards.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"
#include "ui/paint/masks.h"
#include "ui/paint/pictures.h"

#include <QBuffer>
#include <QPainter>
#include <QTest>
#include <QtEndian>

#include <rapidcheck.h>

using namespace gridwright;
using namespace gridwright::test;

namespace {

Maze mazeWithGaps(Size size, std::uint64_t seed = 1)
{
    Random random(seed);
    Maze maze =
        makeMaze(borderedMaze(size), {.loopPercent = 5, .entrances = Entrances::Opposite}, random).value();
    maze.marks() = {};
    return maze;
}

Maze heart()
{
    Random random(1);
    return makeMaze(shapeOfMask(maskOfFigure("heart"), squareGrid(), {22, 20}).value(),
                    {.entrances = Entrances::Opposite}, random)
        .value();
}

Result<Reading> readImage(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return readText(buffer.data().toStdString());
}

QString outcomeOf(const Result<Reading>& reading)
{
    return reading ? rowsOf(reading->entries) : toSentence(reading.error());
}

/// Draws a maze as other generators do, with rectangles and no help from our painter.
QImage drawnByAnother(const Maze& maze, int wall, int passage, int margin)
{
    const int pitch = wall + passage;
    QImage image(maze.size().width * pitch + wall + 2 * margin,
                 maze.size().height * pitch + wall + 2 * margin, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    for (const Cell corner : cellsOf(maze.corners())) {
        const QPoint post(margin + corner.x * pitch, margin + (maze.size().height - corner.y) * pitch);
        painter.fillRect(QRect(post, QSize(maze.has({corner, Line::Right}) ? pitch + wall : wall, wall)),
                         Qt::black);
        if (maze.has({corner, Line::Up}))
            painter.fillRect(post.x(), post.y() - pitch, wall, pitch, Qt::black);
    }
    return image;
}

QByteArray mapOf(const QByteArray& layers, const QByteArray& size = "width='5' height='3'")
{
    return "<?xml version='1.0'?>\n<map orientation='orthogonal' " + size
           + " tilewidth='8' tileheight='8'>\n<tileset firstgid='1' source='x.tsx'/>\n" + layers + "</map>";
}

QByteArray layerOf(const QByteArray& name, const QByteArray& attributes, const QByteArray& data)
{
    return "<layer name='" + name + "'><data " + attributes + ">" + data + "</data></layer>\n";
}

QString readMap(const QByteArray& text, const CellReading& cells = {})
{
    return outcomeOf(readText(text.toStdString(), {.cells = cells}));
}

constexpr const char* corridorTiles = "7,7,7,7,7, 7,0,0,0,7, 7,7,7,7,7";

} // namespace

class PicturesAndLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aPictureOfAnyPitchIsRead()
    {
        QVERIFY(holds(
            [] {
                const Maze maze =
                    mazeWithGaps({anyInt(3, 24), anyInt(3, 24)}, static_cast<std::uint64_t>(anyInt(0, 999)));
                const int wall = anyInt(1, 8);
                const int passage = wall * anyInt(1, 2) + anyInt(0, 1) * anyInt(wall, 20);
                RC_LOG() << wall << ' ' << passage;
                RC_ASSERT(
                    outcomeOf(readImage(drawnByAnother(maze, wall, passage, anyInt(0, 1) * anyInt(1, 30))))
                    == rowsOf(maze));
            },
            100));
    }

    static void aScaledOrTransparentPictureIsRead()
    {
        const Maze maze = mazeWithGaps({17, 11});
        const QImage drawn = drawnByAnother(maze, 4, 20, 10);
        for (const double scale : {0.73, 1.37})
            QCOMPARE(outcomeOf(readImage(drawn.scaled(drawn.size() * scale, Qt::IgnoreAspectRatio,
                                                      Qt::SmoothTransformation))),
                     rowsOf(maze));
        QImage onGlass(drawn.size(), QImage::Format_ARGB32);
        for (const auto [x, y] : cellsOf({drawn.width(), drawn.height()}))
            onGlass.setPixel(x, y, qRgba(0, 0, 0, 255 - qRed(drawn.pixel(x, y))));
        QCOMPARE(outcomeOf(readImage(onGlass)), rowsOf(maze));
    }

    static void ourOwnPicturesAreRead()
    {
        const Entry entry{mazeWithGaps({13, 9}), {"A title"}};
        const Overlays bare{.answer = false, .labels = false, .route = true};
        for (const PictureOptions& options : {PictureOptions{{.codes = true, .route = true}},
                                              {bare, {Look::Style::Plain}},
                                              {bare, {Look::Style::Plain, true}},
                                              {bare, {Look::Style::Plain, false, 9, 1}},
                                              {bare, {Look::Style::Grid, false, 20, 7, 0xFF0D47A1}}})
            QCOMPARE(outcomeOf(readImage(renderImage(entry, options).value())), rowsOf(entry.board));
        QVERIFY(readImage(renderImage({heart()}, {bare, {Look::Style::Plain}}).value())
                    .value()
                    .entries.front()
                    .board
                == Board(heart()));
    }

    static void aPixelMayBeACell()
    {
        QImage cave(6, 4, QImage::Format_RGB32);
        cave.fill(Qt::black);
        for (const QPoint free : {QPoint(1, 0), {1, 1}, {2, 1}, {3, 1}, {3, 2}, {4, 2}, {4, 3}})
            cave.setPixel(free, 0xFFFFFFFF);
        for (const int scale : {1, 5}) {
            const auto maze =
                std::get<Maze>(readImage(cave.scaled(cave.size() * scale)).value().entries.front().board);
            QCOMPARE(maze.solidCount(), 17);
            QCOMPARE(analyze(maze).value().routeSteps, 6);
            QCOMPARE(gapsOf(maze).size(), 2);
        }
    }

    static void aPhotographAndAHugePictureAreRefused()
    {
        QImage photograph(200, 150, QImage::Format_RGB32);
        Random random(1);
        for (const auto [x, y] : cellsOf({200, 150}))
            photograph.setPixel(x, y,
                                qRgb(x + random.below(40), y + random.below(40), 90 + random.below(40)));
        QVERIFY(outcomeOf(readImage(photograph)).contains("photograph"));
        QVERIFY(outcomeOf(readImage(photograph.convertToFormat(QImage::Format_Grayscale8)))
                    .contains("photograph"));
        QImage huge(8001, 8000, QImage::Format_Mono);
        huge.fill(1);
        QVERIFY(outcomeOf(readImage(huge)).contains("64 million"));
    }

    static void theLookIsWhatWasAskedFor()
    {
        const Maze maze = mazeWithGaps({6, 5});
        const QImage image =
            renderImage({maze}, {{.answer = false, .labels = false, .route = true},
                                 {Look::Style::Plain, false, 30, 10, 0xFFFF0000, 0xFFFFFFFF, 0xFF0000FF}})
                .value();
        const auto thinnest = [&image](QRgb colour) {
            int least = INT_MAX;
            for (int y = image.height() / 3; y < 2 * image.height() / 3; ++y) {
                for (int x = 0, run = 0; x < image.width(); ++x) {
                    least = run > 0 && image.pixel(x, y) != colour ? std::min(least, run) : least;
                    run = image.pixel(x, y) == colour ? run + 1 : 0;
                }
            }
            return least;
        };
        QCOMPARE(thinnest(0xFFFF0000), 10);
        QCOMPARE(thinnest(0xFF0000FF), 5);
        QCOMPARE(image.width() - image.height(), 30);
    }

    static void tiledDrawsWhatWeWrite()
    {
        const Folder folder;
        for (const Maze& maze : {mazeWithGaps({15, 15}), heart()}) {
            const Entry entry{maze};
            const DocumentFile file = newFile(folder.path("level.tmx"), *formatNamed("tmx"));
            const Encoded encoded = encodeBoards({&entry, 1}, file).value();
            QVERIFY(encoded.losses.empty() && writeDocument(file, encoded.bytes));
            QVERIFY(loadFile(file.path).value().reading.entries.front() == entry);

            SKIP_UNLESS_LINUX();
            QCOMPARE(runProgram("env", {"QT_QPA_PLATFORM=offscreen", "tmxrasterizer", file.path,
                                        folder.path("drawn.png")})
                         .exitCode,
                     0);
            const QImage drawn(folder.path("drawn.png"));
            QCOMPARE(drawn.size(), QSize(2 * maze.size().width + 1, 2 * maze.size().height + 1) * 16);
            for (const Cell cell : maze.cells()) {
                const QPoint centre(32 * cell.x + 24, drawn.height() - 32 * cell.y - 28);
                QCOMPARE(qGray(drawn.pixel(centre)) < 128, maze.isSolid(cell));
                QCOMPARE(qGray(drawn.pixel(centre - QPoint(16, 0))) < 128, maze.has({cell, Line::Up}));
            }
        }
    }

    static void eachEncodingOfALayerIsRead()
    {
        QByteArray bytes;
        QByteArray elements;
        for (const QByteArray& number : QByteArray(corridorTiles).split(',')) {
            // The top bit flips a tile.
            const quint32 tile = qToLittleEndian(number.toUInt() == 0 ? 0U : 0x80000007U);
            bytes.append(reinterpret_cast<const char*>(&tile), sizeof tile);
            elements += "<tile gid='" + number.trimmed() + "'/>";
        }
        for (const QByteArray& layer :
             {layerOf("a", "encoding='csv'", corridorTiles), layerOf("a", "", elements),
              layerOf("a", "encoding='base64'", "\n " + bytes.toBase64() + '\n'),
              layerOf("a", "encoding='base64' compression='zlib'", qCompress(bytes).mid(4).toBase64())})
            QCOMPARE(readMap(mapOf(layer)), "312 110");
    }

    static void theLayerAndTheSolidTilesCanBeChosen()
    {
        const QByteArray map = mapOf(layerOf("Grass", "encoding='csv'", "1,1,1,1,1, 1,2,1,3,1, 1,1,1,1,1")
                                     + layerOf("Top", "encoding='csv'", corridorTiles));
        QCOMPARE(readMap(map), "312 110");
        QCOMPARE(readMap(map, {.layer = "Grass"}), "332 110");
        QCOMPARE(std::get<Maze>(
                     readText(map.toStdString(), {.cells = {"2,3", false, "Grass"}}).value().entries[0].board)
                     .solidCount(),
                 2);
        QVERIFY(readMap(map, {.layer = "Sky"}).contains("it has 'Grass', 'Top'"));
    }

    static void aBadMapIsRefusedByName()
    {
        const QByteArray bomb = layerOf("a", "encoding='base64' compression='zlib'",
                                        qCompress(QByteArray(20'000'000, 0)).mid(4).toBase64());
        QVERIFY(readMap(mapOf(bomb)).contains("inflate past the size of the map"));
        QVERIFY(readMap(mapOf(bomb, "width='9000' height='9000'")).contains("256 MiB"));
        QVERIFY(readMap(mapOf(layerOf("a", "encoding='csv'", "1,2")))
                    .startsWith("Line 4, column 1: the layer 'a' cannot be read"));
        QVERIFY(
            readMap(mapOf(layerOf("a", "encoding='base64' compression='zstd'", "AAAA"))).contains("'zstd'"));
        QVERIFY(readMap(mapOf("").replace("orthogonal", "isometric")).contains("'isometric'"));
        QVERIFY(readMap(mapOf("<layer>")).contains("not valid XML"));
    }

    static void sudokuLinksAndCollectionsAreRead()
    {
        const QString digits = QString(exampleSudoku).remove(' ').replace('.', '0');
        QString saved = "version: 1&#10;";
        for (const QChar digit : digits)
            saved += digit + QString(digit == '0' ? "|-|1|" : "|-|0|");
        for (const QString& text :
             {"https://example.org/sudoku.htm?bd=" + digits,
              "http://example.org/?lang=en&s=" + digits + "&d=2",
              "See example.org/play?p=" + QString(digits).replace('0', '.'),
              "<?xml version='1.0'?>\n<opensudoku><name>Easy</name><game data='" + digits
                  + "'/></opensudoku>",
              "<opensudoku version='2'><folder name='a'><game data='" + saved + "'/></folder></opensudoku>"})
            QCOMPARE(outcomeOf(readText(text.toStdString())), exampleSudoku);
        QVERIFY(outcomeOf(readText("<opensudoku>\n<game data='123'/></opensudoku>")).startsWith("Line 2"));
    }

    static void aTextThatEndsInANullReopens()
    {
        for (const std::string& text : {std::string("ab\0\n", 4), std::string("abc\0", 4)})
            QCOMPARE(decodeText(encodeText(text, {})).value().utf8, text);
    }

    static void aShapeWithHolesAndNotchesIsReadBack()
    {
        for (const QString name : {"cat", "house", "tree"}) {
            for (const Entrances entrances : {Entrances::Opposite, Entrances::None}) {
                Random random(1);
                const Mask mask = maskOfFigure(name);
                const Maze maze =
                    makeMaze(shapeOfMask(mask, squareGrid(), sizeForMask(mask, squareGrid(), 24)).value(),
                             {.entrances = entrances}, random)
                        .value();
                const QImage picture =
                    renderImage({maze}, {{.answer = false, .labels = false}, {Look::Style::Plain}}).value();
                const auto read = std::get<Maze>(readImage(picture).value().entries.front().board);
                QCOMPARE(rowsOf(read), rowsOf(maze));
                QCOMPARE(read.solidCount(), maze.solidCount());
            }
        }
    }

    static void aWideRouteIsNotTakenForTheWalls()
    {
        const Maze maze = mazeWithGaps({12, 12});
        QImage drawn = drawnByAnother(maze, 2, 22, 0);
        QPainter painter(&drawn);
        for (const auto [x, y] : maze.cells())
            painter.fillRect(24 * x + 8, 24 * y + 8, 10, 10, Qt::darkGreen);
        painter.end();
        QCOMPARE(outcomeOf(readImage(drawn)), rowsOf(maze));
    }

    static void whatIsNotInTheLayerDoesNotDecide()
    {
        const QByteArray walls = layerOf("Walls", "encoding='csv'", corridorTiles);
        const QByteArray unused =
            "<tileset firstgid='40'><tile id='0'><properties><property name='solid' value='true'/></properties></tile></tileset>";
        QCOMPARE(readMap(mapOf(unused + walls)), readMap(mapOf(walls)));
        QCOMPARE(
            readMap(mapOf(layerOf("Wallpaper", "encoding='csv'", QByteArray("1,").repeated(15)) + walls)),
            readMap(mapOf(walls)));
        QVERIFY(readMap(mapOf(walls, "width='9000' height='1'")).contains("tiles a side"));
    }

    static void aLinkInASentenceAndLaterSavedGamesAreRead()
    {
        const QByteArray digits = "5" + QByteArray(80, '0');
        const QString expected = readMap("# sudoku\n" + digits);
        for (const QByteArray& text : std::initializer_list<QByteArray>{
                 "Try https://example.org/?s=" + digits + ".",
                 "url = 'https://example.org/?bd=" + digits + "',",
                 "<opensudoku><game data='version: 2&#10;5|0||0|" + QByteArray("0|0||1|").repeated(80)
                     + "'/></opensudoku>",
                 "<opensudoku><game data='version: 4&#10;5|0|0|0|" + QByteArray("0|0|0|1|").repeated(80)
                     + "'/></opensudoku>"})
            QCOMPARE(readMap(text), expected);
    }

    static void aNullSurvivesEachEncoding()
    {
        const std::string text("Я\n1\0\n", 6);
        for (const char* encoding : {"UTF-8", "windows-1251", "UTF-16LE"}) {
            for (const std::string& each : {text, '1' + text})
                QCOMPARE(decodeText(encodeText(each, {encoding})).value().utf8, each);
        }
    }
};

int ui_pictures_and_levels_test(int argc, char** argv)
{
    return runTests<PicturesAndLevelsTest>(argc, argv);
}

#include "pictures_and_levels_test.moc"
