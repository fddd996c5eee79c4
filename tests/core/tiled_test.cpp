#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/maze/border.h"
#include "core/maze/solid.h"
#include "core/support/messages.h"
#include "tests/support/folder.h"
#include "tests/support/run_tests.h"

#include <QDir>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace {

constexpr const char* stoneTiles = R"(<tileset name="stone" tilewidth="8" tileheight="8">
 <tile id="1"><properties><property name="physics" type="class"><properties><property name="Collides" value="true"/></properties></property></properties></tile>
 <tile id="2"><objectgroup><object x="1" y="1" width="6" height="6"/></objectgroup></tile>
</tileset>)";

constexpr const char* dungeon = R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8" nextlayerid="4" nextobjectid="3">
 <tileset firstgid="1" source="stone.tsx"/>
 <!-- Мой уровень -->
 <layer id="1" name="Ground" width="4" height="3">
  <data encoding="csv">
2,2147483650,2,2,
2,1,1,1,
2,1,1,2
</data>
 </layer>
 <layer id="2" name="Things" width="4" height="3"><data encoding="csv">0,0,0,0,0,0,0,0,0,9,3,0</data></layer>
 <objectgroup id="3" name="Folk" offsetx="8">
  <object id="1" name="orc" x="1" y="1"/>
  <object id="2" name="Start" x="3" y="11"/>
 </objectgroup>
</map>
)";

Maze& mazeOfFile(LoadedFile& file)
{
    return std::get<Maze>(file.reading.entries.front().board);
}

Encoded saved(const LoadedFile& file)
{
    return encodeBoards(file.reading.entries, file.origin).value();
}

QByteArray newMapOf(const Maze& maze, const QString& format)
{
    const Entry entry{maze};
    return encodeBoards({&entry, 1}, newFile("a." + format, *formatNamed(format))).value().bytes.c_str();
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void savingChangesOnlyWhatWasEdited()
    {
        const Folder folder;
        folder.write("stone.tsx", stoneTiles);
        LoadedFile file = loadFile(folder.write("a.tmx", dungeon)).value();
        Maze& maze = mazeOfFile(file);
        QVERIFY(file.reading.warnings.empty() && maze.solidCount() == 8 && maze.marks().start == Cell(1, 1));
        QCOMPARE(saved(file).bytes, dungeon);

        maze.setSolid({3, 1}, true);
        digOut(maze, {0, 0});
        maze.marks().start = Cell{2, 1};
        QVERIFY(saved(file).losses.empty());
        QCOMPARE(saved(file).bytes.c_str(),
                 QByteArray(dungeon).replace("2,1,1,1,\n2,", "2,1,1,2,\n1,").replace("x=\"3\"", "x=\"11\""));

        maze.marks().goals = {{1, 0}};
        QDir(folder.path()).mkdir("other");
        file.origin.path = folder.path("other/b.tmx");
        LoadedFile copy = loadFile(folder.write("other/b.tmx", saved(file).bytes.c_str())).value();
        QVERIFY(mazeOfFile(copy) == maze && saved(file).bytes.contains("../stone.tsx"));

        maze = borderedMaze({5, 5});
        QCOMPARE(toPhrase(saved(file).losses),
                 "the layer 'Things', the tileset 'stone.tsx' and the objects of the layer 'Folk'");
    }

    static void aMapThatDoesNotSayIsReadWithAWarning()
    {
        const Folder folder;
        const Reading reading = loadFile(folder.write("a.tmx", dungeon)).value().reading;
        QVERIFY(reading.tileChoices.isGuessed
                && toSentence(reading.warnings.front()).contains("'stone.tsx' is not read"));
    }

    static void anInfiniteMapInJsonIsSavedInto()
    {
        const Folder folder;
        const QByteArray map =
            R"({"orientation": "orthogonal", "infinite": true, "tilewidth": 8, "tileheight": 8, "weather": "rain",
            "layers": [{"type": "group", "layers": [{"type": "tilelayer", "name": "Walls", "chunks": [
                {"x": -2, "y": -2, "width": 2, "height": 2, "data": [5, 5, 5, 0]}, {"x": 0, "y": 0, "width": 2, "height": 2, "data": [0, 0, 0, 5]}]}]}]})";
        LoadedFile file = loadFile(folder.write("a.tmj", map)).value();
        QVERIFY(mazeOfFile(file).size() == Size(4, 4) && mazeOfFile(file).solidCount() == 4);
        mazeOfFile(file).setSolid({3, 3}, true);
        mazeOfFile(file).marks().start = Cell{1, 1};
        LoadedFile again = loadFile(folder.write("a.tmj", saved(file).bytes.c_str())).value();
        QVERIFY(mazeOfFile(again) == mazeOfFile(file) && saved(file).bytes.contains("rain"));
    }

    static void aRoomIsEmptyAndAnErasedTileStaysErased()
    {
        const Folder folder;
        Maze room = borderedMaze({4, 2});
        room.set({{3, 0}, Line::Up}, true);
        room.set({{3, 1}, Line::Up}, true);
        const QByteArray map = newMapOf(room, "tmx");
        QCOMPARE(map.count("1,2,2,2,2,2,1,2,1,"), 3);
        for (const char* format : {"tmx", "tmj"})
            QVERIFY(readText(newMapOf(room, format).toStdString()).value().entries.front().board
                    == Board(room));

        const QByteArray holed = QByteArray(map).replace("1,\n1,2,2,2,2,2,1,2,1,\n1,2,2,2,2,2,1,2,1,\n1,2",
                                                         "1,\n1,2,2,2,2,2,1,2,1,\n1,2,2,2,2,2,0,2,1,\n1,2");
        LoadedFile file = loadFile(folder.write("a.tmx", holed)).value();
        QVERIFY(mazeOfFile(file).size() == Size(9, 5) && mazeOfFile(file).isFree({6, 2}));
        QCOMPARE(saved(file).bytes.c_str(), holed);
    }
};

int core_tiled_test(int argc, char** argv)
{
    return runTests<TiledTest>(argc, argv);
}

#include "tiled_test.moc"
